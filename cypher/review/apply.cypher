// A decided link has confidence 1 or 0. It keeps the mapping's own in `score`, for an undo.
UNWIND $rows AS row
MATCH (synset:{{label}} {id: row.synset})
CALL (row, synset) {
  MATCH (word:Word {key: row.key, lang: row.lang})-[link:MAPPED_TO|CANDIDATE_FOR]->(synset)
  WHERE link.run = $run AND (row.respells OR toLower(word.name) = toLower(row.word))
  WITH word.id AS id, word, link, properties(link) AS old
  DELETE link
  RETURN collect({word: word, old: old}) AS links
}
WITH row, synset, links, head([l IN links WHERE l.word.name = row.word] + links) AS first
CALL (row, synset, first) {
  // The reviewer's spelling wins too.
  WITH row, synset, first WHERE row.verdict IN ['accept', 'add']
  WITH row, synset, first, CASE first.word.name WHEN row.word THEN first.word.pos ELSE synset.pos END AS pos
  MERGE (word:Word {id: row.lang + '|' + pos + '|' + row.word})
  ON CREATE SET word.name = row.word, word.lang = row.lang, word.pos = pos, word.key = row.key
  CREATE (word)-[link:MAPPED_TO]->(synset)
  SET link = coalesce(first.old, {run: $run, method: $method})
  SET link.score = CASE WHEN link.review IS NULL THEN link.confidence ELSE link.score END
  SET link.confidence = 1.0, link.review = row.verdict
}
CALL (row, synset, links) {
  UNWIND links AS each
  WITH each.word AS word, each.old AS old,
    CASE WHEN each.old.review IS NULL THEN each.old.confidence ELSE each.old.score END AS score
  WHERE row.verdict = 'reject' OR (row.verdict IS NULL AND score IS NOT NULL)
  WITH word, old, score, row.verdict IS NULL AS undone
  CREATE (word)-[link:$(CASE WHEN undone AND score >= $threshold THEN 'MAPPED_TO' ELSE 'CANDIDATE_FOR' END)]->(synset)
  SET link = old
  SET link.review = row.verdict, link.confidence = CASE WHEN undone THEN score ELSE 0.0 END,
    link.score = CASE WHEN undone THEN null ELSE score END
}
RETURN count(*)
