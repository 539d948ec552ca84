UNWIND $sources AS source
MATCH (sense:TranslationSet) WHERE sense.id STARTS WITH source + '#'
WITH sense
