UNWIND $rows AS row
MERGE (decision:Decision {id: row.lang + '|' + row.synset + '|' + row.synset_name + '|' + row.key})
SET decision += row, decision.name = coalesce(row.verdict, 'note')
