MATCH (sense:TranslationSet)
WHERE $first <= sense.id < $end AND sense.line IS NOT NULL
RETURN collect(properties(sense))
