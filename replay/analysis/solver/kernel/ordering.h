// The cards worth trying at a turn, and which to try first. A bad guess here costs time, but never exactness.
#pragma once

#include "trick.h"
#include "weights.h"

typedef struct {
    int promise;
    Card card;
} Option;

// A card's run is those of its suit and hand that no rival parts from it. On the table only the winning card is a rival.
static inline Cards run_of(const Trick *trick, Card card) {
    Cards hand = hands[trick->turn], run = pack.suit[card], copies = pack.as_high[card] & ~pack.beaters[card];
    Cards rivals = run & ((trick->left & ~hand) | (is_empty(trick) ? 0 : only(trick->winning)));
    Cards above = rivals & pack.as_high[card], below = rivals & ~pack.beaters[card];
    if (above) run &= ~pack.as_high[lowest(above)];
    if (below) run &= pack.beaters[highest(below)];
    return hand & (run | copies);
}

// Lists the cards, but only the lowest of those in a run that are on one level. Returns how many there are.
static inline int list_options(const Trick *trick, Cards cards, Option *options) {
    Cards rivals = (trick->left & ~hands[trick->turn]) | (is_empty(trick) ? 0 : only(trick->winning));
    int size = 0;
    while (cards) {
        Card card = lowest(cards);
        Cards above = rivals & pack.as_high[card];
        options[size++].card = card;
        cards &= ~(pack.alike[card] & ((above & -above) - 1)) & ~only(card);
    }
    return size;
}

// The strongest card that a hand can put on a trick, as a mask. Of two such masks the greater wins, copies aside.
static inline Cards strongest(Cards hand, Cards suit) {
    Cards cards = hand & suit ? hand & suit : hand & pack.trumps;
    return cards ? only(highest(cards)) : 0;
}

// How many cards of the other hands a card is above, in its suit.
static inline int height_of(const Trick *trick, Card card) {
    return count(trick->left & pack.suit[card] & ~hands[trick->turn] & (only(card) - 1));
}

static inline void weigh_leads(const Trick *trick, Option *options, int size) {
    int leader = trick->turn;
    for (Option *option = options, *end = options + size; option < end;) {
        Cards suit = trick->left & pack.suit[option->card], own = hands[leader] & suit;
        Cards foe = 0, partner = 0, last_foe = 0;
        int for_suit = 0;
        for (int seat = next_seat[leader]; seat != leader; seat = next_seat[seat]) {
            Cards best = strongest(hands[seat], suit);
            int length = count(hands[seat] & suit);
            if (same_side(seat, leader)) {
                partner = best > partner ? best : partner;
                for_suit += PARTNER_LENGTH * length;
            } else {
                foe = best > foe ? best : foe;
                last_foe = best;
                for_suit += length ? FOE_LENGTH * length + FOE_SINGLETON * (length == 1) : best ? FOE_RUFFS : FOE_DISCARDS;
            }
        }
        if (suit & pack.trumps) for_suit += TRUMP_LEAD;
        if (partner > foe) for_suit += partner & suit ? PARTNER_WINS : PARTNER_RUFFS;
        else if (foe & suit && foe > own && partner > last_foe) for_suit += FINESSE;
        if (count(suit & -only(highest(suit & side_cards[leader]))) > 2) for_suit += TOP_TWO_THEIRS;

        for (; option < end && suit & only(option->card); option++) {
            Card card = option->card;
            bool wins = !(pack.beaters[card] & foe);
            int promise = for_suit + (wins || partner > foe ? LEAD_POINTS_WON : LEAD_POINTS_LOST) * pack.points[card];
            if (wins) promise += partner > foe ? CASH + CASH_PARTNERS_TRICK : CASH;
            if (wins || partner <= foe) promise += LEAD_HEIGHT * height_of(trick, card);
            Cards higher = suit & pack.beaters[card];
            if (!wins && partner <= foe && higher & -higher & own) promise += SEQUENCE;
            option->promise = promise;
        }
    }
}

static inline int weigh_discard(const Trick *trick, Card card) {
    Cards hand = hands[trick->turn], own = hand & pack.suit[card];
    Cards theirs = trick->left & pack.suit[card] & ~side_cards[trick->turn];
    int length = count(own), above = count(theirs & pack.beaters[highest(own)]);
    return DISCARD_HEIGHT * height_of(trick, card) + DISCARD_LENGTH * length +
           DISCARD_WINNER * !(theirs & pack.beaters[card]) + DISCARD_GUARD * (above > 0 && above + 1 == length) +
           DISCARD_SINGLETON * (length == 1 && hand & pack.trumps);
}

static inline void weigh_replies(const Trick *trick, Option *options, int size) {
    // The best that those who are still to play can do, and the cards of the suit led in that opponent's hand.
    Cards led = pack.suit[trick->led], foe = 0, partner = 0, foe_holds = 0;
    for (int seat = next_seat[trick->turn]; seat != trick->start->leader; seat = next_seat[seat]) {
        Cards best = strongest(hands[seat], led);
        if (same_side(seat, trick->turn)) partner = best > partner ? best : partner;
        else if (best > foe) foe = best, foe_holds = hands[seat] & led;
    }
    Cards beaters = pack.beaters[trick->winning];
    bool partner_takes = (same_side(trick->winner, trick->turn) && !(beaters & foe)) || (partner > foe && partner & beaters);
    for (Option *option = options; option < options + size; option++) {
        Card card = option->card;
        bool beats = beaters & only(card), takes = beats && !partner_takes && !(pack.beaters[card] & foe);
        int promise = (partner_takes ? POINTS_TO_PARTNER : takes ? POINTS_TAKEN : POINTS_TO_FOE) * pack.points[card];
        if (takes) promise += TAKE;
        else if (beats && !partner_takes && foe_holds & (only(card) - 1)) promise += FORCE;
        if (led & only(card)) promise += FOLLOW_HEIGHT * height_of(trick, card);
        else if (pack.trumps & only(card)) promise += FOLLOW_HEIGHT * height_of(trick, card) + NEEDLESS_RUFF * !takes;
        else promise += weigh_discard(trick, card);
        option->promise = promise;
    }
}

static inline int weighed_options(const Trick *trick, Cards cards, Option *options) {
    int size = list_options(trick, cards, options);
    if (size > 1 && is_empty(trick)) weigh_leads(trick, options, size);
    else if (size > 1) weigh_replies(trick, options, size);
    return size;
}

// Takes the most promising card out of the list.
static inline Card take_best(Option *options, int size) {
    Option *best = options;
    for (Option *option = options + 1; option < options + size; option++)
        if (option->promise > best->promise) best = option;
    Card card = best->card;
    *best = options[size - 1];
    return card;
}

// The card that last settled the question for a hand facing a trick. It is tried first the next time.
typedef struct {
    uint8_t check, card;
} Hint;

enum { HINT_BITS = 14 };
static Hint hints[1 << HINT_BITS];

// A hash, of which the lowest byte is the check and the rest is the hint's index.
static inline uint32_t situation_of(const Trick *trick) {
    int facing = is_empty(trick) ? 0 : 1 + trick->winning + 64 * (trick->start->leader + 8 * lowest(pack.suit[trick->led]));
    return (hands[trick->turn] * 0x9e3779b97f4a7c15 + facing) * 0xd6e8feb86659fd93 >> (64 - 8 - HINT_BITS);
}
