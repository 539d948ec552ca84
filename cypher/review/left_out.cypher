// The dictionary senses that the mapping could not place. A short word with many senses is a common one.
MATCH (:Run {id: $run})-[judged:JUDGED]->(sense)
WHERE judged.outcome = 'left out' OR (judged.outcome IN ['linked', 'new concept'] AND NOT EXISTS {
  (sense)-[means:MEANS]->() WHERE means.run = $run AND means.confidence >= $threshold
})
MATCH (sense)<-[:MEMBER_OF]-(word) WHERE word.lang = $lang
WITH sense, judged, word ORDER BY sense.is_name IS NOT NULL, word.name CONTAINS ' ',
  COUNT { (word)-[:MEMBER_OF]->() } DESC, coalesce(judged.confidences[0], 0) DESC, sense.id
RETURN collect([
  word.name, coalesce(sense.glosses[0], sense.definitions[0], sense.reversals[0], ''),
  coalesce(judged.rivals, [])
])
