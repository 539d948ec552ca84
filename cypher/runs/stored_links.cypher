// As `save_links` takes them. A link that a reviewer has changed equals none that a mapping makes.
MATCH (word)-[link:{{type}} {run: $run}]->(synset)
RETURN collect([
  elementId(link), word.name, word.pos, synset.id,
  CASE WHEN link.review IS NULL THEN link.confidence END, link.via, link.evidence, link.strengths,
  link.sets
])
