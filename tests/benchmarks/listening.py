"""How true the judge's figures are: ``python -m tests.benchmarks.listening GAME DEALS [INFERENCE]``.

Deals are bid by our strong players, and again by the course's rule, and beginners play them. At each role's first card,
and at its card in the middle trick, the figures stated for the card that is played are set against what that card is
worth as the cards really lie. Over many deals the two should agree. Exits with 1 if a bar is missed.

``python -m tests.benchmarks.listening leads DEALS`` judges first leads in Bela, and then judges them again in just
those layouts in which the course's rule makes the same calls.
"""

import sys
from collections import defaultdict
from itertools import count, islice
from random import Random
from statistics import fmean

from replay.analysis.judge import FULL, Effort, Position, judge_at
from replay.analysis.judge.cards import CardTrials
from replay.analysis.judge.trials import Solving
from replay.analysis.players import player_for
from replay.analysis.solver import DEFAULT_BUDGET
from replay.core.cards import gather, spread
from replay.core.deal import Phase
from replay.core.dealing import shuffled, shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Play
from replay.core.versions import resolve
from tests.benchmarks.bidding import bid, mean_and_error, ours
from tests.support.bidders import by_the_course

# Few layouts are enough for one figure, since it is the average over many deals that is measured.
_FEW = Effort(4, DEFAULT_BUDGET)
_BARS = {"points": 5, "tricks": 0.3}


def deals_bid_by(bidder, rules):
    rng = Random(2)
    deals = (bid(rules, shuffled_setup(rules, rng, parted=True), (bidder, bidder)) for _ in count())
    return (deal for deal in deals if deal.play)


def real_results(view, layouts):
    trials = CardTrials(view)
    return [dict(zip(trials.moves, row, strict=True)) for row in trials.solved(layouts, Solving(DEFAULT_BUDGET))]


def misses(deal, listens):
    """For each role and moment: the stated mean and chance, each less the real one."""
    caller, player = deal.turn if deal.bidder is None else deal.bidder, player_for(deal.rules)
    moments = {deal.setup.size // 2: "mid-deal", 0: "first card"}
    while deal.phase is Phase.PLAY and len(deal.tricks) <= max(moments):
        seat, move = deal.turn, Play(player.card(deal))
        if len(deal.tricks) in moments:
            judge = judge_at(Position.of(deal, listens=listens))
            stated = judge.appraise(_FEW).choices[move]
            real = real_results(judge.view, [[0 if it == seat else deal.hands[it] for it in deal.table.seats]])[0][move]
            role = "caller" if seat == caller else "partner" if seat in deal.sides.team_of(caller) else "defender"
            yield (moments[len(deal.tricks)], role), stated.mean.value - real.taken, stated.makes.value - real.made
        deal.make(seat, move)


def calibrate(game, deals, inference="club"):
    rules, is_missed = resolve(game), False
    for name, bidder in {"our players": ours("strong"), "the course": by_the_course}.items():
        found = defaultdict(list)
        for deal in islice(deals_bid_by(bidder, rules), int(deals)):
            for key, *miss in misses(deal, inference != "none"):
                found[key].append(miss)
        for (moment, role), own in sorted(found.items()):
            (mean, error), (chance, doubt) = map(mean_and_error, zip(*own, strict=True))
            print(f"{name}, {moment}, {role}: mean {mean:+.2f} ± {error:.2f}, chance {chance:+.1%} ± {doubt:.1%}")
            is_missed |= abs(mean) > _BARS[rules.unit] or abs(chance) > 0.06
    return is_missed


def layouts_called_alike(deal, rng):
    """Shuffles of the other hands, kept only if the course's rule makes the same calls with them."""
    seat, setup = deal.turn, deal.setup
    others = [it for it in deal.table.seats if it != seat]
    while True:
        pack, hands, picked_up = shuffled(rng, spread(deal.rules.pack & ~deal.hands[seat])), {}, {}
        for place, other in enumerate(others):
            own = pack[8 * place : 8 * place + 8]
            hands[other], picked_up[other] = gather(own), gather(own[6:])
        dealt = [
            tuple(it.get(n, was[n]) for n in range(4))
            for it, was in ((hands, setup.hands), (picked_up, setup.picked_up))
        ]
        again = new_deal(deal.rules, setup._replace(hands=dealt[0], picked_up=dealt[1]))
        if all(by_the_course(again) == call and not again.make(mover, call) for mover, call in deal.log):
            yield [hands.get(it, 0) for it in range(4)]


def leads(deals, inference="club"):
    rng, losses, is_wrong = Random(3), [], []
    for deal in islice(deals_bid_by(by_the_course, resolve("bela")), int(deals)):
        judge = judge_at(Position.of(deal, listens=inference != "none"))
        stated, real = (
            judge.appraise(FULL),
            real_results(judge.view, list(islice(layouts_called_alike(deal, rng), 1000))),
        )
        # The best card is chosen on one half and its gain measured on the other, so that luck can't flatter it.
        halves = real[::2], real[1::2]
        tops = [max(stated.moves, key=lambda move: sum(row[move].margin for row in half)) for half in halves]
        gaps = {
            move: [
                row[top].margin - row[move].margin for top, half in zip(tops, halves[::-1], strict=True) for row in half
            ]
            for move in stated.moves
        }
        losses.append(fmean(gaps[stated.best]))
        sound = (mean_and_error(gaps[move]) for move, it in stated.choices.items() if it.sound)
        is_wrong += [loss - error > stated.tolerance for loss, error in sound]
    print("the top card loses {:.2f} ± {:.2f}".format(*mean_and_error(losses)))
    print(f"of {len(is_wrong)} sound cards, {fmean(is_wrong):.1%} are clearly unsound")
    return fmean(losses) > 1.5 or fmean(is_wrong) > 0.1


if __name__ == "__main__":
    sys.exit(leads(*sys.argv[2:]) if sys.argv[1] == "leads" else calibrate(*sys.argv[1:]))
