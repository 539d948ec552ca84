// Runs share the node. What each made of it is on its own HYPERNYM.
UNWIND $rows AS row
MATCH (hypernym:Synset {id: row.hypernym})
MERGE (own:OwnSynset {id: row.id})
SET own.name = row.name, own.pos = hypernym.pos, own.gloss = row.definition, own.lang = $lang
WITH own, row, hypernym
CALL (own) {
  MATCH (own)-[earlier:HYPERNYM {run: $run}]->()
  DELETE earlier
}
CREATE (own)-[:HYPERNYM {
  run: $run, confidence: row.confidence, definition: row.definition, lang: row.definition_lang,
  instance: row.is_instance
}]->(hypernym)
RETURN count(*)
