// What the parts of the editor share: finding its elements, and asking the engine.

const part = (selector) => document.querySelector(`.editor ${selector}`);
const tool = (action) => part(`[data-editor=${action}]`);
const waiting = new Waiting(document.querySelector(".editor-engine"));

/* Script text, which a message has between backticks, is set as code. */
function withCode(message) {
  return message.split("`").map((piece, index) => (index % 2 ? element("code", { dir: "ltr" }, piece) : piece));
}

function notify(message = "") {
  part(".editor-notice").replaceChildren(...withCode(message).filter(Boolean));
}

/* Resolves to the reply, or to null once the reader has been told why there is none. If the engine has failed, they may
   `retry`. If it has refused the request, its reason goes to `onRefusal`. */
async function askOrTell(request, retry, onRefusal = notify) {
  waiting.clear();
  try {
    return await waiting.ask(request);
  } catch (error) {
    if (error.code && !(error.code in APP.labels)) onRefusal(error.message);
    else waiting.fail(error, transport && retry);
    return null;
  }
}

/* Keeps what was chosen if it is still on offer. A menu with nothing to choose is hidden. */
function fillMenu(name, options, usual) {
  const menu = part(`[name=${name}]`);
  const offered = (value) => options.some((option) => String(option.value) === String(value));
  const chosen = [menu.value, usual, options[0]?.value].find(offered);
  menu.replaceChildren(...options.map(({ value, name }) => element("option", { value }, name)));
  menu.value = chosen;
  menu.parentNode.hidden = options.length < 2;
}

const chosen = (name) => Number(part(`[name=${name}]`).value);
