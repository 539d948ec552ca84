// The accepted links that the mapping itself did not make.
UNWIND $rows AS row
MATCH (:Word {key: row.key, lang: row.lang, name: row.word})-[link:MAPPED_TO]->({id: row.synset})
WHERE link.run = $run AND link.score IS NULL
RETURN collect(row.id)
