MATCH (:Run {id: $run})-[judged:JUDGED]->(sense)
WITH judged, sense LIMIT $limit
DELETE judged
WITH sense
CALL (sense) {
  MATCH (sense)-[means:MEANS {run: $run}]->()
  DELETE means
}
RETURN count(*)
