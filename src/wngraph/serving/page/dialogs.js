// Forms that open over the screen. One closes only once what was written in it is saved.
import { get } from "./api.js";
import { save } from "./decisions.js";
import { button, fill, h, inLanguage, joined, session } from "./dom.js";
import { partOfSpeech, title } from "./parts.js";

const TYPING_MILLISECONDS = 150;
const ASKS_HYPERNYM = "It is a kind of (an English word)";

export function dialog(heading, ...children) {
  const element = h("dialog", { "aria-labelledby": "asked", close: () => element.remove() });
  document.body.append(
    fill(element, h("div.stack", null, h("h2", { id: "asked" }, heading), children)),
  );
  element.showModal();
  return element;
}

/** `decision` gives what was done in words, and the actions. */
function form(heading, fields, decision) {
  const refusal = h("p", { role: "alert" });
  const saving = h("button.main", null, "Save");
  async function submit(event) {
    event.preventDefault();
    saving.disabled = true;
    try {
      await save(...(await decision()));
      element.close();
      dispatchEvent(new Event("decided"));
    } catch (error) {
      fill(refusal, h("span.note", null, `Not saved: ${error.message}.`));
      saving.disabled = false;
    }
  }
  const buttons = h(
    "div.row",
    null,
    saving,
    button("", "Cancel", null, () => element.close()),
  );
  const element = dialog(heading, h("form.stack", { submit }, fields, refusal, buttons));
}

function textField(label, value, lang, more = {}) {
  const input = h("input", { dir: "auto", lang, value, autocomplete: "off", ...more });
  return [h("label", null, label, input), input];
}

/** A search box over a list of synsets, which the arrow keys go through. `pos` comes first. */
function synsetPicker(label, pos, fits = () => true) {
  const list = h("div.choices", { role: "radiogroup", "aria-label": "Synsets found" });
  let [cards, timer, searched] = [{}, null, { text: "" }];

  function search() {
    const text = input.value.trim();
    if (text !== searched.text) searched = { text, done: text ? show(text) : fill(list) };
    return searched.done;
  }
  async function show(text) {
    const answer = await get("search", { text });
    if (text !== searched.text) return;
    cards = answer.synsets;
    const found = answer.found.map((id) => cards[id]).filter(fits);
    found.sort((a, b) => (b.id.at(-1) === pos) - (a.id.at(-1) === pos));
    const alike = answer.english.length > 0 ? ` Try ${answer.english.slice(0, 5).join(", ")}.` : "";
    fill(
      list,
      found.length > 0 ? found.map(choice) : h("p.soft", null, `No synset has that word.${alike}`),
    );
  }
  const choice = (card, place) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "synset", value: card.id, checked: place === 0 }),
      h(
        "span",
        null,
        h("b", null, title(card)),
        h("span.soft", null, ` ${partOfSpeech(card)} `),
        card.gloss,
        card.words.length > 0 && [" · ", joined(card.words.slice(0, 4).map((x) => inLanguage(x)))],
      ),
    );
  function move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const radios = [...list.querySelectorAll("input")];
    const next = step && radios[radios.findIndex((each) => each.checked) + step];
    if (!next) return;
    event.preventDefault();
    next.checked = true;
    next.parentElement.scrollIntoView({ block: "nearest" });
  }
  function typed() {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_MILLISECONDS);
  }
  const [field, input] = textField(label, "", null, {
    keydown: move,
    input: typed,
    required: true,
    autofocus: true,
  });

  async function chosen() {
    const wasShown = input.value.trim() === searched.text;
    await search();
    const radio = list.querySelector(":checked");
    if (!radio || !wasShown) throw new Error("choose a synset from the list");
    return cards[radio.value];
  }
  return [[field, list], chosen];
}

export function findSynset(word, { gloss: sense, pos }) {
  const label = "A word in English or in the language, or a synset's id";
  const [picker, chosen] = synsetPicker(label, pos);
  form(["Another synset for ", inLanguage(word)], picker, async () => {
    const card = await chosen();
    const action = { field: "verdict", value: "add", synset: card.id, word, sense };
    return [`${word} means ${title(card)}`, [action]];
  });
}

export function newConcept(word, { gloss: sense, pos }) {
  const [picker, chosen] = synsetPicker(ASKS_HYPERNYM, pos, (card) => !card.concept);
  const [field, gloss] = textField("What it means, in English", sense, "en", { required: true });
  form(["A new concept for ", inLanguage(word)], [field, picker], async () => {
    const above = await chosen();
    const action = { field: "hypernym", value: above.id, word, gloss: gloss.value, sense };
    return [`${word} is a new kind of ${title(above)}`, [action]];
  });
}

export function moveConcept(card, word, sense) {
  const fits = (other) => !other.concept && other.id.at(-1) === card.id.at(-1);
  const [picker, chosen] = synsetPicker(ASKS_HYPERNYM, null, fits);
  form(`A better hypernym for “${card.gloss}”`, picker, async () => {
    const above = await chosen();
    const action = { field: "hypernym", value: above.id, synset: card.id, word, sense };
    return [`${word} is a kind of ${title(above)}`, [action]];
  });
}

export function addWord(card) {
  const [field, word] = textField("The word", "", session.lang, { required: true });
  form(`A word for “${title(card)}”`, [h("p.soft", null, card.gloss), field], () => [
    `${word.value} means ${title(card)}`,
    [{ field: "verdict", value: "add", synset: card.id, word: word.value }],
  ]);
}

/** `field` is "definition" or "example". Only an accepted link's are exported, so it accepts. */
export function writeNote(field, card, link, sense) {
  const old = field === "example" ? link.example : card.definition;
  const [label, text] = textField(`The ${field}, in the language`, old, session.lang);
  const accepts = link && !link.is_in;
  const about = { synset: card.id, word: link?.word };
  const warning =
    accepts && h("p.soft", null, "Saving also accepts ", inLanguage(link.word), " here.");
  const heading =
    field === "example" ? ["An example of ", inLanguage(link.word)] : `Define “${title(card)}”`;
  form(heading, [h("p.soft", null, card.gloss), label, warning], () => [
    `the ${field} of ${link?.word ?? title(card)}`,
    [
      { field, value: text.value, ...about },
      ...(accepts && text.value.trim()
        ? [{ field: "verdict", value: "accept", sense, ...about }]
        : []),
    ],
  ]);
}
