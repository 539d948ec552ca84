MATCH (gap:Gap {lang: $lang})-[:GAP_IN]->(synset)
WHERE gap.source IN $sources
RETURN collect(synset.id)
