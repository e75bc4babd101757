"""What one seat is shown. What it has seen is worked out here from the deal's moves alone."""

import re
from functools import cache

import pytest

from replay.commentary import narrate
from replay.commentary.table_speaker import TableSpeaker
from replay.core.cards import CARD_NAMES, spread
from replay.core.moves import Declare, Exchange, Play
from replay.notation.source import split_texts
from replay.runner.script_verdicts import verdicts
from replay.verify import Record, Verdict
from replay.walkthrough.audience import cards_in_words
from replay.walkthrough.embedding import speaker_of
from replay.walkthrough.frames import cards_in
from replay.walkthrough.slide import seen_from
from replay.walkthrough.slideshow import Contents
from tests.support.commentary import text
from tests.support.scripts import EXAMPLES, GUIDE, verdict_of
from tests.support.walkthroughs import GUIDE_EXAMPLE, embedded, example, frames_of, steps_in

NORTH, WEST, SOUTH, EAST = range(4)
NAMES = sorted(path.stem for path in EXAMPLES.glob("*/*.deal"))
SIX_AND_TWO = GUIDE.replace("S: 9H JH AH JD 7C QC JS KS", "S: 9H JH JD 7C QC JS + AH KS")
# These name cards by their rank alone, and not by who holds them.
OF_THE_RANKING = re.compile(r"would beat this card|From the top|trumps rank|ranks like")
# A player who had seen the earlier tricks would know these.
# A reason speaks of unseen cards wherever they may lie.
OF_WHAT_MAY_HAPPEN = re.compile(r"^After .*(partner|opponent).*(usually|often|sometimes)")
LEFT_IN_AN_ENDING = re.compile("hold these between them")


def contents_of(verdict):
    return Contents(verdict, speaker_of(verdict, "en"), None, analysis=False, budget=None)


@cache
def verdicts_of(name):
    return list(verdicts(split_texts(example(name))))


def with_one_hand(whole, seat):
    """The first deal, as one seat would have recorded it."""
    record, partial = whole.records[0], Verdict(whole.script)
    partial.rules = whole.rules
    partial.records = [Record(record.deal.as_seen_by(seat), record.statements, record.totals, dealer_known=True)]
    return partial


def seen_by(seat, deal, cards_played, has_kitty):
    seen, played = {*spread(deal.setup.hands[seat]), *deal.setup.turned[:1]}, 0
    swap = getattr(deal, "swap", None)
    seen |= {swap.joker, *([swap.drawn] if swap.seat == seat else [])} if swap else set(deal.setup.turned)
    if has_kitty and seat == deal.bidder:
        seen |= set(spread(deal.setup.kitty))
    for _, move in deal.log:
        if isinstance(move, Play):
            if (played := played + 1) > cards_played:
                break
            seen |= {move.card, *(spread(deal.bela_cards) if move.announces else ())}
        elif isinstance(move, Exchange) and move.verb == "swaps":
            seen.add(deal.seven)
        elif isinstance(move, Declare) or (isinstance(move, Exchange) and seat == deal.bidder):
            seen |= set(move.cards)
    return seen


def cards_shown(slide):
    frame = slide.frame
    piles = [*frame.hands, *frame.played, *(pile["cards"] for pile in (frame.centre, frame.raised) if pile)]
    piles += [*(frame.taps or ()), *(frame.values or ()), *(frame.ask or {}).get("cards", ())]
    piles += [name for note in slide.notes for words in note.words.values() for name in re.findall(r":(\w+):", words)]
    sentences = [slide.headline, *slide.noticed, *(said for part in slide.paragraphs for said in part.sentences)]
    located = (sentence for sentence in sentences if not OF_THE_RANKING.search(text(sentence)))
    located = (sentence for sentence in located if not LEFT_IN_AN_ENDING.search(text(sentence)))
    located = (sentence for sentence in located if not OF_WHAT_MAY_HAPPEN.search(text(sentence)))
    return {*cards_in(" ".join(piles)), *cards_in_words(located)}


@pytest.mark.parametrize("name", NAMES)
def test_no_seat_is_shown_a_card_that_it_has_not_seen(name):
    for shown in (shown for verdict in verdicts_of(name) for shown in contents_of(verdict).deals):
        deal = shown.record.deal
        for seat in deal.table.seats if deal.seen else ():
            slides, has_kitty = seen_from(shown.slides, seat), False
            for slide in slides:
                has_kitty |= slide.kind == "kitty"
                unseen = cards_shown(slide) - seen_by(seat, deal, slide.frame.cards_played, has_kitty)
                assert not unseen, (seat, text(slide.headline), [CARD_NAMES[card] for card in unseen])
            turns = sum(bool(slide.frame.ask and slide.frame.taps) for slide in slides)
            assert turns == sum(mover == seat and isinstance(move, Play) for mover, move in deal.log)


@pytest.mark.parametrize("name", [name for name in NAMES if "match" not in name])
def test_a_seat_is_told_of_each_card_just_what_it_would_be_if_no_other_hand_were_recorded(name, monkeypatch):
    monkeypatch.setattr(TableSpeaker, "vary", TableSpeaker.say)

    def told(verdict, seat):
        steps = (step for step in narrate(verdict, speaker_of(verdict, "en"))[0] if step.kind == "card")
        words = (
            step.explanation if step.private in (None, seat) else step.public for step in steps if step.seat != seat
        )
        return [text(*sentences) for sentences in words]

    whole = verdicts_of(name)[0]
    record = whole.records[0]
    for seat in record.deal.table.seats[:2] if record.deal.seen and record.deal.setup.leader is None else ():
        partial = with_one_hand(whole, seat)
        partial.records[0].asides = record.asides
        assert told(whole, seat) == told(partial, seat)


