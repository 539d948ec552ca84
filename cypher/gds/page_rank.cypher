CALL gds.pageRank.stream($graph, {
  relationshipWeightProperty: 'weight', dampingFactor: $damping, sourceNodes: $sources,
  tolerance: $tolerance, maxIterations: $iterations, concurrency: 1, logProgress: false
}) YIELD nodeId, score
RETURN collect(nodeId), collect(score)
