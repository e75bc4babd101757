// What the page came with: its `language`, its `labels`, the site's `games`, and the files of its own `versions`.

const APP = JSON.parse(document.getElementById("app:data").textContent);

/* One of the page's own messages. Each fact is a text. */
function label(name, facts = {}) {
  return APP.labels[name].replace(/\{(\w+)\}/g, (_, fact) => facts[fact]);
}
