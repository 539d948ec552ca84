// Synsets of Core WordNet that a built wordnet has no word for, with their English words.
// :param {lang: ''}
MATCH (latest:Run {step: 'map'}) WHERE trim($lang) IN ['', latest.lang]
WITH latest ORDER BY latest.state = 'unfinished', latest.asked DESC LIMIT 1
WITH latest.id AS run
MATCH (synset:Synset {core: true})
WHERE NOT EXISTS { (synset)<-[link:MAPPED_TO]-() WHERE link.run = run }
WITH synset LIMIT 12
MATCH (synset)<-[sense:SENSE]-(word {lang: 'en'})
RETURN synset, collect([sense, word])[..2] AS words
