// As columns. A word is its language, key and written form in one string, which is quicker to send.
MATCH (table:TranslationSet)
WHERE $first <= table.id < $end
WITH table ORDER BY table.id
WITH table, [
  (table)<-[member:MEMBER_OF]-(word) |
  [member.head, word.lang + $separator + word.key + $separator + word.name]
] AS words
RETURN collect(table.pos), collect(coalesce(table.gloss, '')), collect(table.line IS NOT NULL),
  collect([word IN words WHERE word[0] | word[1]][0]),
  collect([word IN words WHERE NOT word[0] | word[1]])
