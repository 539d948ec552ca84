MATCH (table:TranslationSet)<-[:MEMBER_OF]-(word)
WHERE $first <= table.id < $end AND word.lang = $lang
WITH DISTINCT word
RETURN collect([word.key, word.name, word.pos])
