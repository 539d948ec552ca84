// The words' dictionary senses and translation tables, and the senses of the words that they give.
// A table of English and the language has only its head to go by.
MATCH (own:Word {lang: $lang} WHERE own.key IN $keys)-[:MEMBER_OF]->(table)
WHERE table.source IN $sources AND coalesce(table.lang, $lang) = $lang
RETURN collect([
  own.name, table.id, table.line IS NOT NULL, table.name, table.pos, table.gloss, table.source,
  COLLECT {
    MATCH (table)<-[member:MEMBER_OF]-(given)
    WHERE given.lang <> $lang AND (table.line IS NOT NULL OR member.head OR given.lang = 'en')
    MATCH (word:Word {key: given.key}) WHERE word.lang = given.lang
    MATCH (word)-[sense:SENSE]->(synset)
    RETURN [synset.id, word.name]
    ORDER BY synset.pos <> table.pos, word.name <> given.name, sense.rank, sense.count DESC, synset.id
    LIMIT $limit
  }
])
