// Many pages as one graph of plain integers. No edge joins two pages, so each ranks as it would alone.
// Edges come in groups of one type: ARC is directed, and LINK runs both ways.
UNWIND $edges AS edges
WITH edges.starts AS starts, edges.ends AS ends, edges.weights AS weights, edges.type AS type
UNWIND range(0, size(starts) - 1) AS i
WITH gds.graph.project(
  $graph, starts[i], ends[i],
  {relationshipType: type, relationshipProperties: {weight: weights[i]}},
  $settings
) AS projection
RETURN projection.relationshipCount