def test_anothers_question_and_counter_example_are_not_for_this_seat():
    def kinds(seat):
        return [kind for kind, _ in steps_in(embedded(script, seat=seat)) if kind in ("question", "mistake")]

    script = GUIDE.replace("W 10S", "ask: legal; not W QS; W 10S; ask: winner")
    assert (kinds(WEST), kinds(SOUTH)) == (["question", "mistake", "question"], ["question"])


def test_a_bid_that_is_too_low_is_a_counter_example_for_every_seat():
    assert all("What if West bid 7 hearts?" in embedded(example("bid-euchre"), seat=seat) for seat in range(4))


def test_the_best_card_with_open_hands_is_asked_of_no_seat():
    html = embedded(GUIDE.replace("S KS;", "ask: best; S KS;"), seat=SOUTH)
    assert "question" not in dict(steps_in(html))
    assert sum(frame.get("only_for") == SOUTH for frame in frames_of(html)) == 8


@pytest.mark.parametrize(
    ("note", "readers"),
    [
        ("A bold lead.", [NORTH, WEST, SOUTH, EAST]),
        ("The :JH: is high, as is usual.", [NORTH, WEST, SOUTH, EAST]),
        ("Mind the :as:.", [WEST]),
        ("Mind the AS.", [WEST]),
        ("Mind the 10♦.", [EAST]),
        ("Mind the Ten\n> of Hearts.", [NORTH]),
        ("Mind.\n> [hr] Pazi na :KS:.", [SOUTH]),
        ("Mind the :AS: and the :KS:.", []),
        ("[spoiler] West has the rest.", []),
        ("Mind.\n> [hr] [spojler] Pazi.", []),
        ("[spoiler except S] Three top trumps.", [SOUTH]),
        ("[Spoiler except south, W] Spades.", [WEST, SOUTH]),
        ("[spoiler except S] Mind the :AS:.", []),
        ("[spoiler](https://example.com) is a link.", [NORTH, WEST, SOUTH, EAST]),
    ],
)
def test_a_note_is_for_the_seats_that_have_seen_its_cards_unless_it_is_a_spoiler(note, readers):
    (shown,) = contents_of(verdict_of(GUIDE.replace("S JH; ", f"S JH\n> {note}\n"))).deals
    assert [seat for seat in range(4) if any(slide.notes for slide in seen_from(shown.slides, seat))] == readers


def test_the_tag_is_no_part_of_the_note():
    assert "<p>Three trumps.</p>" in embedded(GUIDE.replace("S hearts", "S hearts\n> [spoiler except S] Three trumps."))


def test_a_page_for_one_seat_has_no_word_of_the_other_hands():
    html = embedded(GUIDE_EXAMPLE, seat=SOUTH, tricks=range(1, 2), analysis=True)
    page = re.sub(r'"cards":\{.*?\}', "", html)
    assert not re.search(r'"(AS|QS|10S|AD|AC|KC|JC)\b|name="view"|data-do="analysis"', page)


def test_a_bela_player_calls_on_six_cards_and_then_picks_up_two():
    html = embedded(SIX_AND_TWO)
    (_, dealt), (_, call), (_, contract) = steps_in(html)[:3]
    hands = [frame["hands"][SOUTH].split() for frame in frames_of(html)[:3]]
    assert [(len(hand), hand.count("back"), "AH" in hand) for hand in hands] == [(8, 2, False)] * 2 + [(8, 0, True)]
    assert "holds 2 trumps: J♥ 9♥." in call
    assert ["picks up" in words for words in (dealt, call, contract)] == [False, False, True]
    assert re.search(r"J♦ \+ K♠ A♥", re.sub("<[^>]*>", "", html))


def test_no_card_shows_while_the_bids_are_blind():
    html = embedded(example("back-alley-blind"))
    frames = [frame for frame in frames_of(html) if frame.get("step")]
    contract = [kind for kind, _ in steps_in(html)].index("contract")
    assert {hand for frame in frames[:contract] for hand in frame["hands"]} == {" ".join(["back"] * 7)}
    assert "back" not in " ".join(frames[contract]["hands"])
    assert html.index("The bids are in") < html.index('class="rp-hands"')


@pytest.mark.parametrize("name", [name for name in NAMES if "match" not in name])
def test_a_deal_with_one_hand_recorded_is_drawn_and_played_from_that_seat(name):
    whole = verdicts_of(name)[0]
    deal = whole.records[0].deal
    for seat in deal.table.seats[:2] if deal.seen and deal.setup.leader is None else ():
        (shown,) = contents_of(with_one_hand(whole, seat)).deals
        for slide in shown.slides:
            assert cards_shown(slide) <= seen_by(seat, deal, slide.frame.cards_played, has_kitty=True)
            assert not slide.frame.taps or slide.frame.turn == seat
        turns = sum(slide.kind == "prompt" for slide in shown.slides)
        assert turns == sum(mover == seat and isinstance(move, Play) for mover, move in deal.log)
