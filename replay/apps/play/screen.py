"""A game in progress as its page shows it: what has just happened, seen from the reader's seat, and what is due."""

from typing import Any

from replay import commentary, rulebook
from replay.apps.play.game import Game
from replay.apps.play.turn import is_readers_turn, offer
from replay.apps.request import Reply, Request
from replay.apps.scene import as_data, rule_of, table_of
from replay.commentary.step import Step
from replay.commentary.table_speaker import in_a_row
from replay.core.deal import Deal, Phase
from replay.core.moves import Play
from replay.i18n import Sentence, Speaker
from replay.walkthrough.answers import Answers
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.slide import Paragraph


def speaker_at(game: Game, request: Request) -> Speaker:
    return request.speaker("play").for_game(game.rules)


class Screen:
    """No frame or word shows a card that the reader hasn't seen, until the deal is over."""

    def __init__(self, game: Game, request: Request) -> None:
        self.game, self.deal, self.seat = game, game.deal, game.seat
        self.speaker = speaker_at(game, request)
        self.book = Phrasebook(self.speaker)
        self.record = game.record()
        *self.steps, self.end = commentary.narrate_deal(self.record, self.speaker, is_match=game.is_match)
        self.frame_maker = FrameMaker(self.deal, self.book, swaps=any(step.kind == "swap" for step in self.steps))

    def since(self, position: int) -> Reply:
        """With a frame for each step after this position, to be shown in turn."""
        steps = (step for step in self.steps if step.position > position)
        frames = ((step, self.frame_maker.after(step).seen_from(self.seat)) for step in steps)
        return self._reply([self._words(step) | {"frame": as_data(frame)} for step, frame in frames])

    def so_far(self) -> Reply:
        """With the words of every step, for a deal that is taken up in the middle."""
        return self._reply(list(map(self._words, self.steps)))

    def _reply(self, steps: list[dict[str, Any]]) -> Reply:
        game, deal, book = self.game, self.deal, self.book
        answers = Answers(book, {}, self.seat)
        is_over = deal.phase is Phase.OVER
        reply = {
            "script": game.script(),
            "this_deal": game.last_deal().script(),
            "seat": self.seat,
            "position": len(deal.log),
            "heading": self._heading(),
            "steps": steps,
            "frame": as_data(self._open_hands() if is_over else self._waiting(answers)),
            "offer": offer(deal, self.seat, book),
            "rules": {it: rule_of(commentary.rule_note(it, deal.rules, self.speaker), book) for it in answers.codes},
            "can_take_back": bool(game.own_positions),
            "result": self._result() if is_over else None,
        }
        return reply | {"table": table_of(deal, book, self.seat)}

    def _waiting(self, answers: Answers) -> Frame:
        deal, frame = self.deal, self.frame_maker.waiting(self.deal)
        if is_readers_turn(deal, self.seat):
            frame = frame._replace(taps={}) if deal.phase is Phase.EXCHANGE else answers.tappable(frame, deal)
        return frame.seen_from(self.seat)

    def _open_hands(self) -> Frame:
        """The hands as they were at the first lead, over the count as it ended."""
        first_lead = self.deal.positions()[min(self.deal.cards_played(), default=-1)]
        hands = self.frame_maker.waiting(first_lead).hands
        return self.frame_maker.after(self.end)._replace(hands=hands)

    def _words(self, step: Step) -> dict[str, Any]:
        said = Paragraph(step.explanation, step.private, step.public).seen_from(self.seat).sentences
        # Which rules bite on another player's card depends on the rest of that hand.
        rules = step.rules if step.kind != "card" or step.seat == self.seat else ()
        return {
            "kind": step.kind,
            "is_own": step.seat == self.seat,
            "headline": self.book.add(step.headline),
            "words": self.book.add(in_a_row(self._seating() if step.kind == "deal" else (), *said)),
            "rules": [rule_of(rule, self.book) for rule in rules],
        }

    def _seating(self) -> Sentence:
        names = self.deal.table.names
        partners = [names[seat] for seat in self.deal.columns.partners_of(self.seat)]
        key = "play.seat.partners" if partners else "play.seat.alone"
        return self.speaker.say(key, player=names[self.seat], partners=partners)

    def _heading(self) -> dict[str, Any]:
        game, number = self.game, self.deal.setup.number
        return {
            "game": self.book.add(rulebook.name_of(game.rules.version, self.speaker)),
            "id": game.rules.game,
            "deal": self.book.say("page.deal", number=number) if number else None,
            "totals": list(map(self._figure, self.record.totals)) if game.is_match else None,
            "sheet": [self._row(deal) for deal in game.deals if deal.agreed or (deal.score and not deal.thrown_in)],
        }

    def _row(self, deal: Deal) -> list[int]:
        assert deal.score is not None
        return list(map(self._figure, (deal.setup.number or 1, *deal.score)))

    def _figure(self, figure: int, style: str = "") -> int:
        return self.book.add(self.speaker.show(figure, style))

    def _result(self) -> dict[str, Any]:
        """``next`` is ``deal`` in a match that goes on, ``another`` after a single deal, and None after a match."""
        deal, winners = self.deal, self.record.winners if self.game.is_match else ()
        has_won = deal.columns.side_of[self.seat] in winners
        return self._words(self.end) | {
            "score": [self._column(column) for column in deal.columns] if deal.outcome and deal.outcome.items else [],
            "next": None if winners else "deal" if self.game.is_match and deal.outcome else "another",
            "match": self.book.say("play.match.won" if has_won else "play.match.lost") if winners else None,
            "to_review": self._to_review(),
        }

    def _column(self, column: int) -> dict[str, Any]:
        own = [item for item in self.deal.score_items if item.column == column]
        labels = [self.book.add(commentary.explain_item(item, self.deal, self.speaker)) for item in own]
        figures = [self._figure(item.points, "signed" if index else "") for index, item in enumerate(own)]
        return {"items": list(zip(labels, figures, strict=True)), "sum": self._figure(sum(item.points for item in own))}

    def _to_review(self) -> list[int]:
        """The positions at which the reader had a choice of calls or of cards."""
        positions = self.deal.positions()

        def is_a_choice(position: int) -> bool:
            before = positions[position]
            if type(self.deal.log[position][1]) is Play:
                return before.cardplay.legal().bit_count() > 1
            return before.phase in (Phase.BIDDING, Phase.NAMING)

        return list(filter(is_a_choice, self.game.own_positions))
