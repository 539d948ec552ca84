// A synset: its place in the hierarchy, and the words that have it or were considered for it.
import { get } from "./api.js";
import { candidate, disagreements } from "./candidates.js";
import { addWord, writeNote } from "./dialogs.js";
import { address, button, h, number } from "./dom.js";
import {
  description,
  headOf,
  quotedEntry,
  synsetLine,
  synsetLink,
  title,
  wordLink,
} from "./parts.js";

export async function synsetScreen(asked) {
  const start = Number(asked.start ?? 0);
  const screen = await get("synset", { id: asked.id, start });
  const { synsets, hyponyms, hyponym_count: count } = screen;
  const card = synsets[screen.id];
  const links = screen.links.map(({ gloss, entry, candidates: [link] }, place) => {
    const heading = wordLink(link.word, { synset: card.id });
    return candidate({
      link,
      card,
      place,
      heading,
      sense: gloss,
      body: entry && quotedEntry(entry),
    });
  });
  const step = (id) => h("li", null, synsetLink(synsets[id], headOf(synsets[id].name)));
  const end = start + hyponyms.length;
  return [
    screen.path.length > 0 &&
      h("ol.path", { "aria-label": "Its hypernyms, from the top" }, screen.path.map(step)),
    h("h1", null, title(card)),
    h("div.entry", null, description(card)),
    disagreements(card.disagreements, card),
    h(
      "div.row",
      null,
      button("", "Add a word", "s", () => addWord(card)),
      button("", "Definition", "d", () => writeNote("definition", card)),
    ),
    links.length > 0
      ? h("div.candidates", null, links)
      : h("p", null, "It has no word in the language yet."),
    count > 0 && h("h2", null, `Narrower concepts (${number(count)})`),
    count > 0 &&
      h(
        "ul.candidates",
        null,
        hyponyms.map((id) => synsets[id] && synsetLine(synsets[id])),
      ),
    end < count &&
      h(
        "p",
        null,
        h(
          "a",
          { href: address("synset", { ...asked, start: end }) },
          `${number(count - end)} more`,
        ),
      ),
  ];
}
