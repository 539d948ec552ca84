UNWIND $rows AS row
MATCH (synset:Synset {id: row.synset})
MATCH (word:Word {id: $lang + '|' + row.pos + '|' + row.word})
CREATE (word)-[:MAPPED_TO {run: $run, method: $method, confidence: row.confidence, via: row.via}]->(synset)
RETURN count(*)
