UNWIND $keys AS key
MATCH (word:Word {key: key, lang: $lang})
RETURN collect([key, word.name, EXISTS { (word)-[:MEMBER_OF|SENSE]->() }])
