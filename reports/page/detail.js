// One case in full: what it is, what it should do, and what each engine did.

const ANSWER_TITLES = { stdout: "output", raises: "exception", dis: "bytecode", folded: "folding" };

function titled(title, block, className = "") {
  return element("div", { className: `part ${className}` }, element("h5", {}, title), block);
}

function sourceParts({ code, input, files = [], answer = [] }) {
  const parts = [];
  if (code) parts.push(titled("Code", textBlock(code)));
  if (input) parts.push(titled("Input", textBlock(input, AT_LINE_END)));
  for (const [name, text] of files) parts.push(titled(`File ${name}`, textBlock(text)));
  const answers = answer.map(([name, text]) =>
    titled(`Expected ${ANSWER_TITLES[name] ?? name}`, textBlock(text, AT_LINE_END)));
  return [...parts, element("div", { className: "sides" }, ...answers)];
}

function differenceParts({ expected = "", actual = "", diff }) {
  const parts = [element("div", { className: "sides" },
    titled("Expected", sideBlock(expected, actual), "expected"),
    titled("Actual", sideBlock(actual, expected), "actual"))];
  const where = firstDifference(expected, actual);
  if (where) parts.push(element("p", { className: "where" }, where));
  // Short texts are easier to compare side by side.
  const isLong = (text) => text.split("\n").length > 6;
  if (isLong(expected) && isLong(actual)) parts.push(titled("Difference", diffBlock(diff)));
  return parts;
}

function outcomePart(engines, status, detail = {}) {
  const { mark, tone, words } = STATUSES[status];
  const parts = [element("h4", { className: tone }, `${mark} ${engines.join(", ")} ${words}`)];
  if (detail.source) {
    parts.push(element("p", {}, "It ran another version of the case:"));
    parts.push(...sourceParts(detail.source));
  }
  if (detail.reason) parts.push(element("p", {}, "Reason: ", visible(detail.reason)));
  const isBrief = !detail.message?.includes("\n");
  if (detail.message && isBrief) parts.push(element("p", {}, "Outcome: ", visible(detail.message)));
  if (detail.diff) parts.push(...differenceParts(detail));
  if (!isBrief) parts.push(titled("Outcome", textBlock(detail.message)));
  if (detail.reproduce) {
    parts.push(titled("Reproduce", copyable(textBlock(detail.reproduce), detail.reproduce)));
  }
  return element("div", { className: `outcome ${status}` }, ...parts);
}

function factsOf(each, address) {
  const facts = element("p", { className: "facts muted" });
  const add = (...nodes) => facts.append(element("span", {}, ...nodes), " ");
  if (each.place) add(each.place);
  add(`${each.level} level`);
  for (const feature of each.features) {
    add(address.link(element("a", { className: "tag" }, feature), { ...NO_CHOICES, feature }));
  }
  if (/^https?:\/\//.test(each.reference ?? "")) {
    add(element("a", { href: each.reference, rel: "noreferrer", target: "_blank" }, "reference"));
  }
  add(address.link(element("a", { className: "permalink" }, "link to this case"),
    { ...NO_CHOICES, by: "", case: each.id }));
  return facts;
}

// The chosen engine comes first, then the failures. Engines that simply passed share a line.
function caseDetail(each, engines, address) {
  const indices = [...engines.keys()].filter((index) => each.statuses[index]);
  const rank = (index) => 4 * (engines[index] === address.get("engine")) +
    2 * unexpected(each.statuses[index]) + failed(each.statuses[index]);
  const hasDetail = (index) => index in (each.details ?? {});
  const outcomes = indices.filter(hasDetail)
    .sort((left, right) => rank(right) - rank(left))
    .map((index) => outcomePart([engines[index]], each.statuses[index], each.details[index]));
  const passing = indices.filter((index) => !hasDetail(index)).map((index) => engines[index]);
  if (passing.length > 0) outcomes.push(outcomePart(passing, "pass"));
  return [factsOf(each, address), ...sourceParts(each), ...outcomes];
}
