// Searches and shows the wordnet that contents.py wrote into the page. All text is set as text.

async function unpacked(text) {
  if (text.startsWith("{")) return JSON.parse(text);
  const binary = atob(text), bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const wordnet = await unpacked(document.getElementById("wordnet").textContent);
const [box, status, results] = ["word", "status", "results"].map((id) => document.getElementById(id));
const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const CARDS_A_PAGE = 20, ROWS_A_PAGE = 100, EXAMPLES = 12, SHORTEST_IN_GLOSSES = 3;

const synsets = wordnet.synsets.map(([id, english, ranks, gloss, above, ili, definitions = []]) => (
  { id, english, ranks, gloss, above, ili, definitions, links: [], below: [] }
));
const byId = new Map(synsets.map((synset) => [synset.id, synset]));
for (const synset of synsets) {
  synset.above = synset.above.map((number) => synsets[number]);
  for (const hypernym of synset.above) hypernym.below.push(synset);
}
const senses = wordnet.senses.map(([label, gloss, outcome, reason, source, line, targets]) => ({
  label, gloss, line, reason: wordnet.phrases[reason], outcome: wordnet.phrases[outcome],
  source: wordnet.phrases[source], synsets: targets.map((number) => synsets[number]),
}));
const links = wordnet.links.map(([word, number, confidence, basis, via = [], entries = [], example]) => {
  const link = { word, synset: synsets[number], confidence, basis: wordnet.bases[basis], via, entries, example };
  link.synset.links.push(link);
  return link;
});

// Searching

// Accents, Hebrew and Arabic points, and joiners. The vowel signs of Indic scripts stay.
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670\u200c-\u200f]/g;
const ALIKE = { ß: "ss", ı: "i", ς: "σ", ŋ: "ng", ي: "ی", ك: "ک", "’": "'", "‘": "'", ʼ: "'", ʻ: "'", ꞌ: "'", _: " " };
const ALIKE_LETTERS = new RegExp(`[${Object.keys(ALIKE).join("")}]`, "g");

function folded(text) {
  const lower = text.toLowerCase();
  if (/^[ -^a-~]*$/.test(lower)) return lower;
  return lower.normalize("NFKD").replace(MARKS, "").replace(ALIKE_LETTERS, (letter) => ALIKE[letter]);
}

let keys;
function indexed() {
  return keys ??= {
    words: links.map((link) => folded(link.word)),
    english: synsets.map((synset) => `\n${folded(synset.english.join("\n"))}\n`),
    glosses: synsets.map((synset) => ` ${folded([synset.gloss, ...synset.definitions].join(" "))}`),
    entries: senses.map((sense) => folded(sense.label.replace(/[₀-₉]*( [\d.]+)?$/, ""))),
  };
}

// From the best match down: as typed, but for accents, by its start, anywhere, and in a gloss.
function search(typed) {
  const key = folded(typed), exact = typed.normalize("NFC").toLowerCase();
  const { words, english, glosses, entries } = indexed();
  const [same, alike, inEnglish, starting, englishStarting, within, glossed] = Array.from({ length: 7 }, () => []);
  if (!key) return { found: [], absent: [] };
  words.forEach((word, number) => {
    if (!word.includes(key)) return;
    const link = links[number];
    const tier = word === key ? (link.word.toLowerCase() === exact ? same : alike) : word.startsWith(key) ? starting : within;
    tier.push({ synset: link.synset, link });
  });
  const [whole, start, inGloss] = [`\n${key}\n`, `\n${key}`, ` ${key}`];
  synsets.forEach((synset, number) => {
    if (!synset.links.length) return;
    if (english[number].includes(whole)) inEnglish.push({ synset });
    else if (english[number].includes(start)) englishStarting.push({ synset });
    else if (key.length >= SHORTEST_IN_GLOSSES && (english[number].includes(inGloss) || glosses[number].includes(inGloss))) glossed.push({ synset });
  });
  const rank = ({ synset }) => synset.ranks[synset.english.findIndex((word) => folded(word) === key)];
  inEnglish.sort((a, b) => rank(a) - rank(b));
  const seen = new Set();
  const found = [same, alike, inEnglish, starting, englishStarting, within, glossed].flat()
    .filter(({ synset }) => !seen.has(synset) && seen.add(synset));
  return { found, absent: senses.filter((sense, number) => entries[number] === key && !sense.synsets.length) };
}

