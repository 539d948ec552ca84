OPTIONAL MATCH (schema:WngraphSchema)
RETURN max(schema.version)
