"""The rules of a deal as the kernel's tables, which ``kernel/game.h`` explains. They are all made from the engine."""

from functools import lru_cache
from itertools import pairwise
from struct import pack

from replay.core.cards import LAYER, Card, Cards, gather, spread
from replay.core.duties import Duties
from replay.core.limits import PLAYERS
from replay.core.play import Cardplay
from replay.core.ranking import Ranking

_LEAD_BARS = (None, "any-trump", "own-run")


def tables_for(play: Cardplay) -> bytes:
    """Only the seats that play are numbered."""
    playing, rules, bar = play.playing, play.rules, play.duties.lead_bar
    sides = [play.sides.side_of[seat] for seat in playing]
    columns = [play.table.columns.side_of[seat] for seat in playing]
    mates = [sum(1 << seat for seat, other in enumerate(columns) if other == column) for column in columns]
    seating = _numbers([len(playing)], 1) + _numbers(sides, PLAYERS) + _numbers(mates, PLAYERS)
    lifted_by, exempt = (bar.lifted_by, bar.exempt) if bar else (None, 0)
    scoring = pack("<3iQ", rules.unit == "tricks", rules.last_trick, _LEAD_BARS.index(lifted_by), exempt)
    return seating + scoring + _card_tables(play.duties, play.ranking)


def _numbers(numbers: list[int], size: int) -> bytes:
    return pack(f"<{len(numbers)}i{4 * (size - len(numbers))}x", *numbers)


@lru_cache(maxsize=64)
def _card_tables(duties: Duties, ranking: Ranking) -> bytes:
    faces = [card for suit in reversed(ranking.suits) for card in reversed(suit)]
    suit_of = {card: number for number, suit in enumerate(ranking.suits) for card in suit}
    special = duties.commanding | (duties.lead_bar.exempt if duties.lead_bar else 0)
    first_tier, tiers, ranked = _tiers(duties, ranking, faces)
    telling = gather(faces) if any(ranking.points) else special | ranked
    return b"".join(
        (
            pack("<2Qi", ranking.trumps, telling, len(faces)),
            _numbers(faces, LAYER),
            _numbers([suit_of.get(card, 0) for card in range(LAYER)], LAYER),
            _numbers(ranking.points, LAYER),
            _numbers(_stretches(ranking, special), LAYER),
            pack(f"<i{len(first_tier)}H{len(tiers)}Q", len(tiers), *first_tier, *tiers),
        )
    )


def _stretches(ranking: Ranking, special: Cards) -> list[int]:
    stretches = [0] * LAYER
    for suit in ranking.suits:
        for higher, card in pairwise(suit):
            unlike = special & (1 << higher | 1 << card) or ranking.points[card] > ranking.points[higher]
            stretches[card] = stretches[higher] + bool(unlike)
    return stretches


def _tiers(duties: Duties, ranking: Ranking, faces: list[Card]) -> tuple[list[int], list[Cards], Cards]:
    """Where each trick's tiers begin, all the tiers, and the suits within which a duty tells the ranks apart."""
    first_tier, tiers, ranked = [0] * (2 * LAYER * LAYER), list[Cards](), 0
    begins: dict[tuple[Cards, ...], int] = {}
    suits = [gather(suit) for suit in ranking.suits]
    for led in faces:
        seen: set[Cards] = set()
        for winning in led, *spread(ranking.beaters[led]):
            for partner_led in False, True:
                these = duties.tiers(ranking, led, winning, partner_led)
                if these not in begins:
                    begins[these] = len(tiers)
                    tiers += these
                first_tier[(partner_led * LAYER + led) * LAYER + winning] = begins[these]
                seen.update(these)
        # A commanding card calls for a player's own highest or lowest, whatever the ranks of the others' cards.
        if not duties.commanding >> led & 1:
            ranked |= sum([suit for suit in suits if any(tier & suit not in (0, suit) for tier in seen)])
    return first_tier, tiers, ranked
