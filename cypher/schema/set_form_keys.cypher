UNWIND $rows AS row
MATCH (form:WordForm {id: row[0]})
SET form.name = row[1], form.lemma = row[2]
