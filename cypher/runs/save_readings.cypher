UNWIND $rows AS row
MATCH (page:Wikipage {id: row.page})
CREATE (:Reading {
  id: $run + '#' + row.page, name: $method, run: $run, method: $method,
  langs: row.langs, words: row.words, synsets: row.synsets, scores: row.scores
})-[:READING_OF]->(page)
WITH page, row
CALL (page, row) {
  UNWIND row.mentions AS mention
  MATCH (synset:Synset {id: mention[0]})
  CREATE (page)-[:MENTIONS {run: $run, method: $method, score: mention[1]}]->(synset)
}
RETURN count(*)
