// One seat's view of a deal. The page came with a list of the seats that may see each thing, so this knows no rules.

const VIEW_KEY = "trick-replay.view";

/* A `viewer` of null sees all hands. Where there is no list of `seats`, everyone may look. */
function maySee(viewer, seats) {
  return viewer === null || seats == null || seats.includes(viewer);
}

/* A frame may name a seat to be shown from, for a reader who has chosen none. */
function viewerAt(frame, chosen) {
  return chosen ?? frame.shown_as ?? null;
}

function mayRead(viewer, part) {
  return maySee(viewer, part.dataset.seenBy?.match(/\d/g)?.map(Number) ?? []);
}

/* The cards `held` up stay face up. They come first, as their place among the rest would tell what those are. */
function faceDown(names, held = "") {
  const shown = cardsIn(held);
  return [...shown, ...cardsIn(names).slice(shown.length).fill("back")].join(" ");
}

function seenFrom(frame, viewer) {
  if (viewer === null) return frame;
  const { centre } = frame;
  const raised = frame.raised?.public || frame.raised?.seat === viewer ? frame.raised : null;
  return {
    ...frame,
    ...(frame.turn !== viewer && { taps: null, barred: null }),
    raised,
    hands: frame.hands.map((hand, seat) => (seat === viewer ? hand : faceDown(hand, raised?.seat === seat ? raised.cards : ""))),
    centre: centre && !maySee(viewer, centre.seen_by) ? { ...centre, cards: faceDown(centre.cards) } : centre,
  };
}

/* Leaves in a copy of a step only the words that the viewer may read. */
function keepKnown(step, frame, viewer, phrases) {
  if (viewer === null) return;
  for (const part of step.querySelectorAll("[data-seen-by], .rp-noticed, .rp-mark")) {
    if (mayRead(viewer, part)) continue;
    if (part === step.querySelector("p[data-seen-by]") && frame.public) part.replaceChildren(...frame.public.flatMap((phrase) => [...phrases.say(phrase), " "]));
    else part.remove();
  }
}

/* The notes and steps of a deal that the viewer was not shown. Each links to its step, with all hands open. */
function heldBack(deal, viewer, phrases, linkTo) {
  const entry = (frame) => {
    const step = document.getElementById(linkTo(frame).slice(1));
    const isSkipped = !maySee(viewer, frame.seen_by);
    const notes = [...step.querySelectorAll(".rp-note, .rp-offer")].filter((note) => isSkipped || (note.matches("[data-seen-by]") && !mayRead(viewer, note)));
    if (!isSkipped && !notes.length) return [];
    const link = element("a", { href: linkTo(frame), "data-do": "reveal" }, [...copyOf(step.querySelector(".rp-headline")).childNodes]);
    return element("li", {}, element("small", {}, chapterName(frame.chapter, deal, phrases)), link, notes.map(copyOf));
  };
  const entries = deal.frames.filter((frame) => frame.step).flatMap(entry);
  if (!entries.length) return "";
  const summary = element("summary", {}, phrases.label("held-back", { count: entries.length }));
  return element("details", { class: "rp-held" }, summary, element("ul", {}, entries));
}

/* What a reader in one seat is asked before an `action` that shows all hands. */
function warning(action, step, phrases) {
  const choices = [button("reveal", phrases.label("reveal"), { value: action, "data-step": step }), button("stay", phrases.label("keep-hidden"))];
  return element("div", { class: "rp-warning" }, element("p", {}, phrases.label(`warn-${action}`)), element("p", { class: "rp-choices" }, choices));
}

/* The view lasts as long as the browser's tab, so that a reload doesn't turn the hands face up. Nor does a change of
   language, since a site gives its page the same name in all. */
function viewKey(root) {
  const { assets, name } = document.documentElement.dataset;
  return `${VIEW_KEY}:${assets && name ? new URL(assets, location).pathname + name : location.pathname}#${root.id}`;
}

function saveView({ root, cursor }) {
  ifAllowed(() => sessionStorage.setItem(viewKey(root), JSON.stringify([cursor.viewer, cursor.plays])));
}

function restoreView({ root, cursor, data }) {
  ifAllowed(() => {
    const [viewer, plays] = JSON.parse(sessionStorage.getItem(viewKey(root)));
    if (viewer in data.seats && root.querySelector("[name=view]")) cursor.look(viewer, plays);
    else cursor.look(null, plays);
  });
}