// Showing

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const joined = (items, separator) => items.map((item, number) => [number ? separator : "", item]);
const isolated = (text) => element("bdi", {}, text);
const inLanguage = (text) => element("bdi", { lang: wordnet.lang }, text);
const wordLink = (word) => element("a", { href: `#q=${encodeURIComponent(word)}` }, inLanguage(word));
const surestFirst = (synset) => synset.links.toSorted((a, b) => b.confidence - a.confidence);
const englishName = (synset) => synset.english[0] ?? synset.gloss;

function synsetLink(synset) {
  const [first] = surestFirst(synset), name = isolated(englishName(synset));
  return element("a", { href: `#s=${synset.id}` }, first ? [inLanguage(first.word), " (", name, ")"] : name);
}

function why(link) {
  const entries = link.entries.map((number) => senses[number]).map((sense) => [
    "The entry ", inLanguage(sense.label), ", “", isolated(sense.gloss), "”: ",
    isolated(sense.synsets[0] === link.synset ? sense.reason : wordnet.further), ". ",
    element("small", {}, isolated(sense.source), `, line ${sense.line}`),
  ]);
  const via = link.via.length ? [`It translates “${link.via.join("”, “")}”.`] : [];
  return [...entries, ...via, ...link.basis.reasons].map((reason) => element("li", {}, reason));
}

function linkDetails(link, open) {
  const { trust, label, hasScore } = link.basis;
  const badge = element("span", { className: `trust ${trust}` }, label, hasScore && `, ${link.confidence.toFixed(2)}`);
  return element("details", { open },
    element("summary", {}, element("b", {}, inLanguage(link.word)), " ", badge),
    link.example && element("p", {}, "Example: ", element("i", {}, inLanguage(link.example))),
    element("ul", { ariaLabel: "Why" }, why(link)));
}

function card({ synset, link }) {
  const members = surestFirst(synset).sort((a, b) => (b === link) - (a === link));
  const name = members.length ? inLanguage(members[0].word) : englishName(synset);
  const kind = PARTS_OF_SPEECH[synset.id.at(-1)] + (synset.english.length ? "" : ", a concept that English has no synset for");
  return element("article", {},
    element("h3", {}, element("a", { href: `#s=${synset.id}` }, name), " ", element("small", {}, kind)),
    synset.definitions.map((text) => element("p", {}, inLanguage(text))),
    element("p", {}, synset.english.length && [element("b", {}, synset.english.join(", ")), ": "], isolated(synset.gloss)),
    members.map((member, number) => linkDetails(member, !number)),
    !members.length && element("p", { className: "note" }, "No word has been found for it."),
    synset.above.length && element("p", { className: "note" }, "Broader: ", joined(synset.above.map(synsetLink), ", ")));
}

// Adds the items to `list` a page at a time, and returns the button that adds the next.
function paged(list, items, size, make) {
  const more = element("button", { type: "button" });
  const add = () => {
    const added = items.slice(list.children.length, list.children.length + size).map(make);
    list.append(...added);
    more.textContent = `Show more (${(items.length - list.children.length).toLocaleString("en")} left)`;
    more.hidden = list.children.length >= items.length;
    return added[0];
  };
  more.onclick = () => focus(add());
  add();
  return more;
}

function focus(target) {
  target.tabIndex = -1;
  target.focus();
}

