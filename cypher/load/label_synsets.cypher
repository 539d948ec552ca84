UNWIND $rows AS row
MATCH (synset:Synset {id: row[0]})
SET synset.{{property}} = row[1]
RETURN count(*)
