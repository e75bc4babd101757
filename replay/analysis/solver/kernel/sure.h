// What a side is sure to win, without any search. It is taken for granted that a plain suit may always be led, and
// that a player who can follow suit must. In a game for tricks, nothing counts further than `enough`, so that as few
// ranks as possible matter.
#pragma once

#include "memory.h"

// The tricks that the best hand of a side takes with its trumps, however the play goes.
static inline Bound trump_tricks(const Start *start, int side, int enough) {
    Bound sure = {0};
    for (int seat = 0; seat < game.seats; seat++) {
        Cards own = hands[seat] & pack.trumps, theirs = start->left & pack.trumps & ~side_cards[seat];
        if (game.side_of[seat] != side || count(own) <= sure.value) continue;
        // Each of their trumps can capture one of this hand's at most.
        if (count(own) - count(theirs) > sure.value) sure = (Bound){count(own) - count(theirs), 0};
        for (int won = 0, lost = 0; own && sure.value < enough; own ^= only(highest(own))) {
            Cards as_high = pack.as_high[highest(own)];
            if (count(theirs & as_high) > lost) lost++;
            else if (++won > sure.value) sure = (Bound){won, as_high};
        }
    }
    return sure;
}

// The points in the trumps that each side brings home, however the play goes.
static inline void trump_points(const Start *start, int sure[2]) {
    // For each hand, how many of its trumps the opponents' higher ones have captured.
    uint64_t captors = 0;
    for (Cards trumps = start->left & pack.trumps; trumps; trumps ^= only(highest(trumps))) {
        Card card = highest(trumps);
        int owner = pack.owner[card];
        int lost = captors >> 8 * owner & 255;
        bool is_lost = count(start->left & pack.as_high[card] & ~side_cards[owner]) > lost;
        captors += (uint64_t)is_lost << 8 * owner;
        sure[game.side_of[owner]] += is_lost ? 0 : pack.least_points[card];
    }
}

// How many rounds of a suit a seat wins by leading it from the top, up to `most`.
static inline int top_rounds(int seat, Cards suit, int most, Cards *mattered) {
    Cards own = hands[seat] & suit, others = suit ^ own;
    Cards tops = others ? own & pack.as_high[highest(others)] : own;
    if (!tops) return 0;
    int contested = 0;
    for (int other = next_seat[seat]; other != seat; other = next_seat[other])
        contested = max(contested, count(hands[other] & suit));
    int rounds = min(count(tops) >= contested ? count(own) : count(tops), most);
    if (per_trick && min(rounds, contested) > 0) {
        for (int spare = count(tops) - min(rounds, contested); spare > 0; spare--) tops &= tops - 1;
        *mattered |= pack.as_high[lowest(tops)];
    }
    return rounds;
}

// How many rounds of a plain suit are safe from a ruff, once so many rounds of trumps have been drawn.
static inline int safe_rounds(int seat, Cards suit, int drawn) {
    int rounds = MOST_IN_HAND;
    if (!pack.trumps) return rounds;
    for (int other = next_seat[seat]; other != seat; other = next_seat[other])
        if (count(hands[other] & pack.trumps) > drawn) rounds = min(rounds, count(hands[other] & suit));
    return rounds;
}

static inline int rounds_of_trumps(const Start *start, int seat, int most, Cards *mattered) {
    bool may_lead = start->openers >> seat & 1 && game.lead_bar != LIFTED_BY_OWN_RUN;
    return may_lead ? top_rounds(seat, start->left & pack.trumps, most, mattered) : 0;
}

// The side's tricks if a seat that has the lead cashes its top cards, trumps first. `trumps` are its sure ones.
static inline Bound cash_tricks(const Start *start, int seat, Bound trumps, int enough) {
    Bound sure = {0};
    int drawn = sure.value = rounds_of_trumps(start, seat, enough, &sure.mattered);
    if (trumps.value > drawn) sure = (Bound){trumps.value, sure.mattered | trumps.mattered};
    for (Cards plain = hands[seat] & ~pack.trumps; plain && sure.value < enough;) {
        Cards suit = start->left & pack.suit[lowest(plain)];
        plain &= ~suit;
        if (hands[seat] & pack.as_high[highest(suit)])
            sure.value += top_rounds(seat, suit, min(safe_rounds(seat, suit, drawn), enough - sure.value), &sure.mattered);
    }
    return sure;
}

// The same, if the leader first puts a partner on lead.
static inline Bound cross_and_cash(const Start *start, Bound trumps, int enough) {
    int leader = start->leader;
    Seats tried = 1 << leader;
    for (Cards leads = legal_leads(start); leads; leads &= ~pack.suit[lowest(leads)]) {
        Cards suit = start->left & pack.suit[lowest(leads)];
        Card entry = highest(suit);
        int partner = pack.owner[entry];
        if (tried >> partner & 1 || !same_side(partner, leader)) continue;
        if (suit & pack.as_high[entry] & ~hands[partner] || suit & pack.telling) continue;
        if (!(suit & pack.trumps) && !safe_rounds(partner, suit, 0)) continue;
        tried |= 1 << partner;
        Bound sure = cash_tricks(start, partner, trumps, enough);
        if (sure.value >= enough) return (Bound){sure.value, sure.mattered | pack.as_high[entry]};
    }
    return (Bound){0};
}

// The least that so many of these cards, all of one suit, are worth.
static inline int cheapest(Cards cards, int many) {
    int points = 0;
    for (; cards && many--; cards &= cards - 1) points += pack.least_points[lowest(cards)];
    return points;
}

// The points that the leader wins by cashing, apart from the side's own trumps.
static inline int cash_points(const Start *start) {
    int leader = start->leader, points = 0;
    Cards unused;
    int drawn = rounds_of_trumps(start, leader, MOST_IN_HAND, &unused), tricks = drawn;
    for (int other = next_seat[leader]; drawn && other != leader; other = next_seat[other])
        if (!same_side(other, leader)) points += cheapest(hands[other] & pack.trumps, drawn);
    for (Cards plain = hands[leader] & ~pack.trumps; plain;) {
        Cards suit = start->left & pack.suit[lowest(plain)], own = plain & suit;
        plain ^= own;
        if (!(own & only(highest(suit)))) continue;
        int rounds = top_rounds(leader, suit, safe_rounds(leader, suit, drawn), &unused);
        tricks += rounds;
        for (int other = next_seat[leader]; other != leader; other = next_seat[other])
            points += cheapest(hands[other] & suit, rounds);
        for (; rounds--; own ^= only(highest(own))) points += pack.points[highest(own)];
    }
    return tricks == count(hands[leader]) ? start->stake : points;
}

// Settles whether the leader's side gets `need`, if what is sure is enough to tell.
static inline bool foresee(const Start *start, int need, Bound *bound) {
    int side = game.side_of[start->leader], stake = start->stake;
    if (start->sweepers) return false;
    if (!per_trick) {
        int sure[2] = {0};
        trump_points(start, sure);
        *bound = (Bound){stake - sure[!side], pack.all};
        if (bound->value < need) return true;
        bound->value = min(sure[side] + cash_points(start), stake);
        return bound->value >= need;
    }
    Bound trumps = {0};
    if (start->left & pack.trumps) {
        *bound = trump_tricks(start, !side, stake - need + 1);
        bound->value = stake - bound->value;
        if (bound->value < need) return true;
        *bound = trumps = trump_tricks(start, side, need);
        if (bound->value >= need) return true;
    }
    *bound = cash_tricks(start, start->leader, trumps, need);
    if (bound->value < need) *bound = cross_and_cash(start, trumps, need);
    return bound->value >= need;
}
