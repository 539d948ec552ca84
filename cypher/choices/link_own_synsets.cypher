// A row is a sense's id, its own synset's, and the confidence.
UNWIND $rows AS row
MATCH (sense:TranslationSet {id: row[0]}), (own:OwnSynset {id: row[1]})
CREATE (sense)-[:MEANS {run: $run, confidence: row[2]}]->(own)
WITH sense, own, row
MATCH (word:Word)-[:MEMBER_OF]->(sense)
WHERE word.lang = $lang
WITH word, own, max(row[2]) AS confidence
CREATE (word)-[:$(CASE WHEN confidence >= $threshold THEN 'MAPPED_TO' ELSE 'CANDIDATE_FOR' END) {
  run: $run, method: $method, confidence: confidence, evidence: ['new concept'], strengths: [confidence]
}]->(own)
