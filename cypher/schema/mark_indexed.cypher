MATCH (schema:WngraphSchema)
SET schema.indexed = $digest
