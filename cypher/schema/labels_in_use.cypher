CALL db.labels() YIELD label
WHERE label IN $labels
// A label with a constraint is listed even when no node has it.
CALL (label) { MATCH (node:$(label)) RETURN node LIMIT 1 }
RETURN collect(label)
