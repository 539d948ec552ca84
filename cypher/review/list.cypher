// Each decision, and whether the English WordNet has the synset that it names or is placed under.
MATCH (decision:Decision)
WHERE decision.id STARTS WITH $prefix
RETURN properties(decision), CASE WHEN decision.synset STARTS WITH 'x'
  THEN decision.hypernym IS NULL
    OR EXISTS { (:Synset {id: decision.hypernym, name: decision.hypernym_name}) }
  ELSE EXISTS { (:Synset {id: decision.synset, name: decision.synset_name}) }
END
ORDER BY decision.id
