// The queues: their progress, and the way from one task to the next.
import { get } from "./api.js";
import { address, button, fill, h, number, percent, session } from "./dom.js";

export const QUEUES = {
  doubtful: {
    label: "Doubtful links",
    asks: "wngraph was unsure of the outlined link. Accept or reject it, or choose a better one.",
    empty: "No link is near the threshold.",
  },
  "left-out": {
    label: "Senses left out",
    asks: "This sense got no synset. Choose one, search for one, or make a new concept.",
    empty: "No dictionary sense was left out.",
  },
  core: {
    label: "Core gaps",
    asks: "This is one of the most used concepts, and wngraph found no word for it.",
    empty:
      "No Core synset lacks a word. If Core WordNet is not loaded, run: wngraph load wordnet core",
  },
  audit: {
    label: "Audit",
    asks: "A loaded wordnet has the outlined link, but ",
    empty: "No link of a loaded wordnet is in doubt.",
    isHiddenIfEmpty: true,
  },
  disagreements: {
    label: "Disagreements",
    asks: "Two reviewers disagree here. Either can settle it.",
    empty: "No reviewers disagree.",
    isHiddenIfEmpty: true,
  },
  sample: {
    label: "Random sample",
    asks: "These links are drawn at random, to measure precision. Judge every one that you can.",
    empty: "Every link has been decided.",
  },
};

const placeKey = (queue) => `place ${session.lang} ${queue}`;

/** The address of its next task. The browser remembers what was skipped. */
export async function queueScreen({ name, start, version }) {
  const kept =
    start == null ? JSON.parse(localStorage.getItem(placeKey(name))) : { start, version };
  const { task, progress, ...place } = await get(`queues/${name}`, kept ?? {});
  localStorage.setItem(
    placeKey(name),
    JSON.stringify(task && { start: place.position, version: place.version }),
  );
  if (!task) return finished(name, progress);
  const where = { queue: name, ...place };
  if (!task.word) return address("synset", { id: task.synset, ...where });
  const { reason, better, better_name, better_gloss } = task.doubt ?? {};
  const doubt = { reason, better, offer: better && `${better_name}: ${better_gloss}` };
  return address("word", {
    word: task.word,
    synset: task.synset,
    gloss: task.gloss,
    ...where,
    ...doubt,
  });
}

function finished(name, { done, total }) {
  const again = () => (location.hash = address("queue", { name, start: 0 }));
  const skipped = [
    h("p", null, `This is its end. You skipped ${number(total - done)}.`),
    h("p", null, button("", "Go through them", null, again)),
  ];
  return [
    h("h1", null, QUEUES[name].label),
    done < total
      ? skipped
      : h("p", null, total ? `All ${number(total)} are done.` : QUEUES[name].empty),
  ];
}

export const nextAddress = ({ queue, position, version }) =>
  address("queue", { name: queue, start: Number(position) + 1, version });

export function showProgress(status, current) {
  const item = (name, href, ...children) =>
    h(
      "li",
      null,
      h("a", { href, id: `to-${name}`, "aria-current": name === current && "page" }, children),
    );
  const queues = Object.entries(QUEUES).map(([name, { label, isHiddenIfEmpty }]) => {
    const progress = status?.queues[name];
    if (isHiddenIfEmpty && !progress?.total && name !== current) return null;
    const count = progress
      ? `${number(progress.done)} of ${number(progress.total)} done`
      : "counting…";
    const bar = { value: progress?.done ?? 0, max: progress?.total || 1, "aria-hidden": "true" };
    return item(
      name,
      address("queue", { name }),
      label,
      h("span.soft", null, count),
      h("progress", bar),
    );
  });
  const measured = status?.precision;
  const figure = measured
    ? `${percent(measured.precision)} (${measured.interval.map(percent).join(" to ")})`
    : "not measured";
  const list = h(
    "ul",
    null,
    queues,
    item("precision", address("precision"), "How good is it?", h("span.soft", null, figure)),
  );
  const [nav, focused] = [document.querySelector("nav"), document.activeElement];
  if (nav.firstChild?.isEqualNode(list)) return;
  const hadFocus = nav.contains(focused);
  fill(nav, list);
  if (hadFocus) document.getElementById(focused.id)?.focus();
}
