// The deals that a link to the Play page may lead to.

import { EngineError } from "../engine.mjs";
import { ASSETS } from "../page.mjs";
import { textIn } from "../sharing.mjs";

/**
 * The script, the seat and perhaps the position that a link's fields lead to.
 * @param {URLSearchParams} fields
 */
export async function dealInLink(fields) {
  if (fields.has("from")) return lessonStep(fields);
  const script = textIn(fields, "script");
  // A link that doesn't give its length may have been cut too, but every script ends its last line.
  if (!script?.endsWith("\n")) throw new EngineError("bad-link");
  return { script, seat: Number(fields.get("seat")) };
}

/**
 * The lesson's page has a file beside it, with a script and a position for each step of its walkthroughs.
 * @param {URLSearchParams} fields
 */
async function lessonStep(fields) {
  const path = (fields.get("from") ?? "").split("/");
  if (path.some((part) => !part || part.startsWith("."))) throw new EngineError("bad-link");
  const response = await fetch(new URL(`steps/${path.map(encodeURIComponent).join("/")}.json`, ASSETS)).catch(
    () => null,
  );
  if (!response) throw new EngineError(location.protocol === "file:" ? "from-disk" : "no-lesson");
  const { scripts, steps } = await response.json().catch(() => ({}));
  const step = steps?.[fields.get("step") ?? ""];
  if (!Array.isArray(step)) throw new EngineError(step === null ? "no-hands" : "bad-link");
  const [index, position, seat] = step;
  return { script: scripts[index], position, seat };
}
