MATCH (:Synset|OwnSynset {id: $synset})<-[link:MAPPED_TO|CANDIDATE_FOR]-(word)
WHERE link.run = $run
WITH word ORDER BY link.confidence DESC, word.name
RETURN collect(DISTINCT word.name)
