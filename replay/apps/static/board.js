// The walkthrough's table, with the strips above and below it, for frames that the engine has just made.

class Board {
  constructor(root) {
    this.root = root;
    this.felt = root.querySelector(".rp-table");
    this.table = new Table(this.felt);
  }

  /* Takes the `table` of a reply, which its frames and phrases refer to. Cards glide within one deal only. */
  load(data, { isNewDeal = false } = {}) {
    if (isNewDeal || !this.deal) {
      this.deal = {};
      this.root.querySelector(".rp-meter").replaceChildren();
    }
    Object.assign(this.deal, data.deal);
    this.phrases = phrasesOf(data);
    Object.assign(this.table, { data, phrases: this.phrases });
  }

  /* `view` is as for `Table.draw`. */
  draw(frame, view = {}) {
    this.table.draw(this.deal, frame, view);
    drawStatus(this.root.querySelector(".rp-status"), this.deal, frame, this.phrases);
    drawMeter(this.root.querySelector(".rp-meter"), frame, this.phrases);
  }
}

/* With the cards in the design that the reader has chosen. */
function phrasesOf(table) {
  const phrases = new Phrases(table);
  const pack = ifAllowed(() => localStorage.getItem(PACK_KEY));
  if (table.packs.includes(pack)) phrases.pack = pack;
  return phrases;
}

/* On a phone, the table and its words need the whole screen. */
function toTheTopOf(root) {
  if (root.getBoundingClientRect().top < 0 || matchMedia("(max-width: 40rem), (max-height: 30rem)").matches) root.scrollIntoView();
}
