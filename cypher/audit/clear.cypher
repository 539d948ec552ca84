MATCH ()-[link:MAPPED_TO {run: $run}]->()
WHERE link.doubt IS NOT NULL
REMOVE link.doubt, link.support, link.better, link.better_support
