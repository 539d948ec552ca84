MATCH (schema:WngraphSchema)
RETURN coalesce(schema.indexed, false)
