OPTIONAL MATCH (schema:WngraphSchema)
SET schema.decisions = $stamp
WITH count(*) AS stamped
UNWIND $rows AS row
MERGE (decision:Decision {id: row.id})
SET decision += row, decision.name = coalesce(row.verdict, 'note')
