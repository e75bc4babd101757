"""Entering a deal by tapping, from its first call on. Each move goes into the text, which is then verified anew."""

from collections.abc import Iterator, Sequence
from itertools import islice

from replay.apps.editor.card_picker import cards_among, pick, picked
from replay.apps.editor.rationed_check import moves_checked, scripts_in
from replay.apps.play.turn import choices_of, move_in_words
from replay.apps.replies import EntryReply, EntryStep, PickData, RequestData
from replay.apps.request import RefusedError, Request, malformed
from replay.apps.scene import as_data, table_of
from replay.core.cards import Cards, gather, remove, spread
from replay.core.deal import Deal, Phase
from replay.core.family import new_deal
from replay.core.moves import Declare, Exchange, Move, Play
from replay.core.problems import fault
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.core.view import view_of
from replay.notation.layout import write_script
from replay.notation.script import Script
from replay.notation.statements import DealNumber, Hand, Kitty, Section, Statement, Stop, Turned
from replay.notation.writer import write_move
from replay.verify import Verdict
from replay.verify.transcript import transcribe
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.phrasebook import Phrasebook

_SWAP = Exchange("swaps", ())


def book_for(rules: Ruleset, request: Request) -> Phrasebook:
    return Phrasebook(request.speaker("play", "editor").for_game(rules))


def tap(request: Request) -> EntryReply:
    """Adds a ``move`` to the last deal of the text. Without one, it only shows that deal."""
    script, before = _so_far(request)
    if not request.move:
        return shown(before, request.text, request)

    statements = list(script.statements)
    mover, move = _move(request, before)
    after = _after(before, mover, move)
    if after.took_kitty and after.is_seen(after.turn) and not after.setup.kitty:
        if request.cards is None:
            return _kitty_asked(before, request)
        kitty = picked(request, _unseen(before))
        last_hand = max(index for index, said in enumerate(statements) if type(said) is Hand)
        statements.insert(last_hand + 1, Kitty(kitty))
        after = _after(before, mover, move, gather(kitty))
    statements += _added(statements, after)
    return shown(_last_deal(_verified(script, statements)), write_script(statements), request)


def correct(request: Request) -> EntryReply:
    """Asks for a card that was entered by mistake and then for the right one, and lets the two change places."""
    script, deal = _so_far(request)
    book, rules, hands = book_for(deal.rules, request), deal.rules, deal.setup.known_hands()
    cards = [card for names in (*request.piles[:1], request.cards or []) for card in cards_among(names, rules.pack)]
    if len(cards) < 2:
        among = remove(rules.pack, cards) if cards else gather(card for it in hands.values() for card in spread(it))
        prompt = book.say("editor.pick.right", card=cards[0]) if cards else book.say("editor.pick.wrong")
        again: RequestData = {"action": "correct", "text": request.text, "piles": [request.cards or []]}
        return {"pick": pick(prompt, among, 1, again, rules), "table": table_of(deal, book, deal.turn)}
    if cards[0] in deal.cards_played().values() and not any(deal.hands[seat] >> cards[0] & 1 for seat in hands):
        raise RefusedError(fault("editor.played", card=cards[0]), rules)
    statements, changes = list(script.statements), {cards[0]: cards[1], cards[1]: cards[0]}
    for index, said in reversed(list(enumerate(statements))):
        if isinstance(said, DealNumber):
            break
        if isinstance(said, Hand | Kitty | Turned):
            statements[index] = said._replace(cards=tuple(changes.pop(card, card) for card in said.cards))
    statements += [Stop()] * (deal.phase is not Phase.OVER)
    return shown(_last_deal(_verified(script, statements)), write_script(statements), request)


def shown(deal: Deal, text: str, request: Request) -> EntryReply:
    """The table, the cards to ``pick`` from, and the other ``choices``. A deal that is over has neither."""
    book = book_for(deal.rules, request)
    maker = FrameMaker(deal, book, swaps=False)
    frame = maker.after_card(deal, counted=True) if deal.tricks else maker.waiting(deal)
    is_over = deal.phase is Phase.OVER
    step = EntryStep(prompt=book.say("editor.over")) if is_over else _offer(deal, {"action": "tap", "text": text}, book)
    nearest = deal.setup.only[0] if deal.setup.only else deal.table.usual_seat
    return {**step, "text": text, "frame": as_data(frame), "table": table_of(deal, book, nearest)}


def _so_far(request: Request) -> tuple[Script, Deal]:
    """The text's one script without its ``stop``, and its last deal."""
    found = scripts_in(request)
    if len(found) > 1 or not found[0].starts:
        raise RefusedError(fault("play.one-script"))
    script = found[0]._replace(statements=[said for said in found[0].statements if type(said) is not Stop])
    return script, _last_deal(_verified(script, [*script.statements, Stop()]))


