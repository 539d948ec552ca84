MATCH (source:Source {id: $name})
DETACH DELETE source
