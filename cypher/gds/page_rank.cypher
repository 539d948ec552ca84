// With no sources it must be given null: for an empty list, GDS scores every node 0.
WITH CASE WHEN $sources IS NOT NULL
  THEN [i IN range(0, size($sources) - 1) | [$sources[i], $weights[i]]]
END AS restarts
CALL gds.pageRank.stream($graph, {
  relationshipWeightProperty: 'weight', dampingFactor: $damping, sourceNodes: restarts,
  tolerance: $tolerance, maxIterations: $iterations, concurrency: 1, logProgress: false
}) YIELD nodeId, score
RETURN collect(nodeId), collect(score)
