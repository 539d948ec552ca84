// Each sense as `save` takes it, and its relationships.
MATCH (:Run {id: $run})-[judged:JUDGED]->(sense)
WITH sense, judged, [(sense)-[means:MEANS]->() WHERE means.run = $run | means] AS chosen
RETURN collect([
  sense.id, judged.outcome, judged.reason, [each IN chosen | [endNode(each).id, each.confidence]],
  judged.rivals, judged.confidences, [each IN chosen + judged | elementId(each)]
])
