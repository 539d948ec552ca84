MATCH (form:WordForm)
WHERE $first <= form.id < $end
WITH form ORDER BY form.id
RETURN collect([form.name, form.lemma])