def _verified(script: Script, statements: Sequence[Statement]) -> Verdict:
    """The new statements have no places in the text, and a refusal needs none."""
    nowhere = script.place(0, "whole") if script.statements else None
    placed = script._replace(place=lambda index, part: nowhere) if nowhere else script
    (verdict,) = moves_checked([placed._replace(statements=statements)])
    if error := next((problem for problem in verdict.problems if problem.severity == "error"), None):
        raise RefusedError(error.fault, verdict.rules)
    return verdict


def _last_deal(verdict: Verdict) -> Deal:
    deal = verdict.records[-1].deal
    if not (deal.seen or deal.setup.only):
        raise RefusedError(fault("editor.no-hands"))
    return deal


def _unseen(deal: Deal) -> Cards:
    return view_of(deal, deal.setup.only[0]).unseen if deal.setup.only else 0


def _cards_of_turn(deal: Deal) -> Cards:
    """Those that the player in turn may hold. One that they can't have played is refused when it is tapped."""
    return deal.hands[deal.turn] if deal.is_seen(deal.turn) else _unseen(deal)


def _offer(deal: Deal, again: RequestData, book: Phrasebook) -> EntryStep:
    player, cards, first = deal.table.names[deal.turn], _cards_of_turn(deal), next(deal.moves())

    def asking(key: str, count: int | None, move: str) -> PickData:
        prompt = book.say(f"editor.pick.{key}", player=player, n=count or 0)
        return pick(prompt, cards, count, again | {"move": move}, deal.rules)

    if deal.phase is Phase.EXCHANGE and type(first) is Exchange:
        return {"pick": asking(first.verb, len(first.cards), first.verb)}
    if deal.phase is not Phase.PLAY:
        return {"prompt": book.say("editor.call", player=player), "choices": choices_of(list(deal.moves()), book)}

    moves = [move for move in deal.moves() if type(move) is not Play or (move.announces and cards >> move.card & 1)]
    choices = choices_of([move for move in moves if type(move) is not Declare or deal.is_seen(deal.turn)], book)
    if not deal.is_seen(deal.turn) and any(type(move) is Declare for move in moves):
        choices.append({"label": book.say("editor.declares"), "pick": asking("declares", None, "declares")})
    for seat in _swappers(deal):
        label = book.say("editor.aside", player=deal.table.names[seat], move=move_in_words(_SWAP, book.speaker))
        choices.append({"label": label, "move": write_move(_SWAP), "mover": seat})
    offered = asking("plays", 1, "plays")
    offered["rows"] = [list(dict.fromkeys(row)) for row in offered["rows"]]
    return {"pick": offered, "choices": choices}


def _swappers(deal: Deal) -> Iterator[Seat]:
    """Those who could swap for the turned card out of turn."""
    return (seat for seat in deal.table.seats if seat != deal.turn and not deal.refusal(seat, _SWAP))


def _move(request: Request, deal: Deal) -> tuple[Seat, Move]:
    written, pack = request.move, deal.rules.pack
    mover = request.one_of("mover", deal.table.seats, deal.turn)
    if written == "plays" and len(cards := picked(request, pack)) == 1:
        return mover, Play(cards[0])
    if written == "declares":
        return mover, Declare(picked(request, pack))
    if written in ("discards", "gives", "swaps"):
        return mover, Exchange(written, picked(request, pack))
    moves = () if deal.phase is Phase.EXCHANGE else deal.moves()
    if (move := next((move for move in moves if write_move(move) == written), None)) is None:
        raise malformed("move")
    return deal.turn, move


def _after(deal: Deal, mover: Seat, move: Move, kitty: Cards = 0) -> Deal:
    after = new_deal(deal.rules, deal.setup._replace(kitty=kitty or deal.setup.kitty))
    for seat, made in [*deal.log, (mover, move)]:
        if refusal := after.make(seat, made):
            raise RefusedError(refusal, deal.rules)
    return after


def _kitty_asked(deal: Deal, request: Request) -> EntryReply:
    """The one known player is about to pick it up, so the move is sent again with its cards."""
    book, size = book_for(deal.rules, request), deal.rules.kitty_size(deal.setup.size)
    again: RequestData = {"action": "tap", "text": request.text, "move": request.move}
    asked = pick(book.say("editor.pick.kitty", n=size), _unseen(deal), size, again, deal.rules)
    return {"pick": asked, "table": table_of(deal, book, deal.turn)}


def _added(statements: Sequence[Statement], after: Deal) -> list[Statement]:
    """What a transcript gains by the last move, without a heading that the text has already."""
    so_far = sum(type(said) is not Stop for said in transcribe(after.positions()[-2]))
    added = list(islice(transcribe(after), so_far, None))
    heading = next((said for said in reversed(statements) if isinstance(said, Section | DealNumber)), None)
    return added[1:] if type(heading) is type(added[0]) and heading == added[0] else added
