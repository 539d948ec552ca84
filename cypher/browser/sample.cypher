// A few synsets of the wordnet that was last built, with its words and the English ones.
// :param {lang: ''}
OPTIONAL MATCH (latest:Run {step: 'map'}) WHERE trim($lang) IN ['', latest.lang]
WITH latest ORDER BY latest.state = 'unfinished', latest.asked DESC LIMIT 1
WITH latest.id AS run
CALL (run) {
  MATCH ()-[:MAPPED_TO {run: run}]->(synset)
  RETURN synset LIMIT 5000
  UNION
  MATCH (synset:Synset) WHERE run IS NULL
  RETURN synset LIMIT 5000
}
WITH run, synset ORDER BY synset.core IS NULL, rand() LIMIT 7
MATCH (synset)<-[link:SENSE|MAPPED_TO]-(word)
WHERE link.run = run OR word.lang = 'en'
WITH synset, word.lang AS lang, collect([link, word])[..2] AS words
RETURN synset, words
