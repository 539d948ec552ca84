// A link between a word and a synset, with what can be decided about it.
import { decide } from "./decisions.js";
import { moveConcept, writeNote } from "./dialogs.js";
import { button, byId, h, inLanguage, percent } from "./dom.js";
import { headOf, title, whoAndWhen } from "./parts.js";

const REASONS_SHOWN = 2;
const VERDICTS = { accept: "accepted", add: "accepted", reject: "rejected" };

export const verdictOn = (link, value, sense, more = {}) => ({
  field: "verdict",
  value,
  synset: link.synset,
  word: link.word,
  sense,
  ...more,
});

export const told = (link, card, value) =>
  `${link.word} ${value === "reject" ? "does not mean" : "means"} ${title(card)}`;

export function standing(link) {
  const verdict = VERDICTS[link.verdict?.value];
  const kind = link.is_in ? "in" : (verdict ?? "");
  const label = verdict ?? (link.is_in ? "in the wordnet" : "not in the wordnet");
  const isScored = link.confidence != null && !link.is_loaded;
  return [
    h(`span.badge.${kind}`, null, label),
    isScored && h("span.soft", null, ` confidence ${percent(link.confidence)}`),
  ];
}

function reasons({ reasons: all, isElsewhere }) {
  const first = all.slice(0, REASONS_SHOWN);
  const rest = all.slice(REASONS_SHOWN);
  if (isElsewhere) first.push("The word has it for another of its senses.");
  const more = h("summary.soft", null, `${rest.length} more`);
  return h(
    "div.reason",
    null,
    first.join(" "),
    rest.length > 0 && h("details", null, more, rest.join(" ")),
  );
}

/** Each reviewer's word, with a button that settles it so. */
export function disagreements(all, card, word) {
  const side = (said) => {
    const meant = said.concept ? `a kind of ${headOf(said.concept.hypernym_name)}` : said.value;
    const text = said.field === "verdict" ? VERDICTS[said.value] : meant;
    const action = { field: said.field, value: said.value, synset: card.id, word, settles: true };
    const settle = () => decide(`settled as ${text}`, [action]);
    return h(
      "li.row",
      null,
      h("span", null, h("b", null, inLanguage(text, "")), " (", whoAndWhen(said), ")"),
      button("", "Settle so", null, settle, { "aria-label": `Settle as ${text}` }),
    );
  };
  return all.map((sides) =>
    h(
      "div.note.stack",
      null,
      h("p", null, `Reviewers disagree on the ${sides[0].field}. The last stands for now.`),
      h("ul.stack", null, sides.map(side)),
    ),
  );
}

/** `others` are its rivals in the same sense. */
export function candidate({ link, card, sense, place, heading, body, others, inQueue }) {
  const judge = (value) => () => decide(told(link, card, value), [verdictOn(link, value, sense)]);
  function onlyThis() {
    const rejected = others.filter((other) => other.is_in && !other.isElsewhere);
    const actions = [
      verdictOn(link, "accept", sense),
      ...rejected.map((x) => verdictOn(x, "reject", sense)),
    ];
    decide(`${told(link, card, "accept")} alone`, actions, inQueue ? "next" : "decided");
  }
  const by = link.verdict?.reviewer.toLowerCase();
  const isOwn = by === "" || by === byId("reviewer").value.trim().toLowerCase();
  const withdraw = () => decide(`no decision on ${link.word}`, [verdictOn(link, null)]);
  const id = `candidate-${place}`;
  const about = { "aria-describedby": id };
  const key = place < 9 && h("kbd", { "aria-hidden": "true" }, String(place + 1));
  return h(
    `article.candidate.panel.stack.${link.is_in ? "in" : ""}`,
    { tabindex: "-1", "aria-labelledby": id, "data-link": `${link.synset} ${link.word}` },
    h("h3", { id }, key, heading),
    h("p", null, standing(link)),
    body,
    link.example && h("p", null, h("span.soft", null, "Example: "), inLanguage(link.example)),
    reasons(link),
    link.verdict &&
      h("p.soft", null, `${VERDICTS[link.verdict.value]} by `, whoAndWhen(link.verdict)),
    disagreements(link.disagreements, card, link.word),
    h(
      "div.row.actions",
      null,
      button("yes", "Accept", "a", judge("accept"), about),
      button("no", "Reject", "r", judge("reject"), about),
      others?.length > 0 && button("", "Only this", "o", onlyThis, about),
    ),
    h(
      "div.row",
      null,
      others &&
        button("quiet", "Definition", "d", () => writeNote("definition", card, link, sense), about),
      button("quiet", "Example", "e", () => writeNote("example", card, link, sense), about),
      card.concept &&
        button("quiet", "Move", "m", () => moveConcept(card, link.word, sense), about),
      isOwn && button("quiet", "Withdraw", "w", withdraw, about),
    ),
  );
}
