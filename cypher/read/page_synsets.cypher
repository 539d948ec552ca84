UNWIND $pages AS page
MATCH (reading:Reading {id: $run + '#' + page})
WITH reading.langs AS langs, reading.synsets AS synsets
RETURN [i IN range(0, size(langs) - 1) WHERE langs[i] <> $lang | synsets[i]]
