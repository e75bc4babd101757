// How much each thing adds to a card's promise. The figures were found by trial, counting the nodes in random deals.
#pragma once

enum {
    // For the suit that is led. It pays to leave the opponents few choices.
    FOE_LENGTH = -12,         // for each card that they hold in it
    FOE_SINGLETON = 59,
    FOE_RUFFS = -305,
    FOE_DISCARDS = -255,
    PARTNER_LENGTH = 15,      // for each card
    PARTNER_WINS = 215,
    PARTNER_RUFFS = 257,
    FINESSE = 106,            // partner can beat the opponent who plays last
    TOP_TWO_THEIRS = -80,
    TRUMP_LEAD = -90,

    // For the card that is led.
    CASH = 204,
    CASH_PARTNERS_TRICK = -193,
    SEQUENCE = 32,
    LEAD_HEIGHT = 9,          // for each card of another hand that is lower
    LEAD_POINTS_WON = 5,      // for each point
    LEAD_POINTS_LOST = -13,

    // For a later card.
    TAKE = 429,
    FORCE = 101,              // it takes a higher card than their lowest to beat it
    NEEDLESS_RUFF = -186,
    FOLLOW_HEIGHT = -10,
    POINTS_TAKEN = 5,
    POINTS_TO_PARTNER = 27,
    POINTS_TO_FOE = -21,

    // For a discard.
    DISCARD_HEIGHT = -23,
    DISCARD_WINNER = -133,
    DISCARD_GUARD = -29,      // without it, their higher cards draw the best one
    DISCARD_SINGLETON = 167,  // and trumps to ruff with later
    DISCARD_LENGTH = 25,      // for each card in the suit
};
