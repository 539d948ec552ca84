// The dictionary entries that a word stands in, each with a few of its other words.
// :param {word: 'water', lang: ''}
WITH trim($word) AS asked, trim($lang) AS lang
MATCH (word:Word) WHERE word.key IN [asked, toLower(asked)] OR word.name = asked
WITH word WHERE lang IN ['', word.lang]
MATCH (word)-[own:MEMBER_OF]->(entry)
WITH coalesce(entry.glosses[0], entry.gloss) AS gloss, collect([word, own, entry])[0] AS first
WITH first, first[2] AS entry ORDER BY gloss IS NULL LIMIT 8
MATCH (entry)<-[member:MEMBER_OF]-(other)
WHERE other.lang <> first[0].lang
RETURN first, collect([member, other])[..3] AS others
