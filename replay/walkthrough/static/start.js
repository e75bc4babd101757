// Starts every walkthrough on the page.

function start() {
  // The table is measured in these units. A browser that lacks them keeps the transcript.
  if (!CSS.supports("width", "1cqw")) return;
  const players = [...document.querySelectorAll(".rp:not(.rp-live) > script")].map((data) => new Player(data.parentNode));
  for (const player of players) {
    listen(player);
    offerBookmarks(player);
    player.draw();
    follow(player, location.hash);
  }
  // On a page that is nothing but one walkthrough, the keys work before anything has the focus.
  if (players.length === 1 && document.body.matches(".rp-page")) {
    const isOurs = (event) => event.target === document.body && !players[0].root.matches(".rp-reading");
    addEventListener("keydown", (event) => isOurs(event) && onKey(players[0], event));
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
