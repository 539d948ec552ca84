// A synset's neighbours in WordNet, a few for each kind of relation.
// :param {synset: 'dog.n.01'}
MATCH (synset:Synset {name: trim($synset)})-[relation]-(other:Synset)
WITH synset, relation, other ORDER BY other.core IS NULL, other.name
WITH synset, type(relation) AS kind, startNode(relation) = synset AS outward,
  collect([relation, other])[..8] AS some
UNWIND some AS neighbour
RETURN synset, neighbour LIMIT 30
