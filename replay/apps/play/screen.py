"""A game in progress as its page shows it: what has just happened, seen from the reader's seat, and what is due."""

from replay import commentary, rulebook
from replay.apps.play.coach import positions_to_review
from replay.apps.play.game import PlayedGame
from replay.apps.play.turn import gift_to, is_readers_turn, offer
from replay.apps.replies import ResultData, ScreenReply, StandingData, StepData
from replay.apps.request import Request
from replay.apps.scene import as_data, rule_of, rules_in_full, table_of, tricks_of
from replay.apps.seat_speaker import speaker_at
from replay.commentary.step import Step
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.deal import Phase
from replay.i18n import Sentence
from replay.walkthrough.answers import Answers
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrase, Phrasebook
from replay.walkthrough.slide import Paragraph


class Screen:
    """No frame or word shows a card that the reader hasn't seen, until the deal is over."""

    def __init__(self, game: PlayedGame, request: Request) -> None:
        self.game, self.deal, self.seat = game, game.deal, game.seat
        self.speaker = speaker_at(game.rules, game.seat, request)
        self.book = Phrasebook(self.speaker)
        self.record = game.record()
        *self.steps, self.end = commentary.narrate_deal(self.record, self.speaker, is_match=game.is_match)
        self.frame_maker = FrameMaker(self.deal, self.book, swaps=any(step.kind == "swap" for step in self.steps))

    def since(self, position: int) -> ScreenReply:
        """With a frame for each step after this position, to be shown in turn."""
        steps = (step for step in self.steps if step.position > position)
        frames = ((step, self.frame_maker.after(step).seen_from(self.seat)) for step in steps)
        return self._reply([{**self._words(step), "frame": as_data(frame)} for step, frame in frames])

    def so_far(self) -> ScreenReply:
        """With the words of every step, for a deal that is taken up in the middle."""
        return self._reply(list(map(self._words, self.steps)))

    def _reply(self, steps: list[StepData]) -> ScreenReply:
        game, deal, book = self.game, self.deal, self.book
        answers = Answers(book, {}, self.seat)
        is_over = deal.phase is Phase.OVER
        return {
            "script": game.script(),
            "this_deal": game.last_deal().script(),
            "seat": self.seat,
            "position": len(deal.log),
            "game": game.rules.game,
            "title": self.speaker.plain(rulebook.name_of(game.rules.version, self.speaker)),
            "standing": self._standing() if game.is_match else None,
            "steps": steps,
            "frame": as_data(self._open_hands() if is_over else self._waiting(answers)),
            "offer": offer(deal, self.seat, book),
            "rules": rules_in_full(answers.codes, deal, book),
            "last_trick": tricks_of(deal)[-1] if deal.tricks else None,
            "can_take_back": bool(game.own_positions) and not is_over,
            "result": self._result() if is_over else None,
            "table": table_of(deal, book, self.seat),
        }

    def _waiting(self, answers: Answers) -> Frame:
        deal, frame = self.deal, self.frame_maker.waiting(self.deal)
        return (answers.tappable(frame, deal) if is_readers_turn(deal, self.seat) else frame).seen_from(self.seat)

    def _open_hands(self) -> Frame:
        """The hands as they were at the first lead, over the count as it ended."""
        first_lead = self.deal.positions()[min(self.deal.cards_played(), default=-1)]
        hands = self.frame_maker.waiting(first_lead).hands
        return self.frame_maker.after(self.end)._replace(hands=hands)

    def _words(self, step: Step) -> StepData:
        """What is said of the reader in the third person is left out, since the reader knows it."""
        said = Paragraph(step.explanation, step.private, step.public).seen_from(self.seat).sentences
        words = [sentence for sentence in said if not self.speaker.names_you(sentence)]
        if step.kind == "exchange" and step.seat != self.seat:
            words.append(gift_to(self.seat, step.deal, self.speaker))
        # Which rules bite on another player's card depends on the rest of that hand.
        rules = step.rules if step.kind != "card" or step.seat == self.seat else ()
        return {
            "kind": step.kind,
            "is_own": step.seat == self.seat,
            "headline": self.book.add(step.headline),
            "words": self.book.add(in_a_row(self._seating() if step.kind == "deal" else (), *words)),
            "rules": [rule_of(rule, self.book) for rule in rules],
        }

    def _seating(self) -> Sentence:
        """A single partner is plain to see."""
        partners = [self.deal.table.names[seat] for seat in self.deal.columns.partners_of(self.seat)]
        return self.speaker.say("play.partners", partners=partners) if len(partners) > 1 else ()

    def _standing(self) -> StandingData:
        rules = self.game.rules
        return {
            "number": self.deal.setup.number or len(self.game.deals),
            "target": rules.target,
            "deals": len(rules.schedule) if rules.target is None else rules.most_deals or None,
            "totals": self.record.totals,
            "sheet": [deal.score for deal in self.game.deals if deal.score and (deal.agreed or not deal.thrown_in)],
        }

    def _result(self) -> ResultData:
        deal = self.deal
        items: list[list[tuple[Phrase, int]]] = [[] for _ in deal.columns]
        for item in deal.score_items:
            items[item.column].append((self.book.add(commentary.explain_item(item, deal, self.speaker)), item.points))
        return {
            **self._words(self.end),
            "score": deal.score,
            "items": items,
            "match": self.book.add(self._winners()) if self.game.is_match and self.record.winners else None,
            "to_review": positions_to_review(deal, self.seat),
        }

    def _winners(self) -> Sentence:
        columns, winners = self.deal.columns, self.record.winners
        if len(winners) > 1:
            return self.speaker.say("play.match.shared")
        key = "play.match.won" if columns.side_of[self.seat] in winners else "play.match.lost"
        return TableSpeaker(self.speaker, self.game.rules).say(key, side=columns.members[winners[0]])
