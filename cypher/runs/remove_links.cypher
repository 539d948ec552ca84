MATCH ()-[link:{{type}} {run: $run}]->()
WITH link LIMIT $limit
DELETE link
RETURN count(*)
