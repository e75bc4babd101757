// The text as the browser keeps it.

const MOST_CHARACTERS = 400_000;

/* `earlier` is the reader's own text, if a link, a file or a new deal has since taken its place. */
class Draft {
  constructor() {
    const found = kept("editor");
    this.text = typeof found?.text === "string" ? found.text : "";
    this.earlier = typeof found?.earlier === "string" ? found.earlier : "";
    this.isOwn = found?.isOwn === true;
  }

  /* Each of these returns whether the browser has kept it. */
  edit(text) {
    Object.assign(this, { text, isOwn: true });
    return keep("editor", this);
  }

  replace(text) {
    if (text === this.text) return true;
    if (this.isOwn && this.text.trim()) this.earlier = this.text;
    Object.assign(this, { text, isOwn: false });
    return keep("editor", this);
  }

  bringBack() {
    [this.text, this.earlier, this.isOwn] = [this.earlier, this.text, true];
    return keep("editor", this);
  }
}
