MATCH (synset:Synset)
WHERE synset.ili IN $ilis
RETURN synset.ili, synset.id, synset.name
