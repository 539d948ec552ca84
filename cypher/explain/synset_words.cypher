UNWIND $synsets AS synset
MATCH (:Synset {id: synset})<-[sense:SENSE]-(word)
WHERE sense.source IN $sources AND word.lang <> $lang
RETURN DISTINCT synset, word.lang AS lang, word.name AS word, word.key AS key
ORDER BY lang, word
