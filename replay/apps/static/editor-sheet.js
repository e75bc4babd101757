// The box in which the text is written. A copy of the text lies under it, which has the line numbers and the marks.

// A longer text goes without the copy, which would take too long to lay out.
const MOST_NUMBERED = 2000;

class Sheet {
  constructor(root) {
    this.root = root;
    this.box = root.querySelector("textarea");
    this.copy = root.querySelector(".editor-lines");
    this.lines = [];
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text;
    this.box.setSelectionRange(0, 0);
    this.redraw();
  }

  get caretLine() {
    return this.text.slice(0, this.box.selectionStart).split("\n").length;
  }

  /* Only the lines that have changed are made again. */
  redraw() {
    const lines = this.text.split("\n", MOST_NUMBERED + 1);
    const isPlain = this.root.toggleAttribute("data-plain", lines.length > MOST_NUMBERED || this.text.length > 50 * MOST_NUMBERED);
    const [before, after, rows] = [this.lines, isPlain ? [] : lines, [...this.copy.children]];
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    for (const row of rows.slice(head, rows.length - tail)) row.remove();
    for (const line of after.slice(head, after.length - tail)) {
      this.copy.insertBefore(element("div", {}, line), rows[rows.length - tail] ?? null);
    }
    this.lines = after;
  }

  /* The first problem of each line is underlined. */
  mark(problems) {
    for (const row of this.copy.querySelectorAll("[data-severity]")) {
      row.replaceChildren(row.textContent);
      delete row.dataset.severity;
    }
    for (const problem of problems) {
      const row = this.copy.children[problem.line - 1];
      if (!row || row.dataset.severity || problem.file) continue;
      const [before, at, after] = cutAt(problem, row.textContent);
      row.replaceChildren(before, element("mark", {}, at), after);
      row.dataset.severity = problem.severity;
    }
  }

  select(problem) {
    const lines = this.text.split("\n", problem.line);
    const [before, at] = cutAt(problem, lines.pop());
    const start = lines.reduce((sum, line) => sum + line.length + 1, before.length);
    this.box.setSelectionRange(start, start + at.length);
    this.box.focus({ preventScroll: true });
    (this.copy.children[problem.line - 1] ?? this.box).scrollIntoView({ block: "center" });
  }
}

/* A line before a problem, at it and after it. Columns count characters, some of which take two places in a string. */
function cutAt({ column, end_column: end }, line) {
  const characters = [...line];
  return [[0, column - 1], [column - 1, end - 1], [end - 1]].map((range) => characters.slice(...range).join(""));
}
