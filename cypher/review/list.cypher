MATCH (decision:Decision)
WHERE decision.id STARTS WITH $lang + '|'
  AND CASE WHEN decision.synset STARTS WITH 'x'
    THEN decision.hypernym IS NULL
      OR EXISTS { (:Synset {id: decision.hypernym, name: decision.hypernym_name}) }
    ELSE EXISTS { (:Synset {id: decision.synset, name: decision.synset_name}) }
  END
RETURN properties(decision)
ORDER BY decision.id
