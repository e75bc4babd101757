// Starts the walkthroughs of a MkDocs page, and again whenever Material's instant navigation swaps the page.

function prepare(table) {
  // The data waits in a template, because instant navigation would run it as a script.
  const data = table.querySelector(":scope > template");
  data?.replaceWith(data.content);
  // It also makes every link absolute, and follows even those that the table has dealt with.
  for (const link of table.querySelectorAll("a[href]")) {
    if (link.pathname === location.pathname && link.hash.startsWith(`#${table.id}`)) link.setAttribute("href", link.hash);
  }
  table.addEventListener("click", (event) => event.defaultPrevented && event.stopPropagation());
}

// Opens the tabs and the closed admonitions around the table that the address names.
function reveal() {
  const table = document.getElementById(location.hash.match(/^#(deal\d+)\b/)?.[1]);
  if (!table) return;
  for (let box = table.parentElement; box; box = box.parentElement) {
    if (box.matches("details")) box.open = true;
    if (!box.matches(".tabbed-block")) continue;
    const tab = box.closest(".tabbed-set").children[[...box.parentElement.children].indexOf(box)];
    if (!tab.checked) tab.click();
  }
  table.scrollIntoView();
}

function start() {
  const tables = [...document.querySelectorAll(".rp:not(.rp-live)")];
  if (!tables.length) return;
  if (!document.getElementById("french-AS")) document.body.insertAdjacentHTML("beforeend", SPRITE);
  tables.forEach(prepare);
  startTables();
  reveal();
}

addEventListener("hashchange", reveal);
// Instant navigation follows a link within the page without that event.
window.location$?.subscribe(() => dispatchEvent(new HashChangeEvent("hashchange")));
if (window.document$) window.document$.subscribe(start);
else start();
