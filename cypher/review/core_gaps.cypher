// The Core synsets that the mapping itself gave no word, with the most used first.
// Those that have a candidate come before the rest, since one key may fill them.
MATCH (synset:Synset {core: true})
WHERE NOT EXISTS { (synset)<-[:GAP_IN]-(:Gap {lang: $lang}) } AND NOT EXISTS {
  (synset)<-[link:MAPPED_TO]-() WHERE link.run = $run AND (link.review IS NULL OR link.score >= $threshold)
}
CALL (synset) {
  MATCH (synset)<-[sense:SENSE]-()
  WHERE sense.source = synset.source
  RETURN sum(coalesce(sense.count, 0)) AS uses
}
WITH synset, uses, EXISTS { (synset)<-[link:CANDIDATE_FOR]-() WHERE link.run = $run } AS has_candidate
ORDER BY has_candidate DESC, uses DESC, synset.id
RETURN collect(synset.id)
