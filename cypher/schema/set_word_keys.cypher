UNWIND $rows AS row
MATCH (word:Word {id: row[0]})
SET word.key = row[1]
