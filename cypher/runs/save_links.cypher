// A row is a word's written form, part of speech, key and links. It may be in no dictionary.
UNWIND $rows AS row
MERGE (word:Word {id: $lang + '|' + row[1] + '|' + row[0]})
ON CREATE SET word.name = row[0], word.lang = $lang, word.pos = row[1], word.key = row[2]
WITH word, row
UNWIND row[3] AS link
MATCH (synset:Synset {id: link[0]})
CREATE (word)-[:$(CASE WHEN link[1] >= $threshold THEN 'MAPPED_TO' ELSE 'CANDIDATE_FOR' END) {
  run: $run, method: $method, confidence: link[1], via: link[2], evidence: link[3],
  strengths: link[4], sets: link[5]
}]->(synset)
RETURN count(*)
