// The rules of one deal, as tables. kernel_tables.py writes them, and must give the same fields in the same order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FACES = 54, MOST_SEATS = 8, MOST_SUITS = 5, MOST_TIERS = 2048 };

// A face is what is printed on a card, by the engine's number for it. Two copies of a card have one face.
typedef uint64_t Faces;
// A mask of seats. Only those who play have a seat here, numbered in order of play.
typedef unsigned Seats;

enum { NO_BAR, LIFTED_BY_ANY_TRUMP, LIFTED_BY_OWN_RUN };

static struct {
    int32_t seats;
    int32_t side_of[MOST_SEATS];
    // For each seat, those who score in its column. A sweep is all the tricks going to one column.
    int32_t column_of[MOST_SEATS];
    int32_t per_trick, last_trick;
    int32_t lead_bar;
    // The trumps that may be led in spite of the bar.
    Faces exempt;
    Faces trumps;
    // The faces whose owner matters even if they never win a trick, because of a duty or of points.
    Faces telling;
    // The faces in use, suit by suit and each from low to high, with trumps last.
    int32_t face_count, faces[FACES];
    int32_t suit_of[FACES], points[FACES];
    // A stretch is a part of a suit in which no card has a rule of its own, or fewer points than a lower card.
    int32_t stretch[FACES];
    // A player must follow from the first tier in which they hold a card. The list for a trick begins at
    // first_tier[whether their side led][the face led][the face that is winning].
    int32_t tier_count;
    uint16_t first_tier[2][FACES][FACES];
    Faces tiers[MOST_TIERS];
} game;
