MATCH (sense:TranslationSet)
WHERE sense.id IN $ids AND sense.line IS NOT NULL
RETURN collect(properties(sense))
