// A trick: what may be played to it, who wins it, and how the cards lie for the next.
#pragma once

#include "cards.h"

// Three bits say who holds a card, and the fourth that it has the same face as the card below it.
enum { OWNER_BITS = 3, LIE_BITS = 4 };

// How things stand when a trick is led.
typedef struct {
    Cards left;
    // The cards left, closed up so that only their order shows. Positions that lie alike play alike.
    uint64_t lie[LIE_BITS];
    // A hash of how long each hand is in each suit, and of how many cards are left in each stretch.
    uint64_t shape;
    int leader;
    // Who may lead trumps.
    Seats openers;
    // If not 0, the play is for a sweep, and ends when anyone else wins a trick.
    Seats sweepers;
    // All that is still to be won.
    int stake;
} Start;

typedef struct {
    const Start *start;
    // The cards that are still in the hands.
    Cards left;
    int turn, winner;
    Card led, winning;
    // What the trick is worth so far.
    int pot;
} Trick;

static int per_trick, last_trick;
static int next_seat[MOST_SEATS];
// For each seat, the cards that its side had when they were numbered.
static Cards side_cards[MOST_SEATS];
static uint64_t shape_of[MOST_CARDS];

static inline bool same_side(int one, int other) { return game.side_of[one] == game.side_of[other]; }

// The start of the first trick. In the play for a sweep nothing counts but to win the last trick.
static Start first_start(int leader, Seats openers, Seats sweepers) {
    per_trick = sweepers ? 0 : game.per_trick;
    last_trick = sweepers ? 1 : game.last_trick;
    Start start = {.left = pack.all, .leader = leader, .openers = openers, .sweepers = sweepers};
    start.stake = per_trick * pack.size / game.seats + last_trick;
    for (int seat = 0; seat < game.seats; seat++) {
        next_seat[seat] = (seat + 1) % game.seats;
        side_cards[seat] = 0;
    }
    for (Card card = 0; card < pack.size; card++) {
        int face = pack.face[card], owner = pack.owner[card];
        uint64_t suit = game.suit_of[face] + 1;
        pack.points[card] = sweepers ? 0 : game.points[face];
        shape_of[card] = scramble(suit << 40 | owner) + scramble(suit << 48 | game.stretch[face]);
        start.stake += pack.points[card];
        start.shape += shape_of[card];
        for (int bit = 0; bit < OWNER_BITS; bit++) start.lie[bit] |= (uint64_t)(owner >> bit & 1) << card;
        if (card && face == pack.face[card - 1]) start.lie[OWNER_BITS] |= only(card);
        for (int seat = 0; seat < game.seats; seat++)
            if (same_side(seat, owner)) side_cards[seat] |= only(card);
    }
    return start;
}

static inline Trick empty_trick(const Start *start) {
    return (Trick){.start = start, .left = start->left, .turn = start->leader, .pot = per_trick};
}

static inline bool is_empty(const Trick *trick) { return trick->left == trick->start->left; }

static inline Cards legal_leads(const Start *start) {
    Cards hand = hands[start->leader];
    bool may_lead_trumps = start->openers >> start->leader & 1 || !(hand & ~pack.trumps);
    return may_lead_trumps ? hand : hand & (~pack.trumps | pack.exempt);
}

static inline Cards legal_replies(int seat, int leader, Card led, Card winning) {
    const Cards *tier = &pack.tiers[game.first_tier[same_side(seat, leader)][pack.face[led]][pack.face[winning]]];
    while (!(hands[seat] & *tier)) tier++;
    return hands[seat] & *tier;
}

static inline Cards legal_cards(const Trick *trick) {
    if (is_empty(trick)) return legal_leads(trick->start);
    return legal_replies(trick->turn, trick->start->leader, trick->led, trick->winning);
}

// The trick with one more card on it. Taking the card from its hand is left to the caller.
static inline Trick with_card(const Trick *before, Card card) {
    Trick trick = *before;
    if (is_empty(before)) trick.led = card;
    if (is_empty(before) || pack.beaters[trick.winning] & only(card)) trick.winner = trick.turn, trick.winning = card;
    trick.left ^= only(card);
    trick.pot += pack.points[card];
    trick.turn = next_seat[trick.turn];
    return trick;
}

static inline Seats openers_after(const Trick *trick) {
    const Start *start = trick->start;
    if (game.lead_bar != LIFTED_BY_OWN_RUN) return pack.trumps & only(trick->winning) ? -1 : start->openers;
    bool was_open = pack.exempt & only(trick->led) || start->openers >> start->leader & 1;
    bool runs_on = was_open && pack.trumps & only(trick->led) && trick->winner == start->leader;
    return runs_on ? 1 << start->leader : 0;
}

// The start of the trick after this full one.
static inline Start next_start(const Trick *trick) {
    Start next = *trick->start;
    for (Cards played = next.left ^ trick->left; played; played &= played - 1) {
        Card card = lowest(played);
        uint64_t place = only(count(trick->left & (only(card) - 1))), below = place - 1;
        // The card above this one stays a copy of the card below it only if all three were alike.
        next.lie[OWNER_BITS] &= ~((~next.lie[OWNER_BITS] & place) << 1);
        for (int bit = 0; bit < LIE_BITS; bit++) next.lie[bit] = (next.lie[bit] & below) | (next.lie[bit] >> 1 & ~below);
        next.shape -= shape_of[card];
    }
    next.left = trick->left;
    next.leader = trick->winner;
    next.openers = openers_after(trick);
    next.sweepers &= game.column_of[trick->winner];
    next.stake -= trick->pot;
    return next;
}
