// Asks which version a table plays. The page has each version's answers, and this only counts the differences.

import { allIn, KeptList, partOf, SITE } from "./site-page.mjs";

const DOUBLE_TAP = { milliseconds: 400, pixels: 32 };

class Chooser {
  /** The values of the buttons pressed, one for each question so far. They outlast a visit to a version's page. */
  kept = new KeptList("sessionStorage", `replay:chooser:${SITE}${document.documentElement.dataset.name}`);

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.questions = allIn(root, "fieldset");
    this.versions = allIn(root, ".version");
    const kept = this.kept.read();
    this.given = kept.every((value, at) => this.buttonFor(at, value)) ? kept : [];
  }

  /**
   * @param {number} at
   * @param {string} value
   */
  buttonFor(at, value) {
    return allIn(this.questions[at] ?? this.root, ":scope > .choices button").find(
      (button) => button.getAttribute("value") === value,
    );
  }

  /**
   * For each question answered, whether the version answers it otherwise.
   * @param {HTMLElement} version
   */
  differences(version) {
    const answers = JSON.parse(version.dataset.answers ?? "[]");
    return this.given.map((value, at) => value !== "unsure" && value !== String(answers[at]));
  }

  /**
   * The earlier questions say more about a game, so a difference in one counts for more.
   * @param {HTMLElement} version
   */
  distance(version) {
    const weight = (/** @type {number} */ at) =>
      "must" in this.questions[at].dataset ? Infinity : 2 * this.questions.length - at;
    return this.differences(version).reduce((sum, differs, at) => sum + (differs ? weight(at) : 0), 0);
  }

  /** The page has a version once for each size of table. Of equally near sizes, this takes the usual one. */
  nearest() {
    const least = Math.min(...this.versions.map((version) => this.distance(version)));
    /** @type {Map<string | undefined, HTMLElement>} */
    const byGame = new Map();
    for (const version of this.versions.filter((each) => least < Infinity && this.distance(each) === least)) {
      if (!byGame.has(version.dataset.game) || "usual" in version.dataset) byGame.set(version.dataset.game, version);
    }
    return [...byGame.values()];
  }

  /** @param {HTMLElement} version */
  showDifferences(version) {
    const differing = this.differences(version);
    partOf(version, ".fits").hidden = differing.includes(true);
    partOf(version, "table").hidden = !differing.includes(true);
    allIn(version, "tbody tr").forEach((row, at) => {
      row.hidden = !differing[at];
      partOf(row, ".yours").textContent = this.buttonFor(at, this.given[at])?.textContent ?? "";
    });
  }

  /** Shows the next question or the result, and returns it. */
  show() {
    const nearest = this.nearest();
    const result = partOf(this.root, ".result");
    const due = (nearest.length && this.questions[this.given.length]) || result;
    for (const part of [...this.questions, result]) part.hidden = part !== due;
    for (const version of this.versions) version.hidden = !nearest.includes(version);
    for (const version of nearest) this.showDifferences(version);
    ["none", "one", "tied"].forEach((outcome, count) => {
      partOf(result, `.${outcome}`).hidden = count !== Math.min(nearest.length, 2);
    });
    partOf(this.root, ".steps").hidden = !this.given.length;
    return due;
  }

  /** @param {string} value A button's. */
  press(value) {
    for (const button of allIn(this.root, "[aria-pressed]")) button.removeAttribute("aria-pressed");
    if (value === "back") {
      const earlier = this.given.pop() ?? "";
      this.buttonFor(this.given.length, earlier)?.setAttribute("aria-pressed", "true");
    } else {
      this.given = value === "again" ? [] : [...this.given, value];
    }
    this.kept.write(this.given);
    partOf(this.show(), "[tabindex]").focus();
  }
}

/**
 * The second tap of two would land on whatever the first has brought under the finger.
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDoubleTap(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.detail > 0 && second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds && apart < DOUBLE_TAP.pixels;
}

for (const root of allIn(document, ".chooser")) {
  const chooser = new Chooser(root);
  /** @type {MouseEvent | undefined} */
  let lastPress;
  addEventListener("click", (event) => {
    if (lastPress && isDoubleTap(lastPress, event)) return event.preventDefault();
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !root.contains(button)) return;
    lastPress = event;
    chooser.press(button.value);
  });
  chooser.show();
  root.hidden = false;
}
