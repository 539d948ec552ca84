// A key presses the button that shows it: the selected candidate's, or else the screen's.
import { dialog } from "./dialogs.js";
import { button, h } from "./dom.js";

const KEYS = {
  "1 to 9, ← →": "Select a candidate",
  "a, r": "Accept or reject it",
  o: "Accept it, reject its rivals and go on",
  x: "Reject them all",
  s: "Search for another synset, or add a word",
  "c, m": "Make a new concept, or move one",
  "d, e": "Write a definition or an example",
  b: "In the audit, replace the link with the better synset",
  "j, k": "The word's later or earlier sense",
  "n, Enter": "Go on to the next",
  "u, w": "Undo the last action, or withdraw your decision",
  "/": "Look up a word",
};

export const candidates = () => [...document.querySelectorAll(".candidate")];

export const selected = () => document.querySelector(".candidate.selected");

export function select(element, focus = true) {
  selected()?.classList.remove("selected");
  element?.classList.add("selected");
  if (focus) element?.focus();
}

export function showKeys() {
  const rows = Object.entries(KEYS).map(([keys, does]) => [
    h("dt", null, h("b", null, keys)),
    h("dd", null, does),
  ]);
  const element = dialog(
    "Keys",
    h("dl.keys", null, rows),
    h(
      "p",
      null,
      button("", "Close", null, () => element.close()),
    ),
  );
}

/** On a keyboard of another script, a key goes by its place. */
function keyOf({ key, code }) {
  if (code.startsWith("Digit") && !"/?".includes(key)) return code.at(-1);
  const isOtherScript = code.startsWith("Key") && !/^[ -~]$/.test(key);
  return (isOtherScript ? code.at(-1) : key).toLowerCase();
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, select, textarea");
  if (event.key === "Escape" && isTyping && !event.target.closest("dialog")) select(selected());
  if (isTyping || document.querySelector("dialog[open]")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  let key = keyOf(event);
  if (key === "enter" && !event.target.closest("a, button, summary")) key = "n";
  const all = candidates();
  const step = { arrowleft: -1, arrowright: 1 }[key];
  const other = all[step ? all.indexOf(selected()) + step : key - 1];
  const wanted = `[aria-keyshortcuts="${CSS.escape(key)}"]`;
  const own = selected()?.querySelector(wanted);
  const control =
    own ?? [...document.querySelectorAll(wanted)].find((x) => !x.closest(".candidate"));
  if (!(other || control)) return;
  event.preventDefault();
  if (other) select(other);
  else if (control.matches("input")) (control.focus(), control.select());
  else if (!event.repeat) control.click();
});

for (const kind of ["focusin", "pointerdown"]) {
  addEventListener(kind, (event) => {
    const inside = event.target.closest?.(".candidate");
    if (inside) select(inside, false);
  });
}
