MERGE (schema:WngraphSchema {id: 'wngraph'})
SET schema.version = $version
