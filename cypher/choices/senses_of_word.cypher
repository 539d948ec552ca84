MATCH (own:Word {lang: $lang} WHERE own.key IN $keys AND own.name IN $words)-[:MEMBER_OF]->(sense)
