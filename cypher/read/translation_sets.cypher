MATCH (table:TranslationSet)
WHERE $first <= table.id < $end
WITH table, [(table)<-[member:MEMBER_OF]-(word) | [member.head, word.lang, word.key, word.name]] AS words
RETURN collect([
  toInteger(right(table.id, 9)), table.pos, table.gloss,
  [word IN words WHERE word[0] | word[1..]][0],
  [word IN words WHERE NOT word[0] | word[1..]]
])
