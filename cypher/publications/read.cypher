OPTIONAL MATCH (publication:WngraphPublication {id: $lang})
RETURN properties(publication)
