// A word that no source has goes with its last link.
MATCH (start)-[link:{{type}} {run: $run}]->()
WITH start, link LIMIT $limit
DELETE link
WITH DISTINCT start
CALL (start) {
  WITH start WHERE start:Word AND NOT EXISTS { (start)--() }
  DELETE start
}
RETURN count(*)
