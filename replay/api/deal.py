"""A deal that a program plays move by move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any, Self

from replay.analysis.one_hand import impossibility, pass_unseen_exchanges
from replay.api.advice import Advice, advice_on, in_words, reason_for
from replay.api.checking import CheckError, report_on
from replay.core import deal as engine
from replay.core.cards import CARD_NAMES, ONE_OF_EACH, Card, Strain, spread
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Contract, Move, Play, is_unseen_exchange
from replay.core.problems import Fault, fault
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.i18n import speaker_for
from replay.i18n.faults import DOMAINS, word_fault
from replay.notation.bid_words import is_new
from replay.notation.grammar import read_line
from replay.notation.layout import write_script
from replay.notation.move_reader import BIDS, TRICK
from replay.notation.statements import Act, Assume, Before, Hand, Header, Stop
from replay.notation.writer import write_move
from replay.runner.file_verdicts import versions_for
from replay.runner.readers import read_text
from replay.runner.script_verdicts import scripts
from replay.verify import Verdict, verify
from replay.verify.transcript import transcribe

if TYPE_CHECKING:
    from replay.analysis.judge import Position

_FILE = "<text>"


@dataclass(frozen=True, slots=True, kw_only=True)
class Refusal:
    """Why a move is refused. ``code`` is the rule's; ``legal`` has the cards allowed instead of a refused one."""

    code: str
    message: str
    legal: tuple[str, ...] | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Trick:
    """A finished trick. ``cards`` are pairs of a seat and its card, the lead first.

    ``points`` are its card points, with the bonus if it is the last. They are None in a game played for tricks.
    """

    cards: tuple[tuple[str, str], ...]
    winner: str
    points: int | None


class IllegalMoveError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.message


def _verified(text: str) -> Verdict:
    """The one script in a text, which may break off anywhere."""
    found = list(scripts(read_text(text, _FILE), versions_for(_FILE)))
    found = [script for script in found if not script.is_blank and (script.statements or script.has_errors)]
    if len(found) != 1:
        raise ValueError(f"A deal starts from one script, and this text has {len(found)}.")
    script = found[0]
    verdict, last = verify(script), len(script.statements) - 1
    if any(problem.fault.code == "incomplete" for problem in verdict.problems) and Stop() not in script.statements:
        stopped = [*script.statements, Stop()]
        verdict = verify(script._replace(statements=stopped, place=lambda at, part: script.place(min(at, last), part)))
    if not verdict.ok:
        raise CheckError(report_on([verdict], _FILE, None))
    return verdict


def _cards_in(hand: str | Sequence[str], rules: Ruleset) -> tuple[Card, ...]:
    text = hand if isinstance(hand, str) else " ".join(hand)
    reading = read_line(f"S: {text}")
    match reading.statements:
        case [Hand(_, cards, pluses)] if not reading.errors and pluses in ((), (rules.seen_at_call,)):
            return cards
    if text.strip():
        raise ValueError(f"{text!r} is not a hand of cards.")
    return ()


