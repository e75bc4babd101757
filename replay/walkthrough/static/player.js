// One walkthrough: its settings, and the drawing of the current step.

class Player {
  constructor(root) {
    this.root = root;
    this.data = JSON.parse(this.part(":scope > script").textContent);
    this.phrases = new Phrases(this.data);
    this.cursor = new Cursor(this.data);
    this.table = new Table(this.part(".rp-table"), this.data, this.phrases);
    this.words = this.part(".rp-words");
    this.analysis = false;
    this.choosePack(ifAllowed(() => localStorage.getItem(PACK_KEY)));
    restoreView(this);
    this.part(".rp-player").hidden = false;
    root.classList.add("rp-live");
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  control(action) {
    return this.part(`:is(.rp-playback, .rp-tools) [data-do=${action}]`);
  }

  linkTo(frame) {
    return `#${this.root.id}-${frame.step}`;
  }

  choosePack(pack) {
    const menu = this.part("[name=pack]");
    if (!menu) return;
    if ([...menu.options].some((option) => option.value === pack)) this.phrases.pack = pack;
    menu.value = this.phrases.pack;
    // The page's own prose is taken to be about this game, unless it also has a table of a game with one pack.
    const ownsProse = [...document.querySelectorAll(".rp-tools")].every((tools) => tools.querySelector("[name=pack]"));
    for (const chip of document.querySelectorAll(".rp-card")) {
      if (this.root.contains(chip) || (ownsProse && !chip.closest(".rp"))) this.phrases.dress(chip);
    }
  }

  /* One seat's view closes whatever shows all hands. */
  look(viewer, plays) {
    this.cursor.look(viewer, plays);
    saveView(this);
    if (viewer === null) return;
    this.analysis = false;
    this.root.classList.remove("rp-analysing", "rp-reading");
  }

  warn(action, source) {
    this.drawControls();
    this.words.replaceChildren(warning(action, source?.dataset.step, this.phrases));
    this.words.querySelector("[data-do=stay]").focus();
  }

  draw() {
    const { cursor, phrases } = this;
    const { deal, frame } = cursor;
    this.keepingFocus(() => {
      const score = this.drawWords();
      this.drawTable();
      if (score) this.table.felt.append(score);
      drawStatus(this.part(".rp-status"), deal, frame, phrases);
      drawMeter(this.part(".rp-meter"), frame, phrases);
      this.drawControls();
      this.drawChapters();
      this.drawPanels();
    });
  }

  /* If what had the focus is redrawn, the keys must go on working. */
  keepingFocus(redraw) {
    const focused = document.activeElement;
    const wasInside = this.root.contains(focused);
    redraw();
    if (!wasInside || focused.isConnected) return;
    const { card } = focused.dataset;
    (this.part(`button[data-card="${card}"]`) ?? this.words).focus({ preventScroll: true });
  }

  /* Returns the step's score, if it has one: that goes on the emptied table. */
  drawWords() {
    const { cursor, phrases, words } = this;
    const { frame } = cursor;
    const step = frame.step && frame.say == null ? copyOf(document.getElementById(this.linkTo(frame).slice(1))) : this.ownWords();
    keepKnown(step, frame, viewerAt(frame, cursor.viewer), phrases);
    if (cursor.viewer !== null && cursor.endsDeal) step.append(heldBack(cursor.deal, cursor.viewer, phrases, (frame) => this.linkTo(frame)));
    if (!this.analysis) step.querySelector(".rp-slip")?.remove();
    // A reader who has asked for the analysis shouldn't have to scroll to it.
    step.querySelector(".rp-headline").after(...step.querySelectorAll(".rp-slip, .rp-offer"));
    const score = step.querySelector(".rp-score");
    score?.remove();
    score?.setAttribute("dir", this.data.direction);
    score?.setAttribute("tabindex", 0);
    words.replaceChildren(step);
    words.scrollTop = 0;
    this.quiz = new Quiz(words, frame, phrases, (code) => this.ruleLink(code));
    if (cursor.line) step.prepend(this.lineBar());
    if (!this.hasTapped && !frame.ask && frame === this.firstToTap) step.append(element("p", { class: "rp-tip" }, phrases.label("tap")));
    return score;
  }

  get firstToTap() {
    const { main, viewer } = this.cursor;
    return main.find(({ frame }) => frame.taps && frame.step && !frame.ask && maySee(viewerAt(frame, viewer), [frame.turn]))?.frame;
  }

  /* For a frame that the transcript lacks: a card of a better line, or the reader's turn. */
  ownWords() {
    const { frame, line } = this.cursor;
    const { phrases } = this;
    const headline = line ? phrases.say(frame.say) : phrases.label("your-turn", { player: phrases.seat(frame.turn) });
    return element(
      "div",
      { class: "rp-step", "data-kind": line ? "card" : "question" },
      !line && element("p", { class: "rp-label" }, phrases.label("question")),
      element("p", { class: "rp-headline" }, headline),
    );
  }

  /* Says which side line the reader is in, and leads back out of it. */
  lineBar() {
    const { phrases } = this;
    const { title, origin } = this.cursor.line;
    const back = button("back", phrases.label(origin.line ? "leave-inner-line" : "leave-line"));
    return element("p", { class: "rp-line-bar" }, element("span", {}, phrases.say(title)), back);
  }

  ruleLink(code) {
    const rule = document.getElementById(`${this.root.id}-rule-${code}`);
    return element("a", { href: `#${rule.id}` }, [...copyOf(rule.firstChild).childNodes]);
  }

  /* The analysis would answer a question that is open, or that comes next. */
  get showsAnalysis() {
    return this.analysis && !this.quiz.open && !this.cursor.frame.withheld;
  }

  drawTable(tapped) {
    const { deal, frame, line, viewer } = this.cursor;
    const view = {
      values: this.showsAnalysis ? frame.values : null,
      legal: frame.refused != null || (Boolean(tapped) && !this.quiz.open),
      tapped,
    };
    this.table.draw(deal, seenFrom(frame, viewerAt(frame, viewer)), view);
    this.table.felt.toggleAttribute("data-line", Boolean(line));
  }

  tap(name) {
    this.hasTapped = true;
    this.keepingFocus(() => {
      this.quiz.tap(name);
      this.drawTable(name);
      this.drawPanels();
    });
  }

  drawControls() {
    const { cursor } = this;
    for (const [action, direction] of [["first", -1], ["previous", -1], ["next", 1], ["last", 1]]) {
      this.control(action).setAttribute("aria-disabled", !cursor.canMove(direction));
    }
    const switches = {
      play: cursor.plays,
      analysis: this.analysis,
      transcript: this.root.classList.contains("rp-reading"),
      autoplay: Boolean(this.timer),
    };
    for (const [action, isOn] of Object.entries(switches)) this.control(action)?.setAttribute("aria-pressed", isOn);
    this.control("play").hidden = !cursor.plays && !cursor.main.some(({ frame }) => cursor.isOwnTurn(frame));
    this.control("play").replaceChildren(...this.phrases.label("play-as", { player: this.phrases.seat(cursor.ownSeat) }));
    const link = this.part(".rp-link");
    link.href = this.linkTo(cursor.frame.step ? cursor.frame : cursor.stops[cursor.beside(-1)].frame);
    link.textContent = this.phrases.text("link");
    for (const [name, value] of [["view", cursor.viewer === null ? 0 : cursor.viewer + 1], ["deal", cursor.deal.number]]) {
      const menu = this.part(`[name=${name}]`);
      if (menu) menu.selectedIndex = value;
    }
  }

  drawChapters() {
    const { phrases } = this;
    const { deal, frame: current } = this.cursor;
    const strip = this.part(".rp-chapters");
    if (this.chaptersOf !== deal) {
      const tab = (chapter) => {
        const shown = Number(chapter) ? phrases.digits(chapter) : phrases.text(chapter);
        return button("chapter", shown, { value: chapter, "aria-label": Number(chapter) ? chapterName(chapter, deal, phrases) : null });
      };
      strip.replaceChildren(...[...new Set(deal.frames.map((frame) => frame.chapter))].map(tab));
      this.chaptersOf = deal;
    }
    for (const tab of strip.children) {
      tab.setAttribute("aria-current", tab.value === current.chapter ? "step" : "false");
      if (tab.value === current.chapter) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
    }
  }

  drawPanels() {
    const { deal, frame, home, line } = this.cursor;
    const analysis = this.root.querySelectorAll(".rp-deal")[deal.number].querySelector(".rp-analysis");
    const panel =
      analysis && this.analysis && (!line || line.is_better)
        ? analysisPanel(analysis, { ...home.frame, values: frame.values, lesser: frame.lesser }, this.phrases, this.showsAnalysis)
        : playSoFar(deal, frame, this.phrases, (frame) => this.linkTo(frame));
    const holder = this.part(".rp-panels");
    const { scrollTop } = holder;
    holder.replaceChildren(panel ?? "");
    const row = holder.querySelector("[data-now]");
    holder.scrollTop = row ? row.offsetTop - holder.clientHeight / 2 : scrollTop;
    const sheet = this.part(".rp-sheet");
    if (sheet) markSheet(sheet, deal.number, home.frame.chapter === "end");
  }
}
