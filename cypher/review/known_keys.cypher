UNWIND $keys AS key
MATCH (:Word {key: key, lang: $lang})
RETURN collect(DISTINCT key)
