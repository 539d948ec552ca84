MATCH (schema:WngraphSchema)
RETURN coalesce(schema.indexed = $digest, false)
