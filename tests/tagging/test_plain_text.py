"""Finding the lexicon's words in text as people type it."""

import random

import pytest

from wngraph.tagging.plain_text import sentences_of
from wngraph.text.analyser import Analyser, Vocabulary
from wngraph.text.spelling import match_key

# The language, its words, a text, and each find as it is written and as its word.
CASES = [
    ("ko", "집|책|이", "집에서는 책들을 보았다.", "집=집|책=책"),
    ("ko", "바다|바", "바다의 '바다'가 바다입니다", "바다=바다|바다=바다|바다=바다"),
    ("ko", "먹다|보다|일하다", "먹었어요 봤다 일합니다", "먹었어요=먹다|봤다=보다|일합니다=일하다"),
    ("ko", "나무", "나무늘보", ""),
    ("zh", "吃|饭|看|书", "他在吃饭。我看过书。", "吃=吃|饭=饭|看=看|书=书"),
    ("zh", "吃|饭|吃饭", "他在吃饭。", "吃饭=吃饭"),
    ("zh", "红汽车|汽车", "一辆红汽车", "红汽车=红汽车"),
    ("ja", "飛行|食べる", "飛行機で食べた", "飛行=飛行|食べ=食べる"),
    ("uz", "koʻz|ko", "ko'z ko‘z ko’z koʻz ko'p", "ko'z=koʻz|ko‘z=koʻz|ko’z=koʻz|koʻz=koʻz"),
    ("uz", "bog'|suv", "bogʻ, ‘bog‘’ 'suv'", "bogʻ=bog'|bog‘=bog'|suv=suv"),
    ("sw", "ng'ombe|ombe", "Ng’ombe", "Ng’ombe=ng'ombe"),
    ("qaa", "'ama|ama|pu'", "'ama ama pu'", "'ama='ama|ama=ama|pu'=pu'"),
    ("haw", "ʻāina|aina", "ʻĀina, 'āina", "ʻĀina=ʻāina|'āina=ʻāina"),
    ("fr", "été", "l'été", "été=été"),
    ("vi", "văn hóa|thuỷ", "Văn hoá, thủy", "Văn hoá=văn hóa|thủy=thuỷ"),
    ("fa", "گل\u200cفروش|گل", "گل فروش، گلفروش", "گل فروش=گل\u200cفروش|گلفروش=گل\u200cفروش"),
    ("fa", "راه آهن", "راه\u200cآهن، راهآهن", "راه\u200cآهن=راه آهن|راهآهن=راه آهن"),
    ("bo", "ཉི་མ།|མེ་", "ཉི་མ་དང་མེ། ཉི་མ", "ཉི་མ=ཉི་མ།|མེ=མེ་|ཉི་མ=ཉི་མ།"),
    ("bo", "ཁམ|ཁ", "ཁམས་ཁར", "ཁ=ཁ"),
    ("bo", "ཉི་མ་|ནམ་མཁའ།", "ཉི་མའི་ནམ་མཁར།", "ཉི་མ=ཉི་མ་|ནམ་མཁ=ནམ་མཁའ།"),
]


def analyser_of(lang, words):
    known = {match_key(word, lang): word for word in words}
    return Analyser(Vocabulary(lang, known)), known


@pytest.mark.parametrize(("lang", "words", "text", "right"), CASES, ids=[x[0] for x in CASES])
def test_words_are_found_however_they_are_typed(lang, words, text, right):
    analyser, known = analyser_of(lang, words.split("|"))
    mentions = [x for sentence in sentences_of(text, lang, analyser) for x in sentence.mentions]
    found = [(x.place.token, key) for x in mentions for key in x.keys if key in known]
    assert "|".join(f"{token}={known[key]}" for token, key in found) == right
    in_bag = [key for key in analyser.bag(text).elements() if key in known]
    assert sorted(in_bag) == sorted(key for _, key in found)


@pytest.mark.parametrize("lang", ["ko", "zh", "ja", "uz", "fa", "bo", "en"])
def test_any_text_gives_spans_in_order(lang):
    pieces = [*"책을다핸吃饭'‘ʻo gگل\u200cམའིར་།.\n", "\n\n"]
    analyser, _ = analyser_of(lang, ["책", "吃", "o'", "'g", "گ ل", "མ།"])
    chance = random.Random(lang)
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=20))
        spans = [x.place for s in sentences_of(text, lang, analyser) for x in s.mentions]
        ends = [end for span in spans for end in span[:2]]
        assert ends == sorted(ends)
        assert all(span.token for span in spans)


@pytest.mark.parametrize("end", [".\n", ". ", "\n"])
def test_a_long_paragraph_loses_and_cuts_no_word(end):
    analyser, _ = analyser_of("en", ["river"])
    sentences = list(sentences_of(f"Rivers flow{end}" * 3000, "en", analyser))
    assert [x.place.token for s in sentences for x in s.mentions] == ["Rivers", "flow"] * 3000
    assert "." not in end or len(sentences) == 3000
