// Every sense of the language's dictionaries, or of one word, with what the run made of it.
{{senses}}
WHERE sense.line IS NOT NULL AND sense.lang = $lang AND sense.source IN $sources
WITH DISTINCT sense
OPTIONAL MATCH (sense)<-[judged:JUDGED]-(:Run {id: $run})
RETURN collect([
  sense.id, sense.source, sense.line, sense.entry_id, sense.name, sense.homonym, sense.number,
  coalesce(sense.glosses[0], sense.definitions[0], sense.reversals[0], ''),
  [(sense)<-[:MEMBER_OF]-(word) WHERE word.lang = $lang | word.name],
  judged.outcome, judged.reason,
  [(sense)-[means:MEANS]->(synset) WHERE means.run = $run | [synset.id, means.confidence]],
  [i IN range(0, size(coalesce(judged.rivals, [])) - 1) | [judged.rivals[i], judged.confidences[i]]]
])
