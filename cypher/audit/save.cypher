// A row is a word's written form, and a synset with what the evidence says of that link.
UNWIND $rows AS row
MATCH (word:Word {id: $lang + '|' + right(row[1], 1) + '|' + row[0]})
MATCH (word)-[link:MAPPED_TO]->(:Synset {id: row[1]})
WHERE link.run = $run
SET link.doubt = row[2], link.support = row[3], link.better = row[4], link.better_support = row[5]
