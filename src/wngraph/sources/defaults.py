"""The public sources that a language is built from when the user names none."""

from dataclasses import dataclass

from wngraph.errors import DownloadError
from wngraph.progress import log
from wngraph.sources.files import SourceFile, source_files
from wngraph.sources.public import Confirm, PlannedDownload, cached, check_confirmed, plan_download
from wngraph.sources.web import WebClient
from wngraph.text.languages import three_letter_code

PREFIX = "public-"
"""Starts the name of each source that was chosen here."""

# Those with an open wordnet, which can vote, and the largest others, which serve as pivots.
_HELPING_LANGUAGES = (
    "ar,bg,ca,da,de,el,en,es,eu,fi,fr,gl,he,hr,id,is,it,ja,lt,ms,nl,no,pl,pt,ro,ru,sh,sk,sl,sq,sv,"
    "th,zh"
)


@dataclass(frozen=True)
class _DefaultSource:
    name: str
    lang: str | None = None
    """The languages to keep of it."""
    required: bool = False
    suffix: str = ""


def default_sources(
    lang: str, *, has_english: bool, full_dumps: bool, confirm: Confirm, contact: str | None
) -> list[SourceFile]:
    """Download what is not cached. A source that only some languages have may be left out."""
    client, chosen = WebClient(contact), []
    for choice in _choices(lang, has_english, full_dumps):
        try:
            chosen.append((choice, plan_download(choice.name, client)))
        except DownloadError as error:
            _leave_out(choice, error)
    check_confirmed(list({planned.name: planned for _, planned in chosen}.values()), confirm)
    found = []
    for choice, planned in chosen:
        try:
            cached(planned, client)
        except DownloadError as error:
            # What its publisher lists must arrive, or the result would depend on the network.
            if planned.remote:
                raise
            _leave_out(choice, error)
        else:
            found += _files(choice, planned)
    return found


def _choices(lang: str, has_english: bool, full_dumps: bool) -> list[_DefaultSource]:
    code = three_letter_code(lang)
    choices = (
        [] if has_english else [_DefaultSource("pwn30", required=True), _DefaultSource("core")]
    )
    choices += [
        _DefaultSource("omw", required=True),
        _DefaultSource("kaikki", _HELPING_LANGUAGES, required=True),
    ]
    if lang not in _HELPING_LANGUAGES.split(","):
        choices.append(_DefaultSource("kaikki", lang, suffix=f"-{lang}"))
    choices += [_DefaultSource(f"freedict:{pair}") for pair in (f"eng-{code}", f"{code}-eng")]
    choices.append(_DefaultSource(f"wikipedia-titles:{lang}", _HELPING_LANGUAGES))
    if full_dumps:
        return [
            *choices,
            *(_DefaultSource(f"wikipedia:{each}", required=True) for each in ("en", lang)),
        ]
    return [*choices, _DefaultSource(f"wikipedia-sample:{lang}")]


def _leave_out(choice: _DefaultSource, error: DownloadError) -> None:
    if choice.required:
        raise error
    log.warning("Going on without %s: %s", choice.name, error)


def _files(choice: _DefaultSource, planned: PlannedDownload) -> list[SourceFile]:
    found = source_files(planned.source.kind, planned.path, lang=choice.lang)
    name = PREFIX + planned.folder.name + choice.suffix
    return [
        file.named(name if len(found) == 1 else f"{name}-{file.path.parent.name}-{file.path.stem}")
        for file in found
    ]
