// An own synset goes with its last run, unless a user has linked something to it.
MATCH (own:OwnSynset)
CALL (own) {
  MATCH (own)-[placed:HYPERNYM {run: $run}]->()
  DELETE placed
}
WITH own WHERE NOT EXISTS { (own)--() }
DELETE own
