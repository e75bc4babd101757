// What the search has proved about the starts of tricks. One note serves many positions, in one of two ways.
#pragma once

#include "pages.h"
#include "trick.h"

// A bound on what a side gets. It holds however the cards that are not in `mattered` are exchanged within their suits.
typedef struct {
    int value;
    Cards mattered;
} Bound;

static inline uint64_t key_of(const Start *start) {
    uint64_t key = start->shape + (start->leader | (start->openers & 255) << 8 | start->sweepers << 16);
    for (int bit = 0; !game.per_trick && bit < LIE_BITS; bit++) key = scramble(key) + start->lie[bit];
    return scramble(key);
}

// In a game for tricks, a proof seldom depends on the small cards. So it serves every position of the same shape in
// which the ranks that mattered lie the same way. This is Ginsberg's partition search, which DDS also uses.

// The leader's side gets from `floor` to `ceiling` if the `places` lie like this.
typedef struct {
    uint64_t places, lie[LIE_BITS];
    int floor, ceiling;
} RankNote;

static inline bool lie_alike(const uint64_t one[], const uint64_t other[], uint64_t places) {
    uint64_t differences = 0;
    for (int bit = 0; bit < LIE_BITS; bit++) differences |= one[bit] ^ other[bit];
    return !(differences & places);
}

// The places in the lie of the cards that mattered, which are the top few of each suit.
static inline uint64_t places_of(Cards mattered, Cards left) {
    uint64_t places = 0;
    for (mattered &= left; mattered; mattered &= ~pack.suit[lowest(mattered)]) {
        Card card = lowest(mattered);
        uint64_t top_few = ~(uint64_t)0 >> (64 - count(left & pack.suit[card] & -only(card)));
        places |= top_few << count(left & (only(card) - 1));
    }
    return places;
}

static inline Cards cards_at(uint64_t places, Cards left) {
    Cards cards = 0;
    while (places) {
        Cards suit = left & pack.suit[lowest(left)];
        int length = count(suit), small = lowest(places);
        left ^= suit;
        places = places >> (length - 1) >> 1;
        if (small >= length) continue;
        while (small--) suit &= suit - 1;
        cards |= pack.as_high[lowest(suit)];
    }
    return cards;
}

static inline bool recall_ranks(const Start *start, const Page *page, int need, Bound *bound) {
    RankNote *first = page->notes;
    for (RankNote *note = first + page->size; note-- != first;) {
        if (!lie_alike(note->lie, start->lie, note->places) || (note->floor < need && note->ceiling >= need)) continue;
        *bound = (Bound){note->floor >= need ? note->floor : note->ceiling, cards_at(note->places, start->left)};
        return true;
    }
    return false;
}

static inline void remember_ranks(const Start *start, uint64_t key, int floor, int ceiling, Cards mattered) {
    Page *page = page_to_write(key, sizeof(RankNote));
    RankNote fresh = {.places = places_of(mattered, start->left), .floor = floor, .ceiling = ceiling};
    for (int bit = 0; bit < LIE_BITS; bit++) fresh.lie[bit] = start->lie[bit];
    RankNote *notes = page->notes;
    for (int index = page->size; index--;) {
        RankNote *note = &notes[index];
        if (fresh.places & ~note->places || !lie_alike(note->lie, fresh.lie, fresh.places)) continue;
        if (note->places == fresh.places) {
            fresh.floor = max(fresh.floor, note->floor);
            fresh.ceiling = min(fresh.ceiling, note->ceiling);
        }
        // The fresh note says all that this one does.
        if (note->floor <= fresh.floor && note->ceiling >= fresh.ceiling) *note = notes[--page->size];
    }
    notes[page->size++] = fresh;
}

// In a game for points, every rank matters. But two positions that lie alike play alike, and so their results differ by
// no more than the points on the cards do.

// The leader's side gets from `floor` to `ceiling` if these are the cards left.
typedef struct {
    Cards left;
    int floor, ceiling;
} PointNote;

static inline bool recall_points(const Start *start, const Page *page, int need, Bound *bound) {
    PointNote *first = page->notes;
    for (PointNote *note = first + page->size; note-- != first;) {
        int floor = note->floor, ceiling = note->ceiling;
        for (Cards then = note->left & ~start->left, now = start->left & ~note->left; now;) {
            int more = pack.points[lowest(now)] - pack.points[lowest(then)];
            floor += min(more, 0);
            ceiling += max(more, 0);
            then &= then - 1;
            now &= now - 1;
        }
        if (floor < need && ceiling >= need) continue;
        *bound = (Bound){floor >= need ? floor : ceiling, pack.all};
        return true;
    }
    return false;
}

static inline void remember_points(const Start *start, uint64_t key, int floor, int ceiling) {
    Page *page = page_to_write(key, sizeof(PointNote));
    PointNote *note = page->notes, *end = note + page->size;
    while (note < end && note->left != start->left) note++;
    if (note == end) page->size++;
    else floor = max(floor, note->floor), ceiling = min(ceiling, note->ceiling);
    *note = (PointNote){start->left, floor, ceiling};
}

// Looks for a note that says whether the leader's side gets `need`.
static inline bool recall(const Start *start, uint64_t key, int need, Bound *bound) {
    Page *page = find_page(key);
    return page && (game.per_trick ? recall_ranks(start, page, need, bound) : recall_points(start, page, need, bound));
}

static inline void remember(const Start *start, uint64_t key, int need, Bound bound) {
    int floor = bound.value >= need ? bound.value : 0, ceiling = bound.value >= need ? start->stake : bound.value;
    if (game.per_trick) remember_ranks(start, key, floor, ceiling, bound.mattered);
    else remember_points(start, key, floor, ceiling);
}
