// The Core synsets that the mapping itself gave no word, with the most used first.
MATCH (synset:Synset {core: true})
WHERE NOT EXISTS { (synset)<-[:GAP_IN]-(:Gap {lang: $lang}) } AND NOT EXISTS {
  (synset)<-[link:MAPPED_TO]-() WHERE link.run = $run AND (link.review IS NULL OR link.score >= $threshold)
}
CALL (synset) {
  MATCH (synset)<-[sense:SENSE]-()
  WHERE sense.source = synset.source
  RETURN sum(coalesce(sense.count, 0)) AS uses
}
WITH synset ORDER BY uses DESC, synset.id
RETURN collect(synset.id)
