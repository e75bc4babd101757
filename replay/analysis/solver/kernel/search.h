// Alpha-beta with a null window. Each function is asked whether a side gets `need` from the trick on the table and
// those to come, and answers with a bound: a floor if it is `need` or more, and otherwise a ceiling.
#pragma once

#include "ordering.h"
#include "sure.h"

// A node is a turn to play. Once this is below 0 the bounds mean nothing, and none is remembered.
static int nodes_left;

static Bound lead(const Start *start, int need);
static Bound follow(const Trick *trick, int need);

// The need and the bound as the other side sees them.
static inline int their_need(int need, int stake) { return stake - need + 1; }
static inline Bound their_bound(Bound bound, int stake) { return (Bound){stake - bound.value, bound.mattered}; }

// The winning card's rank mattered if it had to beat another of its suit.
static inline Cards decided_by(Card winning, Cards played) {
    return (played ^ only(winning)) & pack.suit[winning] ? pack.as_high[winning] : 0;
}

// For the side that won this full trick.
static inline Bound gather(const Trick *trick, int need) {
    const Start *start = trick->start;
    Bound bound = {trick->pot, 0};
    if (start->sweepers && !(start->sweepers >> trick->winner & 1)) {
        bound.value = same_side(trick->winner, lowest(start->sweepers)) ? 0 : start->stake;
    } else if (!trick->left) {
        bound.value = start->stake;
    } else if (need > trick->pot) {
        Start next = next_start(trick);
        bound = lead(&next, need - trick->pot);
        bound.value += trick->pot;
    }
    bound.mattered |= decided_by(trick->winning, start->left ^ trick->left);
    return bound;
}

// For the side in turn, if it plays this card.
static inline __attribute__((always_inline)) Bound try_card(const Trick *before, Card card, int need) {
    int seat = before->turn, stake = before->start->stake;
    Trick trick = with_card(before, card);
    bool is_full = trick.turn == trick.start->leader, ours = same_side(seat, is_full ? trick.winner : trick.turn);
    if (!ours) need = their_need(need, stake);
    hands[seat] ^= only(card);
    Bound bound = is_full ? gather(&trick, need) : follow(&trick, need);
    hands[seat] ^= only(card);
    return ours ? bound : their_bound(bound, stake);
}

// For the side in turn, with its best card.
static inline __attribute__((always_inline)) Bound choose(const Trick *trick, int need) {
    nodes_left--;
    Cards legal = legal_cards(trick);
    uint32_t situation = situation_of(trick);
    Hint *hint = &hints[situation >> 8];
    Option options[MOST_IN_HAND];
    int size = 0;
    Bound best = {0, pack.telling};
    for (Cards untried = legal; untried;) {
        Card card = lowest(untried);
        if (untried != only(card)) {
            if (untried == legal && hint->check == (uint8_t)situation && legal & only(hint->card)) {
                card = hint->card;
            } else {
                do {
                    if (!size) size = weighed_options(trick, untried, options);
                    card = take_best(options, size--);
                } while (!(untried & only(card)));
            }
        }
        Bound bound = try_card(trick, card, need);
        bound.mattered |= pack.telling;
        if (bound.value >= need) {
            if (legal != only(card)) *hint = (Hint){situation, card};
            return bound;
        }
        best = (Bound){max(best.value, bound.value), best.mattered | bound.mattered};
        untried ^= only(card);
        // If this card's rank didn't matter, the other small cards of its suit do no better.
        if (!(bound.mattered & only(card))) untried &= ~pack.suit[card] | bound.mattered;
        // Its neighbours in a run do better by no more than the difference in level, for as long as the run is unbroken.
        if (!(untried & pack.suit[card])) continue;
        for (Cards run = run_of(trick, card) & untried; run; run &= run - 1) {
            Card neighbour = lowest(run);
            int at_most = bound.value + __builtin_abs(pack.level[neighbour] - pack.level[card]);
            if (at_most >= need) continue;
            untried ^= only(neighbour);
            best = (Bound){max(best.value, at_most), best.mattered | pack.as_high[min(card, neighbour)]};
        }
    }
    return best;
}

static Bound follow(const Trick *trick, int need) {
    __builtin_assume(trick->left != trick->start->left);
    return choose(trick, need);
}

// For the leader's side.
static Bound lead(const Start *start, int need) {
    Bound bound = {0};
    if (nodes_left < 0 || foresee(start, need, &bound)) return bound;
    uint64_t key = key_of(start);
    if (recall(start, key, need, &bound)) return bound;
    Trick trick = empty_trick(start);
    bound = choose(&trick, need);
    if (nodes_left >= 0) remember(start, key, need, bound);
    return bound;
}
