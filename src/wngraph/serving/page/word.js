// A word: one of its dictionary senses with its candidates side by side, and the others in brief.
import { get } from "./api.js";
import { candidate, standing, told, verdictOn } from "./candidates.js";
import { decide } from "./decisions.js";
import { findSynset, newConcept } from "./dialogs.js";
import { address, button, h, inLanguage, joined } from "./dom.js";
import { description, quotedEntry, synsetLink, title, wordLinks } from "./parts.js";

const TABLES_SHOWN = 4;
let shown = { at: null, synsets: [] };

/** A decision moves no candidate, so that each keeps its key. */
function keepPlaces(links) {
  const earlier = shown.at === location.hash ? shown.synsets : [];
  const place = ({ synset }) => (earlier.includes(synset) ? earlier.indexOf(synset) : earlier.length);
  links.sort((a, b) => place(a) - place(b));
  shown = { at: location.hash, synsets: links.map((link) => link.synset) };
}

export async function wordScreen(asked) {
  const { word, sense, synset, gloss, queue } = asked;
  const screen = await get("word", { word, sense, synset, gloss });
  if (queue === "sample") return sampled(screen, synset);
  const { senses } = screen.view;
  const place = (at) => address("word", { ...asked, sense: at });
  const step = (by, label, key) =>
    senses[screen.open + by] &&
    button("quiet", label, key, () => (location.hash = place(screen.open + by)));
  const count =
    senses.length > 1 && h("span.soft", null, `sense ${screen.open + 1} of ${senses.length}`);
  return [
    h(
      "div.row",
      null,
      h("h1", null, inLanguage(word)),
      count,
      step(-1, "Earlier", "k"),
      step(1, "Later", "j"),
    ),
    screen.variants.map((entry) => quotedEntry(entry, true)),
    asked.better && betterSynset(asked),
    openSense(screen, asked),
    senses.length > 1 && h("h2", null, "Its other senses"),
    senses.map((each, at) => at !== screen.open && briefSense(each, screen.synsets, place(at))),
  ];
}

function sources({ view }, sense, withOutcome) {
  if (sense.entry) return quotedEntry(sense.entry, withOutcome);
  const tables = view.tables.map((table) => h("p", null, inLanguage(table, "en")));
  const rest = tables.splice(TABLES_SHOWN);
  const more = h("details", null, h("summary.soft", null, `${rest.length} more`), rest);
  const label =
    tables.length > 0 ? "It is given as a translation of" : "Not tied to one dictionary sense";
  return h("div.entry", null, h("p.soft", null, label), tables, rest.length > 0 && more);
}

function openSense(screen, asked) {
  const { view, synsets } = screen;
  const sense = view.senses[screen.open];
  const elsewhere = view.senses.flatMap((each) =>
    each === sense ? [] : (each.entry?.synsets ?? []),
  );
  const links = sense.candidates.filter((link) => synsets[link.synset]);
  // The link that was asked for stands next to the entry, however low it ranks.
  links.sort((a, b) => (b.synset === asked.synset) - (a.synset === asked.synset));
  keepPlaces(links);
  for (const link of links) {
    link.isElsewhere =
      elsewhere.includes(link.synset) && !sense.entry?.synsets.includes(link.synset);
  }
  const cards = links.map((link, place) => {
    const card = synsets[link.synset];
    const synonyms = wordLinks(card, view.word);
    return candidate({
      link,
      card,
      place,
      sense: sense.gloss,
      heading: synsetLink(card),
      body: [description(card), synonyms.length > 0 && h("p.soft", null, "Also here: ", synonyms)],
      others: links.filter((other) => other !== link),
      inQueue: asked.queue,
    });
  });
  const own = links.filter((link) => !link.isElsewhere);
  const scored = own.filter((link) => link.confidence != null || link.is_in);
  const none = () =>
    decide(
      `${view.word} means none of these`,
      (scored.length > 0 ? scored : own).map((link) => verdictOn(link, "reject", sense.gloss)),
    );
  return h(
    "section.stack",
    { "aria-label": "Candidate synsets" },
    sources(screen, sense, !sense.entry?.synsets.length),
    h(
      "div.row",
      null,
      button("", "Search for another synset", "s", () => findSynset(view.word, sense)),
      button("", "Make a new concept", "c", () => newConcept(view.word, sense)),
      own.length > 0 && button("", "None of these", "x", none),
    ),
    cards.length > 0
      ? h("div.candidates", null, cards)
      : h("p", null, "No synset was found for it."),
  );
}

function briefSense(sense, synsets, href) {
  const linked = sense.candidates.filter(
    (link) =>
      link.is_in && synsets[link.synset] && (sense.entry?.synsets.includes(link.synset) ?? true),
  );
  const line = (link) =>
    h(
      "li",
      null,
      synsetLink(synsets[link.synset]),
      " ",
      standing(link),
      h("span.soft", null, ` · ${link.reasons[0] ?? ""}`),
    );
  const name = sense.entry ? sense.gloss || sense.entry.headword : "Other links";
  return h(
    "section.panel",
    null,
    h("h3", null, h("a", { href }, inLanguage(name, ""))),
    h("ul", null, linked.map(line)),
    sense.entry &&
      !linked.length &&
      h("p.soft", null, `${sense.entry.outcome}: ${sense.entry.reason}`),
  );
}

/** What the audit offers in place of a loaded wordnet's link. */
function betterSynset({ word, synset, better, offer }) {
  const actions = [
    verdictOn({ word, synset }, "reject"),
    verdictOn({ word, synset: better }, "accept"),
  ];
  const replace = () => decide(`${word} means ${offer} instead`, actions, "next");
  return h(
    "p.note.row",
    null,
    h("span", null, "A better synset may be ", synsetLink({ id: better }, offer)),
    button("", "Replace with it", "b", replace),
  );
}

/** The link alone. Its confidence and reason would sway the judgement that measures them. */
function sampled(screen, synset) {
  const { view, synsets } = screen;
  const [card, sense] = [synsets[synset], view.senses[screen.open]];
  if (!card) return h("p", null, "The wordnet no longer has this link. Go on to the next.");
  const link = { word: view.word, synset };
  const judge = (value) => () =>
    decide(
      told(link, card, value),
      [verdictOn(link, value, sense.gloss, { sampled: true })],
      "next",
    );
  const others = view.senses.filter((each) => each !== sense && each.gloss);
  return [
    h("h1", null, inLanguage(view.word)),
    sources(screen, sense, false),
    others.length > 0 &&
      h(
        "p.soft",
        null,
        "Its other senses: ",
        joined(
          others.map((x) => inLanguage(x.gloss, "")),
          "; ",
        ),
      ),
    h(
      "div.candidates.single",
      null,
      h(
        "article.candidate.panel.stack",
        { tabindex: "-1", "aria-labelledby": "question" },
        h("h2", { id: "question" }, "Can ", inLanguage(view.word), ` mean “${title(card)}”?`),
        description(card),
        h(
          "div.row.actions",
          null,
          button("yes", "Yes", "a", judge("accept")),
          button("no", "No", "r", judge("reject")),
        ),
      ),
    ),
  ];
}
