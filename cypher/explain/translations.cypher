// The senses of the word's translations. Tables of one headword and gloss are one table.
MATCH (:Word {key: $key, lang: $lang})-[:MEMBER_OF]->(table)<-[:MEMBER_OF {head: true}]-(head)
WHERE table.source IN $sources AND table.pos <> 'x'
MATCH (head)-[:MEMBER_OF {head: true}]->(same)
WHERE same.source IN $sources AND (same = table OR same.gloss = table.gloss)
MATCH (same)<-[:MEMBER_OF]-(member)
WHERE member.lang <> $lang
WITH DISTINCT table, member.key AS key, member.lang AS lang
MATCH (word:Word {key: key, lang: lang})-[sense:SENSE]->(synset)
WHERE sense.source IN $sources AND table.pos IN [synset.pos, 'u']
WITH synset, lang, key, word, table ORDER BY table.id
RETURN synset.id AS synset, synset.name AS name, coalesce(synset.gloss, '') AS gloss, lang,
  min(word.name) AS word, key,
  collect(DISTINCT table.name + coalesce(' (' + table.gloss + ')', '') + ' in ' + table.source) AS tables
ORDER BY lang <> 'en', lang, word
