// The links that a mapping accepted, in the columns of a wordnet's senses.
MATCH (word)-[link:MAPPED_TO {run: $run}]->(synset:Synset)
WITH word, synset, link.confidence AS confidence ORDER BY confidence DESC
RETURN collect(word.lang + $separator + word.key + $separator + word.name), collect(synset.id),
  collect(0) AS ranks, collect(0) AS counts, collect(''), collect(confidence)
