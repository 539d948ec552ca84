UNWIND $pages AS page
MATCH (reading:Reading {id: $run + '#' + page})
RETURN page, reading.langs, reading.words, reading.synsets, reading.scores
