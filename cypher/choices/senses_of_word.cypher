MATCH (own:Word {key: $key, lang: $lang} WHERE own.name IN $words)-[:MEMBER_OF]->(sense)
