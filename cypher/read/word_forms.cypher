MATCH (form:WordForm)
WHERE $first <= form.id < $end
RETURN collect([form.name, form.lemma])
