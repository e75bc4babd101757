// The walkthroughs beside the text. They follow the caret, and otherwise keep their steps as the text changes.

class Preview {
  constructor() {
    this.holder = part(".editor-walkthroughs");
    this.shown = [];
  }

  /* A text that has no table to show, as when a word is half typed, leaves the last one standing. */
  show(walkthroughs, { isNewText }) {
    const stays = !walkthroughs.length && !isNewText;
    part(".editor-stale").hidden = !(stays && this.shown.length);
    if (stays) return;
    const steps = isNewText ? [] : this.shown.map(({ player }) => player?.cursor.home.frame.step);
    this.listening?.abort();
    this.listening = new AbortController();
    // The engine's templates have escaped all that came from the text.
    this.holder.innerHTML = walkthroughs.map(({ html }) => html).join("");
    this.shown = walkthroughs.map(({ lines }, number) => ({ lines, player: this.start(this.holder.children[number], steps[number]) }));
    part(".editor-empty").hidden = walkthroughs.length > 0;
  }

  start(root, step) {
    if (!root.querySelector(":scope > script") || !CSS.supports("width", "1cqw")) return null;
    const player = new Player(root);
    listen(player, this.listening.signal);
    if (step && !player.cursor.find((frame) => frame.step === step)) MOVES.last(player);
    player.draw();
    return player;
  }

  /* Goes to the last card of a line, or else as far as the deal verified. */
  followLine(line) {
    const { player, lines } = this.shown.find(({ lines }) => line in lines) ?? {};
    if (!player) return;
    const [number, cards] = lines[line];
    player.cursor.goTo(player.cursor.home);
    if (!player.cursor.find((frame, deal) => deal.number === number && frame.cards_played === cards)) MOVES.last(player);
    player.draw();
  }
}
