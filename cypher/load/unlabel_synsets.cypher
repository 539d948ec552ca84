MATCH (synset:Synset)
WHERE synset.source IS NOT NULL AND synset.{{property}} IS NOT NULL
WITH synset LIMIT $limit
REMOVE synset.{{property}}
RETURN count(*)
