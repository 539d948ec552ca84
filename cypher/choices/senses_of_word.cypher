MATCH (:Word {key: $key, lang: $lang})-[:MEMBER_OF]->(sense)
