// The senses of the word's translations. Tables of one headword and gloss are one table.
MATCH (own:Word {key: $key, lang: $lang} WHERE own.name IN $words)-[:MEMBER_OF]->(table)<-[:MEMBER_OF {head: true}]-(head)
WHERE table.source IN $sources AND table.pos <> 'x'
MATCH (head)-[:MEMBER_OF {head: true}]->(same)
WHERE same.source IN $sources AND (same = table OR same.gloss = table.gloss)
MATCH (same)<-[:MEMBER_OF]-(member)
WHERE member.lang <> $lang
WITH DISTINCT table, member.key AS key, member.lang AS lang
MATCH (word:Word {key: key, lang: lang})-[sense:SENSE]->(synset)
WHERE sense.source IN $sources AND table.pos IN [synset.pos, 'u']
WITH synset, lang, key, word, table ORDER BY table.id
WITH synset, lang, key, min(word.name) AS word,
  collect(DISTINCT table.name + coalesce(' (' + table.gloss + ')', '') + ' in ' + table.source) AS tables
RETURN synset.id, synset.name, coalesce(synset.gloss, ''), lang, word, tables
ORDER BY lang <> 'en', lang, word
