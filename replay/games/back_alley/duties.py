"""Back Alley's own rules of play: what a blooper's lead forces, and when trumps may be led."""

from collections.abc import Mapping
from typing import Any

from replay.cards import BIG_JOKER, CARD_BY_NAME, JOKERS, LITTLE_JOKER, Card, Cards
from replay.engine.duties import (
    EVERYONE,
    FOLLOW_SUIT,
    MUST_OVERTRUMP,
    NOBODY,
    Duty,
    Openers,
    PlayRules,
    TrumpLead,
)
from replay.engine.ranking import Ranking
from replay.engine.table import Seat


def _forced_by(forcing: Card, end: str, *, opponents: bool = True, partners: bool = True) -> Duty:
    """When this card is led as a trump, the others play their ``highest`` or ``lowest``."""
    step = 1 if end == "highest" else -1

    def narrow(cards: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
        if led != forcing or not ranking.is_trump(led) or not (partners if partner_led else opponents):
            return cards
        return next((1 << trump for trump in ranking.suits[0][::step] if cards >> trump & 1), cards)

    return Duty(f"{end}-trump", narrow)


def _trump_first(cards: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
    # Only the suit led is left by now, if the player has any.
    return cards if ranking.trumps >> winning & 1 else cards & ranking.trumps or cards


def _open_once_played(
    openers: Openers, ranking: Ranking, leader: Seat, led: Card, winner: Seat, winning: Card
) -> Openers:
    return EVERYONE if ranking.trumps >> winning & 1 else openers


def _open_to_a_run_from(deuce: Card) -> TrumpLead:
    def reopen(openers: Openers, ranking: Ranking, leader: Seat, led: Card, winner: Seat, winning: Card) -> Openers:
        running = ranking.is_trump(led) and winner == leader and (led == deuce or openers >> leader & 1)
        return 1 << leader if running else NOBODY

    return TrumpLead(reopen, exempt=1 << deuce, reason="deuce")


def play_rules(settings: Mapping[str, Any]) -> PlayRules:
    duties, trump_lead, commanding = [FOLLOW_SUIT], None, 0
    if settings["must-trump"]:
        duties += Duty("must-trump", _trump_first, "void"), MUST_OVERTRUMP
    if settings["jokers"]:
        commanding = JOKERS
        duties.append(_forced_by(BIG_JOKER, "highest", partners=settings["partner-blooper"] == "highest"))
        duties.append(_forced_by(LITTLE_JOKER, "lowest"))
        if settings["partner-blooper"] == "lowest":
            duties.append(_forced_by(BIG_JOKER, "lowest", opponents=False))
    if settings["trump-lead"] == "broken":
        trump_lead = TrumpLead(_open_once_played)
    elif settings["trump-lead"] == "deuce":
        deuce = CARD_BY_NAME[settings["high-deuce"]]
        commanding |= 1 << deuce
        duties.append(_forced_by(deuce, "highest"))
        trump_lead = _open_to_a_run_from(deuce)
    return PlayRules(duties, trump_lead, commanding)
