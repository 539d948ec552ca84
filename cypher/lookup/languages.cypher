MATCH (word:Word)
WHERE word.key IN $keys
RETURN DISTINCT word.lang, word.key
