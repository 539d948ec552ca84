MATCH (schema:WngraphSchema)
SET schema.indexed = true
