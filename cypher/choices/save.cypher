// A row is a sense's id, outcome, reason, chosen synsets, and its rivals and their confidences.
MATCH (run:Run {id: $run})
UNWIND $rows AS row
MATCH (sense:TranslationSet {id: row[0]})
CREATE (run)-[:JUDGED {outcome: row[1], reason: row[2], rivals: row[4], confidences: row[5]}]->(sense)
WITH sense, row
CALL (sense, row) {
  UNWIND row[3] AS chosen
  MATCH (synset:Synset {id: chosen[0]})
  CREATE (sense)-[:MEANS {run: $run, confidence: chosen[1]}]->(synset)
}
RETURN count(*)
