// Outside these languages, the keys that version 3 changes all have one of these characters.
CALL () {
  MATCH (word:Word) RETURN word.id AS id, word.lang AS lang, word.key AS key, null AS lemma, true AS isWord
  UNION ALL
  MATCH (form:WordForm) WHERE form.line IS NULL
  RETURN form.id AS id, form.lang AS lang, form.name AS key, form.lemma AS lemma, false AS isWord
}
WITH * WHERE split(lang, '-')[0] IN ['ckb', 'fa', 'prs', 'ur', 'uz', 'vi']
  OR key + coalesce(lemma, '') =~ '.*[‘ʻʼʹ′´ꞌ\u200c\u200d\u0f0b-\u0f14].*'
RETURN isWord, id, lang, key, lemma
