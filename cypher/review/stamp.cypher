OPTIONAL MATCH (schema:WngraphSchema)
RETURN schema.decisions
