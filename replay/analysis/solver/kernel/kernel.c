// The way in. The driver writes the game and a batch of positions, calls `work` until all are answered, and reads the
// answers. driver.py must declare the same fields in the same order.

#include "search.h"

#define EXPORT(name) __attribute__((export_name(name)))

enum { MOST_POSITIONS = 256, MOST_COPIES = 8, MOST_HAND_BYTES = (MOST_COPIES * FACES + 7) / 8 };
// After so many nodes `work` returns, so that its caller can be interrupted. The search takes up again from its notes.
enum { NODES_AT_A_TIME = 1 << 21 };

// What is asked: the worth of every legal card, only that of the best, or also which is the cheapest best card.
enum { EVERY_CARD, POSITION, BEST_CARD };
// An answer's size, if it has no worths.
enum { OUT_OF_BUDGET = 0, TOO_LARGE = -1, MISDEALT = -2 };

typedef struct {
    // What each side has won already.
    int32_t taken[2];
    uint8_t leader, openers;
    // For each side, those of its seats that can still sweep.
    uint8_t sweepers[2];
    uint8_t played, trick[MOST_SEATS - 1];
} Position;

typedef struct {
    int32_t size;
    uint8_t faces[MOST_IN_HAND];
    // The sweep is 1 if the side in turn takes every trick, and -1 if the other side does.
    struct { int32_t value, sweep; } worths[MOST_IN_HAND];
} Answer;

static struct {
    int64_t budget;
    int32_t size, asked;
    // Whether each position has the whole budget and a fresh memory, or they share both.
    int32_t apart;
    // Whether the positions are from another deal than the last batch's.
    int32_t new_deal;
    int32_t hand_bytes, answered;
    // Each is a Position and then the hands, as the engine's masks.
    uint8_t positions[MOST_POSITIONS * (sizeof(Position) + MOST_SEATS * MOST_HAND_BYTES)];
} batch;

static struct {
    int64_t nodes;
    Answer answers[MOST_POSITIONS];
} results;

typedef struct {
    int floor, ceiling;
} Range;

// The work on one position, which lasts from one call to the next.
static struct {
    bool begun;
    int64_t budget;
    Position position;
    Card on_table[MOST_SEATS];
    uint64_t digest;
    int stake;
    // What is known of each card's score, and last of the position's. A score is what the side in turn gets from here
    // on, but one more than the stake if it sweeps, and -1 if it is swept.
    Range known[MOST_CARDS + 1];
    // What side 0 ended with in the last answer, which is seldom far from the next. -1 if there was none.
    int guess;
} task;

enum { ANY_CARD = MOST_CARDS };

static int value_of(int score) { return min(max(score, 0), task.stake); }
static int seat_in_turn(void) { return (task.position.leader + task.position.played) % game.seats; }

// Numbers the cards and puts the trick on the table. Returns what is wrong, or 0.
static int lay_out(const uint8_t *written) {
    Position *position = __builtin_memcpy(&task.position, written, sizeof(Position));
    uint8_t held[FACES][MOST_SEATS] = {0};
    written += sizeof(Position);
    for (int seat = 0; seat < game.seats; seat++)
        for (int byte = 0; byte < batch.hand_bytes; byte++)
            for (Cards bits = *written++; bits; bits &= bits - 1) held[(8 * byte + lowest(bits)) % FACES][seat]++;
    for (int place = 0; place < position->played; place++) held[position->trick[place]][(position->leader + place) % game.seats]++;
    if (!number_cards(held)) return TOO_LARGE;
    for (int seat = 0; seat < game.seats; seat++)
        if (!hands[seat] || count(hands[seat]) != count(hands[0])) return MISDEALT;
    for (int place = 0; place < position->played; place++) {
        Cards *hand = &hands[(position->leader + place) % game.seats];
        Cards copies = *hand & cards_with((Faces)1 << position->trick[place]);
        if (!copies) return MISDEALT;
        task.on_table[place] = lowest(copies);
        *hand ^= only(lowest(copies));
    }
    return 0;
}

static Trick trick_on_table(Start *start, Seats sweepers) {
    *start = first_start(task.position.leader, task.position.openers, sweepers);
    Trick trick = empty_trick(start);
    for (int place = 0; place < task.position.played; place++) trick = with_card(&trick, task.on_table[place]);
    return trick;
}

// Finds out whether a card scores `need`, and adds that to what is known.
static void test(Card card, int need) {
    int side = game.side_of[seat_in_turn()], stake = task.stake;
    Seats sweepers = need > stake ? task.position.sweepers[side] : need <= 0 ? task.position.sweepers[!side] : 0;
    Start start;
    Trick trick = trick_on_table(&start, sweepers);
    int asked = sweepers ? 1 : need;
    int found = card != ANY_CARD ? try_card(&trick, card, asked).value
                : is_empty(&trick) ? lead(&start, asked).value : follow(&trick, asked).value;
    if (nodes_left < 0) return;
    if (found >= asked) task.known[card].floor = sweepers ? need : found;
    // Getting all the points doesn't rule out a sweep, nor does getting none.
    else task.known[card].ceiling = sweepers ? need - 1 : found;
}

