MERGE (publication:WngraphPublication {id: $lang})
SET publication += $fields
