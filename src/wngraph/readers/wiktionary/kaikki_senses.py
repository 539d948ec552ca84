"""An entry's own senses, in which a Wiktionary glosses a word of another language."""

from collections.abc import Iterator

from wngraph.readers.dictionaries.drafts import SenseDraft, SenseOrVariant
from wngraph.readers.json_objects import Json
from wngraph.readers.records import Document, Variant
from wngraph.text.spelling import tidy, written_form

_POINTER_TAGS = ("form-of", "alt-of")
_MOST_EXAMPLES = 3


def own_senses(
    document: Document, entry: Json, lang: str, gloss_lang: str, line: int
) -> Iterator[SenseOrVariant]:
    word, senses = written_form(entry["word"], lang), entry.get("senses") or []
    for place, sense in enumerate(senses if word else (), 1):
        # A subsense's gloss follows those of the senses above it. The raw one keeps its labels.
        gloss = (sense.get("raw_glosses") or sense.get("glosses") or [""])[-1]
        pointers = sense.get("form_of") or sense.get("alt_of")
        # A derived word may have a meaning of its own, as in `diminutive of дом: cottage`.
        if pointers and pointers[0].get("word") and ":" not in gloss:
            kind = " ".join(tag for tag in sense.get("tags") or () if tag not in _POINTER_TAGS)
            main = written_form(pointers[0]["word"], lang)
            yield Variant(word, lang, main, tidy(kind) or "variant", line, sense.get("id"))
            continue
        if not gloss:
            document.skip("senses without a gloss", line)
            continue
        draft = SenseDraft(line, entry.get("pos") or "", str(place) if len(senses) > 1 else "")
        draft.glosses.add(gloss_lang, gloss)
        draft.id, draft.scientific_name = sense.get("id") or "", sense.get("taxonomic") or ""
        draft.domains += sense.get("topics") or ()
        for example in (sense.get("examples") or [])[:_MOST_EXAMPLES]:
            draft.add_example(example.get("text") or "")
            translation = example.get("translation") or example.get("english") or ""
            draft.translate_example(gloss_lang, translation)
        yield draft.entry(document, word, lang, str(entry.get("etymology_number") or ""))
