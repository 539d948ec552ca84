// All the synsets that were weighed for a word: accepted (MAPPED_TO) or not (CANDIDATE_FOR). For an
// English word, the words that were weighed for its synsets.
// :param {word: 'water', lang: ''}
WITH trim($word) AS asked, trim($lang) AS lang
MATCH (run:Run {step: 'map'}) WHERE lang IN ['', 'en', run.lang]
WITH asked, lang, run ORDER BY run.state = 'unfinished', run.asked DESC
WITH asked, lang, run.lang AS language, collect(run.id)[0] AS latest
MATCH (named:Word) WHERE named.key IN [asked, toLower(asked)] OR named.name = asked
WITH latest, named ORDER BY named.lang = 'en'
WHERE named.lang = 'en' OR (named.lang = language AND lang <> 'en')
WITH collect(DISTINCT latest) AS runs, collect(DISTINCT named) AS found
UNWIND [named IN found WHERE (named.lang = 'en') = (found[0].lang = 'en')] AS named
CALL (named) {
  MATCH (named)-[link:MAPPED_TO|CANDIDATE_FOR]->(synset) RETURN named AS word, link, synset
  UNION
  MATCH (named {lang: 'en'})-[:SENSE]->(synset)<-[link:MAPPED_TO|CANDIDATE_FOR]-(word)
  RETURN word, link, synset
}
WITH * WHERE link.run IN runs
RETURN word, link, synset ORDER BY link.confidence DESC LIMIT 25
