// How good the wordnet is, by its random sample.
import { get, status } from "./api.js";
import { address, h, number, percent } from "./dom.js";

const HEADINGS = ["Confidence from", "Judged", "Right", "Precision", "95% interval"];

export async function precisionScreen() {
  await get("queues/sample", {}); // Its answer waits until the sample is drawn.
  const { precision, sentence } = await status();
  const row = (step) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, percent(step.min_confidence)),
      [
        number(step.judged),
        number(step.right),
        percent(step.precision),
        step.interval.map(percent).join(" to "),
      ].map((cell) => h("td", null, cell)),
    );
  const head = h(
    "thead",
    null,
    h(
      "tr",
      null,
      HEADINGS.map((text) => h("th", { scope: "col" }, text)),
    ),
  );
  return [
    h("h1", null, "How good is it?"),
    h("p", null, sentence),
    precision && h("table.panel", null, head, h("tbody", null, precision.by_threshold.map(row))),
    h(
      "p",
      null,
      h("a", { href: address("queue", { name: "sample" }) }, "Judge the random sample"),
      ". A hundred links give the precision to within about ten points. Decisions in the other queues never count, since those links were not drawn at random.",
    ),
  ];
}
