UNWIND $rows AS row
MATCH (start:{{start}} {id: row[0]})
MATCH (end:{{end}} {id: row[1]})
CREATE (start)-[relationship:{{type}}]->(end)
SET relationship = row[2]
RETURN count(*)
