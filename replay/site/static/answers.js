// Opens the answer or tab that hides the target of a link, and every answer for as long as the page is being printed.

// The address of a step begins with the name of its table. The step itself is not on show, so the table is the target.
function targetOf(hash) {
  try {
    return document.getElementById(hash.match(/^#(deal\d+)-\d/)?.[1] ?? decodeURIComponent(hash.slice(1)));
  } catch {
    return null; // a stray % names nothing
  }
}

function reveal(hash) {
  const target = targetOf(hash);
  const closed = [...document.querySelectorAll(".prose details:not([open])")].filter((box) => box.contains(target));
  for (const box of closed) box.open = true;
  const tabs = [...document.querySelectorAll(".tabs > input:not(:checked) + label + .tab")].filter((tab) => tab.contains(target));
  for (const tab of tabs) tab.previousElementSibling.control.checked = true;
  // A browser may have opened the answer by itself, and then found no step to scroll to.
  if (closed.length || tabs.length || target?.matches("details .rp-live")) target.scrollIntoView();
}

reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
// A link to the address that the page already has changes no hash.
addEventListener("click", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target.closest("a")?.href === location.href) reveal(location.hash);
});

const printButton = document.querySelector(".print");
printButton?.removeAttribute("hidden");
printButton?.addEventListener("click", () => print());

const openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint.push(...document.querySelectorAll(".prose details:not([open], .on-this-page, .rp *)"));
  for (const box of openedForPrint) box.open = true;
});
addEventListener("afterprint", () => {
  for (const box of openedForPrint.splice(0)) box.open = false;
});
