// The cards of one position. They are numbered in the order of game.faces, so that a hand is one machine word.
#pragma once

#include "game.h"

enum { MOST_CARDS = 64, MOST_IN_HAND = 32 };
// A difference in level that no result can make up for.
enum { UNLIKE = 1 << 24 };

typedef int Card;
typedef uint64_t Cards;

static inline Cards only(Card card) { return (Cards)1 << card; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline Card lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline Card highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline int min(int one, int other) { return one < other ? one : other; }
static inline int max(int one, int other) { return one > other ? one : other; }

// Mixes the bits of a number, for use in a key.
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93;
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93;
    return bits ^ bits >> 32;
}

static struct {
    int size;
    // A hash of the faces.
    uint64_t digest;
    uint8_t face[MOST_CARDS], owner[MOST_CARDS];
    int points[MOST_CARDS];
    // If two neighbours in a suit change places, the result changes by no more than the difference of their levels.
    int level[MOST_CARDS];
    // The fewest points of any card of its suit that is as high.
    int least_points[MOST_CARDS];
    // For each card: its suit, the cards of its suit that are at least as high, and those that take a trick from it.
    Cards suit[MOST_CARDS], as_high[MOST_CARDS], beaters[MOST_CARDS];
    // And the cards of its suit that are on its level.
    Cards alike[MOST_CARDS];
    Cards all, trumps, exempt, telling;
    Cards tiers[MOST_TIERS];
} pack;

// The search takes cards out of these, and puts them back.
static Cards hands[MOST_SEATS];

static Cards cards_with(Faces faces) {
    Cards cards = 0;
    for (Card card = 0; card < pack.size; card++) cards |= (faces >> pack.face[card] & 1) << card;
    return cards;
}

// Numbers the cards, given how many of each face each seat has. False if there are too many.
static bool number_cards(const uint8_t held[FACES][MOST_SEATS]) {
    pack.size = pack.digest = 0;
    for (int seat = 0; seat < game.seats; seat++) hands[seat] = 0;
    for (int place = 0; place < game.face_count; place++) {
        int face = game.faces[place];
        for (int seat = 0; seat < game.seats; seat++) {
            for (int copy = 0; copy < held[face][seat]; copy++) {
                if (pack.size == MOST_CARDS) return false;
                Card card = pack.size++;
                pack.face[card] = face;
                pack.digest = scramble(pack.digest + face + 1);
                pack.owner[card] = seat;
                pack.level[card] = game.stretch[face] * UNLIKE + game.points[face];
                hands[seat] |= only(card);
            }
        }
    }
    pack.all = cards_with(-1);
    pack.trumps = cards_with(game.trumps);
    pack.exempt = cards_with(game.exempt);
    for (int tier = 0; tier < game.tier_count; tier++) pack.tiers[tier] = cards_with(game.tiers[tier]);

    Cards suits[MOST_SUITS] = {0};
    for (Card card = 0; card < pack.size; card++) suits[game.suit_of[pack.face[card]]] |= only(card);
    pack.telling = 0;
    for (Card card = 0; card < pack.size; card++) {
        int face = pack.face[card];
        Cards suit = suits[game.suit_of[face]], copies = cards_with((Faces)1 << face);
        pack.suit[card] = suit;
        pack.as_high[card] = suit & -only(lowest(copies));
        pack.beaters[card] = (pack.as_high[card] & ~copies) | (pack.trumps & ~suit);
        if (game.telling >> face & 1) pack.telling |= pack.as_high[card];
        pack.least_points[card] = game.points[face];
        pack.alike[card] = 0;
        for (Cards others = suit; others; others &= others - 1) {
            Card other = lowest(others);
            if (other > card) pack.least_points[card] = min(pack.least_points[card], game.points[pack.face[other]]);
            if (pack.level[other] == pack.level[card]) pack.alike[card] |= only(other);
        }
    }
    return true;
}
