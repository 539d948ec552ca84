"""What Korean and Tibetan write on to the end of a word, and the word without it."""

import re
import unicodedata
from collections.abc import Iterator

from wngraph.text.languages import base_language


def _chain(pieces: str, most: int) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(pieces.split())}){{1,{most}}}")


# Korean's include the plural and the forms of the copula.
_PARTICLES = {
    "ko": _chain(
        """이 가 은 는 을 를 의 에 에서 에게 에게서 한테 한테서 께 께서 로 으로 로서 으로서 로써
        으로써 와 과 랑 이랑 하고 도 만 부터 까지 마다 보다 처럼 같이 만큼 조차 마저 밖에 뿐 나
        이나 든지 이든지 라도 이라도 야 이야 들 요 다 이다 입니다 입니까 예요 이에요 였다 이었다
        였습니다 이었습니다 였어요 이었어요 이고 이며 인 인데 이지만 라고 이라고 라는 이라는""",
        4,
    ),
    **dict.fromkeys(["bo", "dz"], _chain("འི འིས འོ འམ འང ར ས", 2)),
}
_ENDINGS = _chain(
    """다 고 게 지 기 며 면 서 요 도 야 자 니 나 네 죠 던 는 은 을 음 아 어 았 었 겠 으 시 셨 세
    습 니다 니까 지만 는데 은데 면서 려고 러 라 도록 거나""",
    5,
)
# Jamo. An ending's first sound can fuse with a stem's last syllable: 마시 and 었 give 마셨.
_FUSED_FINALS = "\u11ab\u11b8\u11bb"
_UNFUSED_VOWELS = {
    "\u1167": "\u1175",  # ㅕ ㅣ
    "\u116a": "\u1169",  # ㅘ ㅗ
    "\u116f": "\u116e",  # ㅝ ㅜ
    "\u116b": "\u116c",  # ㅙ ㅚ
    "\u1162": "\u1161",  # ㅐ ㅏ
    "\u1165": "\u1173",  # ㅓ ㅡ
    "\u1161": "\u1173",  # ㅏ ㅡ
}
_LONGEST_CHAIN = 10
TSHEG = "\u0f0b"
# Only these take a particle in Tibetan: one that ends in a vowel sign or a stack, or one letter.
_OPEN_SYLLABLE = re.compile(".|.+[\u0f71-\u0fbc]")


def has_particles(lang: str) -> bool:
    return base_language(lang) in _PARTICLES


def bare_forms(token: str, lang: str) -> Iterator[tuple[str, int]]:
    """What the token may be a form of, the likeliest first, and how much of the token that is."""
    base = base_language(lang)
    cuts = range(len(token) - 1, max(len(token) - _LONGEST_CHAIN, 0), -1)
    for cut in cuts:
        stem = token[:cut]
        if _PARTICLES[base].fullmatch(token, cut):
            if base == "ko" or _OPEN_SYLLABLE.fullmatch(stem):
                yield stem, cut
            if base != "ko":  # A particle takes the place of a final འ.
                yield f"{stem}འ", cut
        if base == "ko" and _ENDINGS.fullmatch(token, cut):
            yield from ((f"{each}다", len(token)) for each in _verb_stems(stem))


def _verb_stems(written: str) -> Iterator[str]:
    yield written
    jamo = unicodedata.normalize("NFD", written).rstrip(_FUSED_FINALS)
    yield unicodedata.normalize("NFC", jamo)
    if vowel := _UNFUSED_VOWELS.get(jamo[-1:]):
        yield unicodedata.normalize("NFC", jamo[:-1] + vowel)
