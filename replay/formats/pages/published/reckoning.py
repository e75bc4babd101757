"""Reads the sentences that close a published deal: raw points, who called, whether they passed, and the score.

The wording is free. Each known clause is struck out as it is read, and no figure, name or negation may be left over.
Since there is no listing all the ways to deny a thing, any word that isn't known to be harmless gets a warning.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.formats.pages.published.line import Line, PageStatement
from replay.notation.statements import Figures, NeedsClaim, Part, ResultClaim

_JOINED = r" ?(?:[-/+]|i) ?"
_NORTH_SOUTH = rf"ns|sn|sj?ever{_JOINED}jug|jug{_JOINED}sj?ever"
_SIDE = rf"\b(?:{_NORTH_SOUTH}|ew|we|istok{_JOINED}zapad|zapad{_JOINED}istok)\b"
_FIGURE = rf"(?:(?<= )-)?\b[0-9]{{1,{limits.DIGITS}}}\b"
_CALLERS = r"\bzva(?:ck|teljsk)\w+ +(?:tim|par|ekipa|strana)\b|\bzvaci\b|\b(?:tim|par) +koji +je +zvao\b"
_NOT = r"\b(?:nije|nisu|ne)\b"
_NAME_OR_DENIAL = rf"{_SIDE}|{_NOT}|\b(?:sj?ever|istok|jug|zapad|protivni\w+)\b"
# Words and signs within one sentence that say nothing checkable.
_FILLER = rf"(?:(?!{_NAME_OR_DENIAL})[^0-9.\0]){{0,60}}?"
_PAIR = rf"(?P<side0>{_SIDE}){_FILLER}(?P<figure0>{_FIGURE}){_FILLER}(?P<side1>{_SIDE}){_FILLER}(?P<figure1>{_FIGURE})"
_DENIAL = rf"(?:(?P<denial>{_NOT}) +(?:usp(?:i|j?e)\w+ +)?)?"
_REACHES = r"\b(?:dose[gzc]|dosti[gzc]|dohvat|premas|pres[al]|prelaz|prij?e[cd]|ostvar|ispun)\w*"
_THRESHOLD = r"\b(?:granic|prag|potrebn|trazen|najmanje|barem)\w*"

_CALLED = re.compile(rf"(?:{_CALLERS})(?: +(?:je|su))?[ ,:(]+(?P<side>{_SIDE})")
_CALLED_AFTER = re.compile(rf"(?P<side>{_SIDE})[ ,(]+(?:koji +)?(?:je +zvao|su +zvali|(?:kao +)?(?:{_CALLERS}))")
_SCORE = re.compile(rf"\b(?:konac|obracun|rezultat|upisuj)(?![^0-9]*sirov){_FILLER}{_PAIR}(?! +sirov)")
_POINTS = re.compile(_PAIR)
_REACHED = re.compile(
    rf"{_DENIAL}(?:{_REACHES}|\b(?:osv[ao]j|s[a]?kup|ima)\w*(?: +(?:je|su))? +{_THRESHOLD}|(?P<short>\bispod\b))"
    rf"{_FILLER}(?P<figure>{_FIGURE})"
)
_NEEDED = re.compile(rf"(?:{_THRESHOLD}|\btreba\w*){_FILLER}(?P<figure>{_FIGURE})")
VERDICT = re.compile(
    rf"{_DENIAL}\b(?:prolaz[ie]?|pros(?:ao|l[aio])|usp[ie](?:o|j?e?va\w*)|uspj?el[aio]|(?P<short>pad(?:a|aju)?|pao|pal[aio]))\b"
)
_LEFT_OVER = re.compile(rf"\w*[0-9]\w*|{_NAME_OR_DENIAL}")
_SENTENCE = re.compile(r"[^.!?]++")
_WORD = re.compile(r"\b[^\W\d]++\b")
# Words that can't turn a sentence round. A star stands for any ending.
_HARMLESS = """
    a i pa te ali dok jer no zato stoga dakle tako time cime sto zbog toga tome prema je su se s sa u na za od do ispod
    samo tek cak tocno tacno upravo ipak takoder naime zajedno lako jedva glatko tijesno onda potom zatim naposljetku
    ovdje ovde to taj ovaj ovo ovom ove ovog ova koji koja koje kao im mu sve svih svoj* njihov* ukupno kraju protiv
    ima imaju imao imali tim tima timu timom par para paru parom ekip* stran* igra igre igri igru rund* kart* glasi
    iznosi naspram zva* zov* sirov* bod* poen* konac* obracun* rezultat* upis* osvaj* osvoj* skup* sakup* treba* osta*
    prolaz* uspj* uspi* dobi* uzim* uzeo uzel* dijeljenj* deljenj* stih* zbroj* zavrs* pripad* dovolj* znaci
