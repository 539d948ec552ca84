UNWIND $sources AS source
MATCH (variant:WordForm) WHERE variant.id STARTS WITH source + '#'
WITH variant WHERE variant.kind IS NOT NULL AND variant.lang = $lang
  AND toLower(variant.name) IN $spellings
RETURN variant.source, variant.name, variant.lang, variant.lemma, variant.kind, variant.line,
  variant.entry_id
ORDER BY variant.id
