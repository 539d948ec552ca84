MATCH (:Synset {id: $synset})<-[up:HYPERNYM|INSTANCE_HYPERNYM]-(below)
WHERE up.run IS NULL OR up.run = $run
WITH below, EXISTS { (below)<-[link:MAPPED_TO]-() WHERE link.run = $run } AS has_word
WHERE has_word OR below:Synset
WITH below, has_word ORDER BY has_word DESC, below.name
RETURN collect(below.id)
