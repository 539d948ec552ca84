// Why a word has each synset: the dictionary entries that its links rest on. The Table view says it
// in words. For an English word, the links to its synsets.
// :param {word: 'water', lang: ''}
WITH trim($word) AS asked, trim($lang) AS lang
CALL (lang) {
  MATCH (run:Run {step: 'map'}) WHERE lang IN ['', 'en', run.lang]
  WITH run ORDER BY run.state = 'unfinished', run.asked DESC
  WITH run.lang AS language, collect(run.id)[0] AS latest
  RETURN collect(language) AS built, collect(latest) AS runs
}
WITH *, COLLECT {
  MATCH (word:Word) WHERE word.key IN [asked, toLower(asked)] OR word.name = asked RETURN word
} AS named
WITH *, [word IN named WHERE word.lang IN built AND lang <> 'en'] AS own
OPTIONAL CALL (named, own, runs) {
  CALL (named, own) {
    UNWIND own AS word
    MATCH (word)-[link:MAPPED_TO]->(synset) RETURN word, link, synset
    UNION
    UNWIND [word IN named WHERE word.lang = 'en' AND isEmpty(own)] AS english
    MATCH (english)-[:SENSE]->(synset)<-[link:MAPPED_TO]-(word) RETURN word, link, synset
  }
  WITH * WHERE link.run IN runs
  RETURN word, link, synset ORDER BY link.confidence DESC, word.name, synset.id LIMIT 8
}
CALL (word, link, synset) {
  MATCH path = (:Word {name: word.name, lang: word.lang})-[:MEMBER_OF]->(entry)-[means:MEANS]->(synset)
  WHERE means.run = link.run
  MATCH (:Run {id: link.run})-[judged:JUDGED]->(entry)
  WITH path, entry, means, CASE
    WHEN EXISTS { (entry)-[surer:MEANS {run: link.run}]->() WHERE surer.confidence > means.confidence }
    THEN 'it is a further meaning that the entry can have' ELSE judged.reason
  END AS reason ORDER BY means.confidence DESC, entry.id
  RETURN collect(path)[..3] AS senses, collect(entry.id) AS meant,
    collect(entry.source || ', line ' || toString(entry.line) || ': ' || reason) AS said
}
CALL (word, link, synset, meant) {
  UNWIND [id IN link.sets WHERE NOT id IN meant][..2] AS id
  MATCH path = (:Word {key: word.key, lang: word.lang})-[:MEMBER_OF]->(entry:TranslationSet {id: id})
  RETURN collect([path, COLLECT {
    MATCH member = (entry)<-[:MEMBER_OF]-(other) WHERE other.lang <> word.lang
    MATCH sense = (:Word {key: other.key, lang: other.lang})-[:SENSE]->(synset)
    RETURN [member, sense] ORDER BY other.lang <> 'en', other.name LIMIT 1
  }]) AS tables,
  collect(entry.source || ': ' || entry.name || coalesce(' (' || entry.gloss || ')', '')) AS listed
}
WITH *, CASE
  WHEN link IS NOT NULL THEN [word.name || ' means ' || synset.name]
    || [verdict IN [link.review] WHERE verdict IS NOT NULL | 'A reviewer accepted it'] || said || listed
    || [i IN range(0, size(coalesce(link.evidence, [])) - 1) |
      'Evidence: ' || link.evidence[i] || ' ' || toString(link.strengths[i])]
    || [english IN coalesce(link.via, []) | 'It translates ' || english]
  WHEN isEmpty(runs) THEN ['No wordnet is built' || CASE lang WHEN '' THEN '' ELSE ' for ' || lang END,
    'Run `wngraph build` first']
  WHEN isEmpty(own) AND any(word IN named WHERE word.lang = 'en')
    THEN ['No built word is linked to a synset of the English word “' || asked || '”']
  WHEN isEmpty(own) THEN ['No built language has the word “' || asked || '”', 'Try its dictionary form']
  ELSE ['“' || asked || '” has no accepted link'] || COLLECT {
    UNWIND own AS each
    MATCH (each)-[:MEMBER_OF]->(entry)<-[judged:JUDGED]-(run) WHERE run.id IN runs
    RETURN entry.source || ', line ' || toString(entry.line) || ': ' || judged.reason
  } || COLLECT {
    UNWIND own AS each
    MATCH (each)-[weighed:CANDIDATE_FOR]->(rival) WHERE weighed.run IN runs
    RETURN rival.name || CASE weighed.review WHEN 'reject' THEN ' was rejected in review'
      ELSE ' is below the threshold, at ' || toString(weighed.confidence) END
    ORDER BY weighed.confidence DESC LIMIT 5
  }
END AS parts
RETURN reduce(text = parts[0], part IN parts[1..] | text || '. ' || part) AS reason,
  word, link, synset, senses, tables
