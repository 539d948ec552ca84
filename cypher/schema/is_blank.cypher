RETURN NOT EXISTS { MATCH (node) WHERE NOT node:WngraphSchema }
