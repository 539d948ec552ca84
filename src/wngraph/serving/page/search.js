// What a look-up finds.
import { get } from "./api.js";
import { address, h, inLanguage, joined } from "./dom.js";
import { synsetLine, wordLink } from "./parts.js";

/** A word that only the language has needs no list, so its address is given instead. */
export async function searchScreen({ text }) {
  const { exact, words, english, found, synsets } = await get("search", { text });
  const isEnglishToo = found.some((id) => !exact.some((word) => synsets[id].words.includes(word)));
  if (exact.length === 1 && !isEnglishToo) return address("word", { word: exact[0] });
  const line = (label, links) =>
    links.length > 0 && h("p", null, h("span.soft", null, label), joined(links));
  const again = (word) => h("a", { href: address("search", { text: word }) }, word);
  const isEmpty = ![exact, found].some((list) => list.length);
  return [
    h("h1", null, inLanguage(text, "")),
    isEmpty &&
      h(
        "p",
        null,
        "No synset has this word. ",
        h("a", { href: address("word", { word: text }) }, "Add it as a word of the language"),
      ),
    line(
      "In the language: ",
      exact.map((word) => h("b", null, wordLink(word))),
    ),
    line(
      "Words that are glossed so or start so: ",
      words.map((word) => wordLink(word)),
    ),
    h(
      "ul.candidates",
      null,
      found.map((id) => synsetLine(synsets[id])),
    ),
    line("English words that start so: ", english.map(again)),
  ];
}
