// Some of the least sure of the accepted links.
// :param {lang: ''}
MATCH (latest:Run {step: 'map'}) WHERE trim($lang) IN ['', latest.lang]
WITH latest ORDER BY latest.state = 'unfinished', latest.asked DESC LIMIT 1
WITH latest.id AS run
MATCH (word)-[link:MAPPED_TO {run: run}]->(synset)
WHERE link.review IS NULL
WITH word, link, synset LIMIT 5000
WITH word, link, synset ORDER BY link.confidence LIMIT 12
RETURN word, link, synset
