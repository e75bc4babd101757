// Tells the reader that the engine is at work, or why it has failed.

// Most answers come at once, and a notice of those would only flicker.
const NOTICE_AFTER_MS = 700;

class Waiting {
  constructor(root) {
    this.root = root;
  }

  /* Like `ask`. */
  ask(request) {
    return this.awaiting((onProgress) => ask(request, onProgress));
  }

  /* Gives what the `work` resolves to. */
  async awaiting(work) {
    const bar = element("progress", { "aria-label": label("working") });
    const notice = element("p", { class: "app-waiting" }, element("span", {}, label("working")), bar);
    const show = () => notice.isConnected || this.root.querySelector(".app-waiting") || this.root.append(notice);
    const timer = setTimeout(show, NOTICE_AFTER_MS);
    try {
      return await work((share) => {
        if (share < 1) bar.value = share;
        else bar.removeAttribute("value");
        notice.firstChild.textContent = label("loading");
        show();
      });
    } finally {
      clearTimeout(timer);
      notice.remove();
    }
  }

  /* A fault of the page's own is not passed off as the engine's. */
  fail(error, retry) {
    if (!(error instanceof EngineError)) throw error;
    const again = retry && element("button", { type: "button" }, label("retry"));
    again?.addEventListener("click", retry);
    this.root.replaceChildren(element("div", { class: "app-failure" }, element("p", {}, error.message), again));
  }

  clear() {
    this.root.querySelector(".app-failure")?.remove();
  }
}
