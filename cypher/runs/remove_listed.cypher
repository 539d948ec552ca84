// A word that no source has goes with its last link.
UNWIND $links AS id
MATCH (start)-[link]->() WHERE elementId(link) = id
DELETE link
WITH DISTINCT start
WHERE start:Word AND NOT EXISTS { (start)--() }
DELETE start
