// The service worker. It gives what `worker.js` has kept, and leaves every other request of the site alone.

const inSite = (address) => new URL(address, location).href;
const PARTS = Object.values(SITE.parts).map(({ address }) => inSite(address));
const PAGES = SITE.pages.map(inSite);

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split("#");
  const [page] = address.split("?");
  // A part never changes under one address. A page may have, so what is kept of it is a last resort.
  if (PARTS.includes(address)) {
    event.respondWith(caches.match(address).then((kept) => kept ?? fetch(request)));
  } else if (PAGES.includes(page)) {
    event.respondWith(fetch(request).catch(async () => (await caches.match(page)) ?? Response.error()));
  }
});
