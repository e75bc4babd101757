// A cursor over the frames of all the deals. It can leave them for a better line, and come back.

const BY_ENTRY = ["hands", "played", "bids", "taken", "counts", "declared", "needs"];

/* Whole frames, from what changed between them. */
function unfold(changes) {
  let frame = {};
  return changes.map((change) => {
    const lists = BY_ENTRY.map((name) => [name, Object.assign([...(frame[name] ?? [])], change[name])]);
    frame = { ...frame, ...change, ...Object.fromEntries(lists) };
    return frame;
  });
}

class Cursor {
  constructor(deals) {
    this.deals = deals.map((deal, number) => ({ ...deal, number, frames: unfold(deal.frames) }));
    this.stops = this.deals.flatMap((deal) => deal.frames.map((frame) => ({ deal, frame })));
    this.index = 0;
    // The seat that the reader plays, and the better line that is being followed.
    this.player = null;
    this.line = null;
  }

  get deal() {
    return this.stops[this.index].deal;
  }

  /* The frame of the deal itself, even while a line is followed. */
  get home() {
    return this.stops[this.index].frame;
  }

  get frame() {
    return this.line ? this.line.frames[this.line.index] : this.home;
  }

  /* The next stop in a direction, or -1. A prompt is a stop only for the reader who plays its seat. */
  beside(direction) {
    for (let index = this.index + direction; this.stops[index]; index += direction) {
      const seat = this.stops[index].frame.only_for;
      if (seat == null || seat === this.player) return index;
    }
    return -1;
  }

  canMove(direction) {
    return Boolean(this.line) || this.beside(direction) >= 0;
  }

  /* Either end of a line leads back to the card that it replaces. */
  move(direction) {
    if (!this.line) this.go(this.beside(direction));
    else if (!this.line.frames[(this.line.index += direction)]) this.line = null;
  }

  go(index) {
    if (index < 0) return false;
    this.index = index;
    this.line = null;
    return true;
  }

  /* Goes to the first stop that passes a test, if there is one. */
  find(test) {
    const isOpen = ({ only_for: seat }) => seat == null || seat === this.player;
    return this.go(this.stops.findIndex(({ deal, frame }) => isOpen(frame) && test(frame, deal)));
  }

  followLine() {
    this.line = { frames: unfold(this.deal.lines[this.home.cards_played]), index: 0 };
  }
}
