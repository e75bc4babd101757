// The strips above and below the table: trumps and the trick, and how each side stands against what it needs.

function chapterName(chapter, deal, phrases) {
  return Number(chapter) ? phrases.text("trick-of", { trick: Number(chapter), tricks: deal.size }) : phrases.text(chapter);
}

function drawStatus(strip, deal, frame, phrases) {
  strip.firstChild.replaceChildren(...phrases.say(frame.status));
  strip.lastChild.textContent = chapterName(frame.chapter, deal, phrases);
}

/* The gauges are made once and then only changed, so that their bars can grow smoothly. */
function drawMeter(meter, frame, phrases) {
  const { sides } = phrases.data;
  if (!meter.children.length) {
    const gauge = (name, side) =>
      element("div", { "data-side": side }, element("bdi", { title: name }, name), element("b"), element("span"), element("i"));
    meter.append(...sides.map(gauge));
  }
  const total = frame.declared.reduce((sum, points) => sum + points, frame.total);
  sides.forEach((_, side) => {
    const [, count, needed, bar] = meter.children[side].children;
    const [taken, declared] = [frame.counts[side], frame.declared[side]];
    const needs = frame.needs[side] && frame.needs[side] + declared;
    const share = (amount) => `${(100 * amount) / (total || 1)}%`;
    count.textContent = phrases.digits(taken) + (declared ? `+${phrases.digits(declared)}` : "");
    needed.textContent = !needs ? "" : sides.length > 2 ? `/ ${phrases.digits(needs)}` : `(${phrases.text("needs", { needs })})`;
    bar.style.cssText = `--count:${share(taken + declared)};--needs:${share(Math.min(needs, total))}`;
    bar.toggleAttribute("data-needs", Boolean(needs));
  });
}