function showSearch(typed) {
  if (!typed) {
    const words = [...new Set(links.map((link) => link.word))], step = Math.ceil(words.length / EXAMPLES);
    const some = words.filter((_, number) => number % step === step >> 1);
    status.textContent = `It has ${counted(words.length, "word")}, such as:`;
    results.replaceChildren(element("ul", { className: "words" }, some.map((word) => element("li", {}, wordLink(word)))));
    return;
  }
  const { found, absent } = search(typed), list = element("div");
  status.replaceChildren(found.length ? counted(found.length, "result") : "No result", " for “", isolated(typed), "”.",
    found.length || absent.length ? "" : " Try its dictionary form, or only its first letters.");
  const notes = absent.map((sense) => element("p", { className: "note" },
    "The entry ", inLanguage(sense.label), sense.gloss && [", “", isolated(sense.gloss), "”,"],
    ` is not in the wordnet (${sense.outcome}): `, isolated(sense.reason), "."));
  results.replaceChildren(...notes, list, paged(list, found, CARDS_A_PAGE, card));
}

function showSynset(synset) {
  const path = [];
  for (let step = synset.above[0]; step && step !== synset && !path.includes(step); step = step.above[0]) path.unshift(step);
  const list = element("ul"), below = synset.below.toSorted((a, b) => !a.links.length - !b.links.length);
  const more = paged(list, below, ROWS_A_PAGE, (each) => element("li", {}, synsetLink(each)));
  status.textContent = `Synset ${synset.id}${synset.ili ? `, ILI ${synset.ili}` : ""}`;
  results.replaceChildren(element("div", {},
    path.length && element("nav", { ariaLabel: "Broader meanings" }, element("p", {}, joined(path.map(synsetLink), " › "))),
    card({ synset }),
    below.length && [element("h3", {}, "Narrower"), list, more]));
}

// The address holds the view, so that it can be bookmarked and the Back button works.
function route(event) {
  const asked = new URLSearchParams(location.hash.slice(1)), synset = byId.get(asked.get("s"));
  if (event && location.hash && !synset && !asked.has("q")) return;
  if (synset) showSynset(synset);
  else showSearch((box.value = asked.get("q") ?? (event ? "" : box.value)).trim());
  if (event) {
    focus(synset ? results.querySelector("article") : status);
    scrollTo(0, 0);
  }
}

box.addEventListener("input", () => {
  const address = `#q=${encodeURIComponent(box.value.toWellFormed())}`;
  history[location.hash.startsWith("#s=") ? "pushState" : "replaceState"](null, "", address);
  showSearch(box.value.trim().replace(/\s+/g, " "));
});
box.addEventListener("focus", () => setTimeout(indexed), { once: true });
box.form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", route);
route();

// Tables are made when they are first opened.

const TABLES = {
  missing: () => [["Synset", "Id", "Gloss"], wordnet.missing],
  senses: () => [["Entry", "Gloss", "Outcome", "Synsets", "Reason", "Place"], senses.map((sense) => [
    sense.label, sense.gloss, sense.outcome,
    sense.synsets.map((synset) => synset.english[0] ?? `under ${englishName(synset.above[0])}`).join(", "),
    sense.reason, `${sense.source}, line ${sense.line}`,
  ])],
};

function fillTable(section) {
  const [header, rows] = TABLES[section.dataset.table](), texts = rows.map((row) => folded(row.join("\n")));
  const filter = element("input", { type: "search", dir: "auto" }), place = element("div");
  const count = element("p", { className: "note", role: "status" });
  filter.oninput = () => {
    const key = folded(filter.value.trim()), kept = rows.filter((_, number) => texts[number].includes(key));
    const body = element("tbody"), head = element("tr", {}, header.map((name) => element("th", { scope: "col" }, name)));
    const more = paged(body, kept, ROWS_A_PAGE, (row) => element("tr", {}, row.map((cell) => element("td", {}, isolated(cell)))));
    count.textContent = counted(kept.length, "row");
    const scroll = { className: "scroll", tabIndex: 0, role: "region", ariaLabel: section.firstChild.textContent };
    place.replaceChildren(element("div", scroll, element("table", {}, element("thead", {}, head), body)), more);
  };
  filter.oninput();
  section.append(element("label", {}, "Only rows with ", filter), count, place);
}

for (const section of document.querySelectorAll("[data-table]")) {
  if (section.open) fillTable(section);
  else section.addEventListener("toggle", () => fillTable(section), { once: true });
}
