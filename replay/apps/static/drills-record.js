// How the reader is doing at each drill. Only the first answer to a question counts.

const RECENT = 10;

class Record {
  constructor() {
    const found = kept("drills");
    this.drills = found?.constructor === Object ? found : {};
  }

  /* `recent` has a true or a false for each of the latest answers. */
  of(drill) {
    const { right, asked, recent } = this.drills[drill] ?? {};
    const isWhole = Number.isInteger(right) && Number.isInteger(asked) && Array.isArray(recent);
    return isWhole ? { right, asked, recent } : { right: 0, asked: 0, recent: [] };
  }

  /* Whether the browser has kept it. */
  add(drill, isRight) {
    const { right, asked, recent } = this.of(drill);
    this.drills[drill] = { right: right + isRight, asked: asked + 1, recent: [...recent, isRight].slice(-RECENT) };
    return keep("drills", this.drills);
  }

  marks(drill) {
    const { recent } = this.of(drill);
    const words = label("recent", { right: inDigits(recent.filter(Boolean).length), asked: inDigits(recent.length) });
    const mark = (_, index) => element("i", { "data-right": index in recent && String(recent[index]) });
    return element("span", { class: "drill-marks", role: "img", "aria-label": words }, Array.from({ length: RECENT }, mark));
  }

  total(drill) {
    const { right, asked } = this.of(drill);
    return asked ? label("total", { right: inDigits(right), asked: inDigits(asked) }) : label("untried");
  }
}
