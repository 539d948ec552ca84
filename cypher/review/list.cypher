MATCH (decision:Decision)
WHERE decision.id STARTS WITH $lang + '|'
  AND EXISTS { (:Synset {id: decision.synset, name: decision.synset_name}) }
RETURN properties(decision)
ORDER BY decision.id
