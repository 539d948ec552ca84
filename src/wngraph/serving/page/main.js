// Showing the screen that the address names, and keeping it current.
import * as api from "./api.js";
import { canUndo, complain, undo } from "./decisions.js";
import { address, button, byId, fill, h, languageName, number, session, setText } from "./dom.js";
import { candidates, select, selected, showKeys } from "./keyboard.js";
import { precisionScreen } from "./precision.js";
import { QUEUES, nextAddress, queueScreen, showProgress } from "./queues.js";
import { searchScreen } from "./search.js";
import { synsetScreen } from "./synset.js";
import { wordScreen } from "./word.js";

const POLL_MILLISECONDS = 3000;
// Each gives its elements, or another address to go to.
const SCREENS = {
  word: wordScreen,
  synset: synsetScreen,
  search: searchScreen,
  queue: queueScreen,
  precision: precisionScreen,
};
const main = document.querySelector("main");
let [built, status, turn, shownAt] = [[], null, 0, null];

function route() {
  const [path, query] = location.hash.split(/\?(.*)/);
  const [, lang, screen] = path.split("/");
  return { lang, screen, asked: Object.fromEntries(new URLSearchParams(query)) };
}

/** While the next screen is on its way, no key or click may decide on the one that is leaving. */
const setLeaving = (isLeaving) => main.setAttribute("aria-busy", isLeaving);
const isLeaving = () => main.getAttribute("aria-busy") === "true";

function go(hash, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  return show();
}

async function show() {
  const { lang, screen, asked } = route();
  if (session.lang !== lang) status = null;
  byId("language").value = session.lang = built.includes(lang) ? lang : built[0];
  if (session.lang !== lang || !Object.hasOwn(SCREENS, screen)) {
    return go(address("queue", { name: "doubtful" }), true);
  }
  const [own, isNew] = [++turn, shownAt !== location.hash];
  if (isNew) setLeaving(true);
  let made;
  try {
    made = await SCREENS[screen](asked);
  } catch (error) {
    made = h("p.note", { role: "alert" }, `This cannot be shown: ${error.message}.`);
  }
  if (own !== turn) return;
  if (typeof made === "string") return go(made, true);
  draw(made, asked, isNew);
  poll(false);
}

function draw(made, asked, isNew) {
  const earlier = candidates().map((each) => each.dataset.link);
  const kept = selected()?.dataset.link;
  const takesFocus = isNew || !document.activeElement.closest("header, nav, dialog");
  const queue = QUEUES[asked.queue];
  fill(main, queue && h("p.soft", null, queue.asks, asked.reason && `${asked.reason}.`), made);
  const find = (test) => candidates().find((each) => test(each.dataset.link ?? ""));
  const wanted = isNew
    ? find((link) => link.startsWith(`${asked.synset} `))
    : (find((link) => !earlier.includes(link)) ?? find((link) => link === kept));
  select(wanted ?? candidates()[0], takesFocus && Boolean(wanted));
  if (takesFocus && !wanted) main.focus({ preventScroll: true });
  if (isNew && selected() === (candidates()[0] ?? null)) scrollTo(0, 0);
  fill(
    byId("controls"),
    button("", "Keys", "?", showKeys),
    button("", "Undo", "u", undo, { disabled: !canUndo() }),
    queue &&
      button("main", asked.queue === "sample" ? "Skip" : "Next", "n", () => isLeaving() || next()),
  );
  document.title = `${main.querySelector("h1")?.textContent ?? ""} · wngraph`;
  shownAt = location.hash;
  setLeaving(false);
  showProgress(status, current());
}

function current() {
  const { screen, asked } = route();
  return asked.queue ?? asked.name ?? screen;
}

async function next() {
  const { asked } = route();
  setLeaving(true);
  await api.allSent();
  await (asked.queue ? go(nextAddress(asked)) : show());
}

/** With `follows`, the screen is shown again after a rebuild or a decision made elsewhere. */
async function poll(follows) {
  const [lang, own, before] = [session.lang, turn, status];
  const now = await api.status().catch(() => null);
  if (!now || lang !== session.lang || own !== turn) return;
  status = now;
  showProgress(status, current());
  const waiting =
    follows &&
    now.waiting &&
    before?.waiting &&
    `${number(now.waiting)} saved on disk, for the database to take when it is free.`;
  if (follows || now.notice) setText("notice", [now.notice, waiting].filter(Boolean).join(" "));
  const hasChanged = before && (before.version !== now.version || before.stamp !== now.stamp);
  if (follows && hasChanged && !isLeaving()) show();
}

async function start() {
  const { languages, reviewer } = await api.languages();
  built = languages;
  if (!built.length) {
    const advice = "No wordnet is built yet. Run wngraph build, then load this page again.";
    return fill(main, h("h1", null, "Nothing to review"), h("p", null, advice));
  }
  const name = byId("reviewer");
  name.value = localStorage.getItem("reviewer") ?? reviewer;
  name.addEventListener("input", () => localStorage.setItem("reviewer", name.value));
  fill(
    byId("language"),
    built.map((tag) => h("option", { value: tag }, languageName(tag))),
  );
  byId("language").addEventListener("change", (event) => go(`#/${event.target.value}/`));
  addEventListener("hashchange", show);
  addEventListener("decided", show);
  addEventListener("next", next);
  addEventListener("leaving", () => setLeaving(true));
  setInterval(() => document.hidden || poll(true), POLL_MILLISECONDS);
  await show();
}

main.addEventListener(
  "click",
  (event) => isLeaving() && event.target.closest("button") && event.stopPropagation(),
  { capture: true },
);
byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = event.target.querySelector("input").value.trim();
  if (text && built.length) go(address("search", { text }));
});
start().catch((error) => complain(error));
