// How good the wordnet is, by its random sample.
import { get, status } from "./api.js";
import { address, h, number, percent } from "./dom.js";

const HEADINGS = ["Judged", "Right", "Precision", "95% interval"];

function table(heading, parts) {
  const row = ([label, part]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      [
        number(part.judged),
        number(part.right),
        percent(part.precision),
        part.interval.map(percent).join(" to "),
      ].map((cell) => h("td", null, cell)),
    );
  const head = [heading, ...HEADINGS].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table.panel",
    null,
    h("thead", null, h("tr", null, head)),
    h("tbody", null, parts.map(row)),
  );
}

export async function precisionScreen() {
  await get("queues/sample", {}); // Its answer waits until the sample is drawn.
  const { precision, sentence } = await status();
  const steps = precision?.by_threshold.map((step) => [percent(step.min_confidence), step]);
  const grounds = Object.entries(precision?.by_ground ?? {});
  const invitation = precision?.unjudged ? "Judge those that wait" : "Judge the random sample";
  return [
    h("h1", null, "How good is it?"),
    h("p", null, sentence),
    steps && table("Confidence from", steps),
    grounds.length > 1 && table("Resting on", grounds),
    h(
      "p",
      null,
      h("a", { href: address("queue", { name: "sample", start: 0 }) }, invitation),
      ". A hundred links give the precision to within about ten points. Decisions in the other queues never count, since those links were not drawn at random.",
    ),
  ];
}