"""
_PLACED = re.compile(
    "|".join([_NAME_OR_DENIAL, _REACHES, _THRESHOLD, VERDICT.pattern, *_HARMLESS.replace("*", r"\w*").split()])
)

KEY_PHRASE = re.compile(rf"\bsirov\w+ +(?:bod|poen)|\bkonac\w+ +(?:obracun|rezultat)|{_CALLERS}")
SIDE = re.compile(_SIDE)


class Reckoning(NamedTuple):
    """``callers`` are the sides said to have called, which no statement of a script can claim.

    ``rest`` is the folded line without the clauses that were read. ``is_raw`` says that it speaks of raw points.
    """

    claims: list[PageStatement]
    callers: list[tuple[str, Place]]
    problems: list[Problem]
    doubts: list[Problem]
    rest: str
    is_raw: bool


class _Unread:
    def __init__(self, line: Line) -> None:
        self.text = line.folded

    def strike(self, *clauses: re.Pattern[str]) -> Iterator[re.Match[str]]:
        for clause in clauses:
            for found in clause.finditer(self.text):
                self.text = self.text[: found.start()] + "\0" * len(found[0]) + self.text[found.end() :]
                yield found


def read_reckoning(line: Line) -> Reckoning:
    unread = _Unread(line)
    callers = [(_side(found["side"]), line.place_of(found, "side")) for found in unread.strike(_CALLED, _CALLED_AFTER)]
    claims = [_figures(line, "score", found) for found in unread.strike(_SCORE)]
    claims += [_figures(line, "points", found) for found in unread.strike(_POINTS)]
    for found in unread.strike(_REACHED):
        claims += _needs(line, found), _result(line, found)
    claims += [_needs(line, found) for found in unread.strike(_NEEDED)]
    claims += [_result(line, found) for found in unread.strike(VERDICT)]
    problems = []
    if left_over := _LEFT_OVER.search(unread.text):
        span = line.span_of(left_over)
        problems.append(line.problem(fault("syntax.reckoning", word=line.bare[slice(*span)]), span))
    return Reckoning(
        sorted(claims, key=lambda said: said.places["whole"][:2]),
        callers,
        problems,
        list(_doubts(line, unread.text)),
        unread.text,
        "sirov" in line.folded,
    )


def _doubts(line: Line, rest: str) -> Iterator[Problem]:
    """The first word that we can't place, in each sentence from which a clause was struck."""
    for sentence in _SENTENCE.finditer(line.folded):
        words = _WORD.finditer(line.folded, *sentence.span()) if "\0" in rest[slice(*sentence.span())] else ()
        if word := next((word for word in words if not _PLACED.fullmatch(word[0])), None):
            span = line.span_of(word)
            yield line.problem(fault("unchecked.wording", word=line.bare[slice(*span)]), span)


def _side(written: str) -> str:
    return "NS" if re.fullmatch(_NORTH_SOUTH, written) else "EW"


def _figures(line: Line, name: str, found: re.Match[str]) -> PageStatement:
    places: dict[Part, Place] = {"whole": line.place_of(found)}
    figures = []
    for position in range(2):
        figures.append((_side(found[f"side{position}"]), int(found[f"figure{position}"])))
        places["seat", position] = line.place_of(found, f"side{position}")
        places[position] = line.place_of(found, f"figure{position}")
    return PageStatement(Figures(name, tuple(figures)), places)


def _needs(line: Line, found: re.Match[str]) -> PageStatement:
    return PageStatement(NeedsClaim(int(found["figure"])), {"whole": line.place_of(found, "figure")})


def _result(line: Line, found: re.Match[str]) -> PageStatement:
    failed = bool(found["denial"]) != bool(found["short"])
    return PageStatement(ResultClaim("failed" if failed else "made"), {"whole": line.place_of(found)})