// Closes in on a card's score from the guess, with steps that grow while the guess proves wrong.
static int score_of(Card card) {
    int side = game.side_of[seat_in_turn()], stake = task.stake;
    int need = task.guess < 0 ? (stake + 1) / 2 : task.guess - task.position.taken[0];
    if (side && task.guess >= 0) need = stake - need;
    Range *known = &task.known[card];
    for (int step = 0; known->floor < known->ceiling && nodes_left >= 0; step += game.per_trick ? 0 : 4) {
        // A sweep is looked for only once the points are known to allow it.
        need = min(max(need, 1), stake);
        need = min(max(need, known->floor + 1), known->ceiling);
        test(card, need);
        int middle = (known->floor + known->ceiling + 1) / 2;
        need = known->floor >= need ? min(known->floor + 1 + step, middle) : max(known->ceiling - step, middle);
    }
    if (nodes_left >= 0) {
        int value = value_of(known->floor);
        task.guess = task.position.taken[0] + (side ? stake - value : value);
    }
    return known->floor;
}

static void add_worth(Answer *answer, Card card, int score) {
    int value = value_of(score);
    answer->faces[answer->size] = card == ANY_CARD ? 0 : pack.face[card];
    answer->worths[answer->size].value = task.position.taken[game.side_of[seat_in_turn()]] + value;
    answer->worths[answer->size++].sweep = score - value;
}

// A card's score tells us about the others in its run. Where the levels differ, it leaves a sweep open either way.
static void tell_neighbours(const Trick *trick, Card card, int score) {
    for (Cards run = run_of(trick, card); run; run &= run - 1) {
        Range *known = &task.known[lowest(run)];
        int apart = __builtin_abs(pack.level[lowest(run)] - pack.level[card]), value = value_of(score);
        if (!apart) *known = (Range){score, score};
        if (apart && value - apart > 0) known->floor = max(known->floor, value - apart);
        if (apart && value + apart < task.stake) known->ceiling = min(known->ceiling, value + apart);
    }
}

static void answer_every_card(Answer *answer, const Trick *trick) {
    Option options[MOST_IN_HAND];
    for (int size = weighed_options(trick, legal_cards(trick), options); size; size--) {
        Card card = take_best(options, size);
        int score = score_of(card);
        if (nodes_left < 0) return;
        tell_neighbours(trick, card, score);
    }
    for (Cards legal = legal_cards(trick); legal; legal &= legal - 1) add_worth(answer, lowest(legal), score_of(lowest(legal)));
}

static void answer_best_card(Answer *answer, const Trick *trick) {
    int score = score_of(ANY_CARD);
    for (Cards legal = legal_cards(trick); legal && nodes_left >= 0; legal &= legal - 1) {
        Card card = lowest(legal);
        if (task.known[card].floor < score && task.known[card].ceiling >= score) test(card, score);
        if (task.known[card].floor >= score) return add_worth(answer, card, score);
    }
}

static void start_afresh(void) {
    forget();
    __builtin_memset(hints, 0, sizeof hints);
    task.guess = -1;
}

// Goes on with the next position for a while. True once it has its answer.
static bool advance(Answer *answer) {
    Start start;
    if (!task.begun) {
        if (batch.apart || batch.new_deal) start_afresh();
        batch.new_deal = false;
        answer->size = lay_out(batch.positions + batch.answered * (sizeof(Position) + game.seats * batch.hand_bytes));
        if (answer->size) return true;
        // Notes about points name cards by their numbers, and those change from trick to trick.
        if (!game.per_trick && pack.digest != task.digest) forget();
        task.digest = pack.digest;
        task.budget = batch.apart ? batch.budget : batch.budget - results.nodes;
        task.stake = first_start(0, 0, 0).stake;
        int side = game.side_of[seat_in_turn()];
        for (Card card = 0; card <= ANY_CARD; card++) {
            task.known[card].floor = task.position.sweepers[!side] ? -1 : 0;
            task.known[card].ceiling = task.stake + (task.position.sweepers[side] != 0);
        }
    }
    int allowed = task.budget < NODES_AT_A_TIME ? task.budget : NODES_AT_A_TIME;
    Trick trick = trick_on_table(&start, 0);
    nodes_left = allowed - 1;
    answer->size = 0;
    if (batch.asked == EVERY_CARD) answer_every_card(answer, &trick);
    else if (batch.asked == BEST_CARD) answer_best_card(answer, &trick);
    else add_worth(answer, ANY_CARD, score_of(ANY_CARD));

    int spent = allowed - max(nodes_left, 0);
    results.nodes += spent;
    task.budget -= spent;
    if (nodes_left < 0) answer->size = OUT_OF_BUDGET;
    task.begun = nodes_left < 0 && task.budget > 0;
    return !task.begun;
}

EXPORT("game") void *game_address(void) { return &game; }
EXPORT("batch") void *batch_address(void) { return &batch; }
EXPORT("results") void *results_address(void) { return &results; }

// Returns how many positions of the batch are answered so far. `answered` is -1 in a batch that is new.
EXPORT("work") int work(void) {
    if (batch.answered < 0) batch.answered = results.nodes = task.begun = 0;
    int64_t until = results.nodes + NODES_AT_A_TIME;
    while (batch.answered < batch.size && results.nodes < until) batch.answered += advance(&results.answers[batch.answered]);
    return batch.answered;
}
