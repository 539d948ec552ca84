// The pieces that several screens show: synsets, dictionary entries and who said what.
import { address, h, inLanguage, joined, languageName } from "./dom.js";

const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const LANGUAGES_SHOWN = 4;
const WORDS_A_LANGUAGE = 3;
const WORDS_SHOWN = 8;

export const partOfSpeech = (card) => PARTS_OF_SPEECH[card.id.at(-1)];

export const title = (card) =>
  card.concept ? `new concept: ${card.gloss}` : card.english.join(", ");

export const synsetLink = (card, text = title(card)) =>
  h("a", { href: address("synset", { id: card.id }) }, inLanguage(text, "en"));

export const wordLink = (word, more = {}) =>
  h("a", { href: address("word", { word, ...more }) }, inLanguage(word));

export function wordLinks(card, except) {
  const words = card.words.filter((word) => word !== except);
  const links = words.slice(0, WORDS_SHOWN).map((word) => wordLink(word, { synset: card.id }));
  return joined(words.length > WORDS_SHOWN ? [...links, "…"] : links);
}

/** `dog` for `dog.n.01`. */
export const headOf = (name) => name.replace(/\.[a-z]\.[^.]+$/, "").replaceAll("_", " ");

export function description(card) {
  const above = card.hypernym && synsetLink({ id: card.hypernym }, headOf(card.hypernym_name));
  const kind = card.id.endsWith("v") ? "a way to" : "a kind of";
  const more = card.hypernym_gloss ? `: ${card.hypernym_gloss}` : ` · ${card.name}`;
  return [
    !card.concept && h("p", null, card.gloss),
    card.examples.length > 0 && h("p.soft", null, h("q", null, card.examples[0])),
    h("p.soft", null, partOfSpeech(card), above && [`, ${kind} `, above], more),
    otherLanguages(card),
    card.definition &&
      h("p", null, h("span.soft", null, "Definition: "), inLanguage(card.definition)),
  ];
}

function otherLanguages(card) {
  const read = (lang) => navigator.languages.some((each) => each.split("-")[0] === lang);
  const all = Object.entries(card.others)
    .sort((a, b) => read(b[0]) - read(a[0]))
    .map(([lang, words]) => [
      `${languageName(lang)} `,
      h("i", null, inLanguage(words.slice(0, WORDS_A_LANGUAGE).join(", "), lang)),
    ]);
  const [first, rest] = [all.slice(0, LANGUAGES_SHOWN), all.slice(LANGUAGES_SHOWN)];
  if (!rest.length) return first.length > 0 && h("p.soft", null, joined(first, " · "));
  return h("details.soft", null, h("summary", null, joined(first, " · ")), joined(rest, " · "));
}

export function synsetLine(card) {
  return h(
    "li.panel",
    null,
    h("b", null, synsetLink(card)),
    h("span.soft", null, ` ${partOfSpeech(card)}`),
    h("p", null, card.words.length > 0 ? wordLinks(card) : h("span.soft", null, "no word yet")),
    !card.concept && h("p.soft", null, card.gloss),
  );
}

/** As the dictionary has it. */
export function quotedEntry(entry, withOutcome) {
  const texts = (tag, byLanguage) =>
    Object.entries(byLanguage).map(([lang, text]) =>
      h(
        tag,
        null,
        inLanguage(text, lang),
        lang !== "en" && h("span.soft", null, ` ${languageName(lang)}`),
      ),
    );
  const glossed = Object.values(entry.glosses);
  const fuller = Object.entries(entry.definitions).filter(([, text]) => !glossed.includes(text));
  const place = `${entry.source}, line ${entry.line}`;
  const facts = [inLanguage(entry.headword), entry.category, ...entry.domains, place];
  return h(
    "div.entry",
    null,
    h("p.soft", null, joined(facts.filter(Boolean), " · ")),
    h("div.row", null, joined(texts("span.gloss", entry.glosses), "·")),
    texts("p", Object.fromEntries(fuller)),
    entry.scientific_name && h("p", null, h("i", null, entry.scientific_name)),
    entry.examples.slice(0, 2).map((example) =>
      h(
        "p.soft",
        null,
        joined(
          example.split(" = ").map((text, n) => inLanguage(text, n ? "" : undefined)),
          " = ",
        ),
      ),
    ),
    withOutcome && h("p.soft", null, h("b", null, `${entry.outcome}: `), entry.reason),
  );
}

export function whoAndWhen(said) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = said.time && new Date(said.time).toLocaleString("en-GB", style);
  return [said.reviewer ? inLanguage(said.reviewer, "") : "a reviewer", when && `, ${when}`];
}