class Deal:
    """A shuffled deal, before its first call. The same ``seed`` deals the same cards.

    ``rules`` are house rules, ``players`` is a number or the names, and ``cards`` is the hand size where it varies.
    ``hands`` fixes some or all of the cards of any seats, and the rest are dealt around them. Where only a part of a
    hand is seen at the call, it is the cards listed first. The ``dealer`` is drawn by lot unless one is named.
    Seats, cards and moves are written as in a script: ``"S"``, ``"10H"``, ``"4 spades"``, ``"discards 9C 10C"``.
    Raises ``ValueError`` if the arguments make no game.
    """

    _deal: engine.Deal

    def __init__(
        self,
        game: str,
        *,
        seed: int | None = None,
        rules: Mapping[str, str | int | bool] | None = None,
        players: int | Sequence[str] | None = None,
        cards: int | None = None,
        hands: Mapping[str, str | Sequence[str]] | None = None,
        dealer: str | None = None,
    ) -> None:
        headers = [f"game: {game}", *(f"rule {name}: {value}" for name, value in (rules or {}).items())]
        if players is not None:
            headers.append(f"players: {players if isinstance(players, int | str) else ', '.join(players)}")
        self._start(_verified("\n".join(headers)))
        ruleset = self._deal.rules
        held = {self._seat(seat): _cards_in(hand, ruleset) for seat, hand in (hands or {}).items()}
        if cards is None and (longest := max(map(len, held.values()), default=0)):
            cards = min((size for size in ruleset.schedule if size >= longest), default=max(ruleset.schedule))
        deals = None if dealer is None else self._seat(dealer)
        setup = shuffled_setup(ruleset, Random(seed), cards, dealer=deals, parted=True, held=held)
        self._deal = new_deal(ruleset, setup)

    @classmethod
    def from_script(cls, text: str) -> Self:
        """The last deal of a script, a game log or a page, as far as it goes. Raises ``CheckError``."""
        deal = cls.__new__(cls)
        deal._start(_verified(text))
        if not deal._deal.setup.known_hands():
            raise ValueError("A deal can be played on only if the script gives its hands.")
        return deal

    def _start(self, verdict: Verdict) -> None:
        self._deal = deal = verdict.records[-1].deal
        # A deal's script is of that deal alone, so it has the match's totals only if the deal depends on them.
        self._headers = [it for it in verdict.script.statements if isinstance(it, Header) and type(it) is not Before]
        if any(deal.setup.before):
            self._headers.append(Before(tuple(zip(deal.columns.names, deal.setup.before, strict=True))))
        self._totals, self._inference = verdict.records[-1].before, verdict.inference
        self._assumed = verdict.records[-1].assumed_at(len(self._deal.log))

    @property
    def seats(self) -> tuple[str, ...]:
        """In order of play."""
        return self._deal.table.names

    @property
    def turn(self) -> str | None:
        """The seat to move, or None once the deal is over."""
        return None if self._deal.phase is Phase.OVER else self.seats[self._deal.turn]

    @property
    def score(self) -> dict[str, int] | None:
        """Each side's score, once there is one."""
        score = self._deal.score
        return dict(zip(self._deal.columns.names, score, strict=True)) if score else None

    @property
    def trumps(self) -> str | None:
        """A suit, ``no-trump`` or ``no-trump-low``, once that is settled."""
        return self._deal.strain and self._deal.strain.value

    @property
    def bidder(self) -> str | None:
        """The seat that won the bidding or called trumps. It is None until then, and where everyone has a bid."""
        return None if self._deal.bidder is None else self.seats[self._deal.bidder]

    @property
    def contract(self) -> str | None:
        """The ``bidder``'s call, such as ``"4 spades"`` or ``"hearts"``."""
        contract = self._deal.contract
        return write_move(contract) if contract else None

    @property
    def winning(self) -> str | None:
        """The seat whose card is so far the best in the ``trick``. Between tricks it is None."""
        play = self._deal.play
        return self.seats[play.winner] if play and play.trick else None

    @property
    def trick(self) -> tuple[tuple[str, str], ...]:
        """The cards on the table, as pairs of a seat and its card, the lead first. Between tricks it is empty."""
        play = self._deal.play
        return self._by_seat(play.leader, play.trick) if play else ()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, in order."""
        has_points = self._deal.rules.unit == "points"
        return tuple(
            Trick(cards=self._by_seat(leader, cards), winner=self.seats[winner], points=points if has_points else None)
            for leader, cards, winner, _, points in self._deal.tricks
        )

    def _by_seat(self, leader: Seat, cards: Sequence[Card]) -> tuple[tuple[str, str], ...]:
        played = zip(self._deal.cardplay.order_from(leader), cards, strict=False)
        return tuple((self.seats[seat], CARD_NAMES[card]) for seat, card in played)

    def _seat(self, name: str) -> Seat:
        if name not in self.seats:
            raise ValueError(f"There is no seat {name!r}. The seats are {', '.join(self.seats)}.")
        return self.seats.index(name)

    def hand(self, seat: str) -> list[str]:
        """The cards that a seat holds now, trumps first."""
        deal = self._deal
        if not deal.is_seen(self._seat(seat)):
            raise ValueError(f"The script doesn't give the hand of {seat}.")
        ranking = deal.rules.ranking(deal.strain or Strain.NO_TRUMP)
        return [CARD_NAMES[card] for card in ranking.sort(deal.hands[self._seat(seat)])]

    def legal_moves(self) -> list[str]:
        """Every move that the player in turn may make."""
        deal = self._deal
        if deal.is_seen(deal.turn):
            return [write_move(move) for move in deal.moves()]
        cards = map(Play, spread(deal.rules.pack & ONE_OF_EACH))
        moves = chain(cards, (move for move in deal.moves() if type(move) is not Play or move.announces))
        return [write_move(move) for move in moves if not self._refusal(deal.turn, move)]

    def values(self, *, budget: int | None = None) -> dict[str, int] | None:
        """What the side in turn ends the deal with after each legal card, with open hands. The best card is first.

        It is None if no card is due, if a hand isn't known, with more than two sides, if a side may go out before
        the last trick, and if the solver's ``budget`` of nodes runs out.
        """
        from replay.analysis.solver import DEFAULT_BUDGET, Solver, solvable

        deal = self._deal
        if not (deal.play and deal.phase is Phase.PLAY and deal.seen and solvable(deal)):
            return None
        values = Solver(budget or DEFAULT_BUDGET).values(deal.play)
        if values is None:
            return None
        return {CARD_NAMES[card]: value for card, value in values.best_first(deal.play.ranking).items()}

    def advice(self, layouts: int = 1000, *, budget: int | None = None, inference: str | None = None) -> Advice | None:
        """What each legal card, or each contract, is worth by what the player in turn can see.

        It is None if neither a card nor a call is due, with more than two sides, and if the solver's ``budget`` of
        nodes runs out on a layout. Raises ``ValueError`` before a Bela call if the script's hand has no ``+``.

        It listens to the calls, unless the ``inference`` is ``"none"``, here or in the script's header.
        """
        return advice_on(self._position(inference), layouts, budget)

    def explain(self, move: str, *, language: str = "en") -> str:
        """Why a move of the player in turn is good or bad, in a sentence or two and then one figure.

        It uses only what that player can see. Raises ``ValueError`` if the move is illegal or their hand isn't known.
        """
        deal, read = self._deal, self._read(move)
        if refusal := read if isinstance(read, Fault) else self._refusal(*read):
            raise ValueError(in_words(refusal, deal.rules))
        assert not isinstance(read, Fault)
        if read[0] != deal.turn or not deal.is_seen(deal.turn):
            raise ValueError(f"Only a move of {self.seats[deal.turn]} can be explained, and only if the hand is known.")
        return reason_for(self._position(), read[1], language)

    def _position(self, inference: str | None = None) -> "Position":
        from replay.analysis.judge import INFERENCES, Position

        if inference not in (None, *INFERENCES):
            raise ValueError(f"There is no inference {inference!r}. They are {', '.join(INFERENCES)}.")
        return Position.of(self._deal, self._assumed, self._totals, listens=(inference or self._inference) != "none")

    def suggest(self, level: str = "strong") -> str:
        """The move that the computer would make for the player in turn, as ``"beginner"`` or as ``"strong"``.

        It uses only what that player can see. Raises ``ValueError`` if the deal is over or their hand isn't known.
        """
        from replay.analysis.players.strong import LEVELS, suggest

        deal = self._deal
        if level not in LEVELS:
            raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
        if deal.phase is Phase.OVER:
            raise ValueError("The deal is over.")
        if not deal.is_seen(deal.turn):
            raise ValueError(f"The script doesn't give the hand of {self.seats[deal.turn]}.")
        return write_move(suggest(self._position(), level))

    def why_not(self, move: str, *, language: str = "en") -> Refusal | None:
        """None if the move is legal. It is the player in turn's, unless it begins with a seat."""
        read = self._read(move)
        refusal = read if isinstance(read, Fault) else self._refusal(*read)
        if refusal is None:
            return None
        speaker, legal = speaker_for(language, *DOMAINS).for_game(self._deal.rules), refusal.facts.get("legal")
        return Refusal(
            code=refusal.code,
            message=speaker.plain(word_fault(speaker, refusal)[0]),
            legal=None if legal is None else tuple(CARD_NAMES[card] for card in spread(legal)),
        )

    def make(self, move: str) -> None:
        """Raises ``IllegalMoveError``, and changes nothing, if the move is refused."""
        if refusal := self.why_not(move):
            raise IllegalMoveError(refusal)
        read = self._read(move)
        assert not isinstance(read, Fault)
        self._deal.make(*read)
        pass_unseen_exchanges(self._deal)

    def undo(self) -> str:
        """Take back the last move, and return it with its seat, as ``"S 10H"``. Raises ``IndexError`` if there is none.

        A written ``contract:`` is part of how the deal begins, and is not taken back.
        """
        log = [made for made in self._deal.log if not is_unseen_exchange(made[1])]
        if not log or type(log[-1][1]) is Contract:
            raise IndexError("There is no move to take back.")
        seat, move = log[-1]
        position = max(at for at, made in enumerate(self._deal.log) if made == (seat, move))
        self._deal = self._deal.positions()[position]
        return f"{self.seats[seat]} {write_move(move)}"

    def copy(self) -> Self:
        """An independent deal in the same position. ``copy.copy``, ``copy.deepcopy`` and ``pickle`` give one too."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _deal=self._deal.copy())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the script, which every later release reads."""
        return type(self).from_script, (self.script(),)

    def script(self) -> str:
        """The deal so far, with its claims, as a script that verifies."""
        assumed = [Assume(self.seats[seat], holds) for seat, holds in self._assumed]
        return write_script([*self._headers, *assumed, *transcribe(self._deal)])

    def _refusal(self, seat: Seat, move: Move) -> Fault | None:
        deal = self._deal
        return deal.refusal(seat, move) or (impossibility(deal, seat, move, self._assumed) if deal.setup.only else None)

    def _read(self, move: str) -> tuple[Seat, Move] | Fault:
        deal, table = self._deal, self._deal.table
        names = table.names if table.named else ()
        own_words = tuple(filter(is_new, deal.rules.settings.bid_words))
        reading = read_line(move, TRICK if deal.play else BIDS, names, bids=own_words)
        if reading.errors and reading.errors[0][0].key == "misplaced.card":
            reading = read_line(move, TRICK, names)
        if reading.errors:
            return reading.errors[0][0]
        match reading.statements:
            case [Act(name, made, "")] if type(made) is not Contract:
                if name is not None and name not in table.seat_named:
                    return fault("unknown-seat", word=name, seats=table.names)
                return deal.turn if name is None else table.seat_named[name], made
        return fault("syntax.not-move", word=move)
