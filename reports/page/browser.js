// The theme switch, and the browser of sections, suites and cases. Rows are made only when shown,
// and users' text goes in as text nodes.
"use strict";

const PAGE_SIZE = 200;
const FEW_CASES = 40;
const STATUSES = {
  pass: { mark: "✓", tone: "good", passed: true },
  fail: { mark: "✗", tone: "bad", unexpected: true },
  timeout: { mark: "✗", tone: "bad", unexpected: true },
  crash: { mark: "✗", tone: "bad", unexpected: true },
  xpass: { mark: "!", tone: "bad", unexpected: true, passed: true },
  xfail: { mark: "○", tone: "caution" },
  skip: { mark: "–", tone: "muted" },
};
const DIFF_TONES = { "-": "bad", "+": "good", "@": "muted" };

const byId = (id) => document.getElementById(id);
const ran = (status) => Boolean(status) && status !== "skip";
const passed = (status) => ran(status) && Boolean(STATUSES[status].passed);
const failed = (status) => ran(status) && !passed(status);
const unexpected = (status) => ran(status) && Boolean(STATUSES[status].unexpected);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(item[key])) groups.set(item[key], []);
    groups.get(item[key]).push(item);
  }
  return [...groups];
}

function setUpTheme() {
  const classes = document.documentElement.classList;
  const preference = matchMedia("(prefers-color-scheme: dark)");
  classes.toggle("dark", preference.matches);
  preference.onchange = () => classes.toggle("dark", preference.matches);
  byId("theme").onclick = () => classes.toggle("dark");
  byId("theme").hidden = false;
}

function filtersFor(engines) {
  const filters = [
    ["all cases", () => true],
    ["unexpected results", (statuses) => statuses.some(unexpected)],
    ["failures, known ones too", (statuses) => statuses.some(failed)],
    ["skipped cases", (statuses) => statuses.includes("skip")],
  ];
  if (engines.length < 2) return filters;
  const disagree = (statuses) => statuses.some(passed) && statuses.some(failed);
  const onlyFails = (index) => (statuses) =>
    failed(statuses[index]) && statuses.some(passed) && statuses.filter(failed).length === 1;
  return [
    ...filters,
    ["engines disagree", disagree],
    ...engines.map((engine, index) => [`only ${engine} fails`, onlyFails(index)]),
  ];
}

function scoreCell(cases, engine) {
  const statuses = cases.map((each) => each.statuses[engine]).filter(ran);
  if (statuses.length === 0) return element("td", { className: "number muted" }, "–");
  const passes = statuses.filter(passed).length;
  const calm = passes === statuses.length ? STATUSES.pass : STATUSES.xfail;
  const { mark, tone } = statuses.some(unexpected) ? STATUSES.fail : calm;
  const text = `${mark} ${passes}/${statuses.length}`;
  const cell = element("td", { className: `number score ${tone}` }, text);
  cell.style.setProperty("--passed", `${(100 * passes) / statuses.length}%`);
  return cell;
}

function statusCell(status) {
  if (!status) return element("td", { className: "number muted" }, "not run");
  const { mark, tone } = STATUSES[status];
  return element("td", { className: `number ${tone}` }, `${mark} ${status}`);
}

function outcomeDetail(engine, status, detail) {
  const titled = (title, text) => element("div", {}, title, element("pre", {}, text ?? ""));
  const parts = [element("h4", { className: STATUSES[status].tone }, `${engine}: ${status}`)];
  if (detail.reason) parts.push(element("p", {}, detail.reason));
  if (detail.message) parts.push(element("pre", {}, detail.message));
  if (detail.diff) {
    const sides = [titled("Expected", detail.expected), titled("Actual", detail.actual)];
    parts.push(element("div", { className: "sides" }, ...sides));
  }
  if (detail.diff?.length > 2) {
    const lines = detail.diff.map((line) =>
      element("span", { className: DIFF_TONES[line[0]] ?? "" }, line));
    parts.push("Difference", element("pre", {}, ...lines));
  }
  if (detail.reproduce) parts.push(titled("Reproduce", detail.reproduce));
  return parts;
}

// The matrix is one flat table. A row's `depth` tells which folder it is in, and the `add` that the
// methods take puts a new row in its place.
class Browser {
  constructor({ engines, cases }) {
    this.engines = engines;
    this.cases = cases;
    this.filters = filtersFor(engines);
    for (const each of cases) {
      each.words = [each.section, each.suite, each.name, each.place].join(" ").toLowerCase();
    }
    const levels = groupBy(cases, "level").map(([level]) => new Option(level, level));
    byId("level").append(new Option("all", ""), ...levels);
    byId("filter").append(...this.filters.map(([name]) => new Option(name)));
    byId("search").oninput = byId("filter").onchange = byId("level").onchange = () => this.draw();
    document.addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
      if (event.target === byId("search")) return;
      event.preventDefault();
      byId("search").focus();
    });
    byId("browser").hidden = false;
  }

  draw() {
    const words = byId("search").value.toLowerCase().split(/\s+/);
    const [, accepts] = this.filters[byId("filter").selectedIndex];
    const level = byId("level").value;
    const shown = this.cases.filter((each) =>
      (!level || each.level === level) &&
      words.every((word) => each.words.includes(word)) &&
      accepts(each.statuses));
    this.unfolded = shown.length <= FEW_CASES;
    byId("matches").textContent =
      `${shown.length.toLocaleString("en")} of ${this.cases.length.toLocaleString("en")} cases.` +
      " Cells count passes among those that ran: ✓ all, ○ known failures, ✗ unexpected results.";
    const title = (name, className) => element("th", { className, scope: "col" }, name);
    const titles = [title("section", ""), ...this.engines.map((name) => title(name, "number"))];
    const body = element("tbody");
    byId("matrix").replaceChildren(element("thead", {}, element("tr", {}, ...titles)), body);
    this.addGroups((row) => body.append(row), shown, "section", 0);
  }

  // Adds a row whose button shows and removes the rows that `addChildren` makes.
  addFolder(add, name, cells, depth, open, addChildren) {
    const button = element("button", { type: "button" }, name);
    const row = element("tr", { className: `depth-${depth}`, depth },
      element("th", { scope: "row" }, button), ...cells);
    const show = (expanded) => {
      button.setAttribute("aria-expanded", expanded);
      while (row.nextSibling?.depth > depth) row.nextSibling.remove();
      const next = row.nextSibling;
      if (expanded) addChildren((child) => row.parentNode.insertBefore(child, next));
    };
    button.onclick = () => show(button.getAttribute("aria-expanded") !== "true");
    add(row);
    show(open);
  }

  wideRow(className, depth, ...content) {
    const cell = element("td", { colSpan: this.engines.length + 1 }, ...content);
    return element("tr", { className, depth }, cell);
  }

  addPaged(add, items, depth, addItem) {
    for (const item of items.slice(0, PAGE_SIZE)) addItem(add, item);
    const rest = items.slice(PAGE_SIZE);
    if (rest.length === 0) return;
    const button = element("button", { type: "button" }, `Show more (${rest.length} left)`);
    const row = this.wideRow("", depth, button);
    button.onclick = () => {
      const last = row.previousSibling;
      this.addPaged((child) => row.before(child), rest, depth, addItem);
      row.remove();
      last.nextSibling.querySelector("button").focus();
    };
    add(row);
  }

  addGroups(add, cases, key, depth) {
    this.addPaged(add, groupBy(cases, key), depth, (addRow, [name, members]) => {
      const cells = this.engines.map((_, engine) => scoreCell(members, engine));
      const hasSuites = key === "section" && members.some((each) => each.suite !== name);
      this.addFolder(addRow, name, cells, depth, this.unfolded, (addChild) => {
        if (hasSuites) this.addGroups(addChild, members, "suite", depth + 1);
        else this.addCases(addChild, members, depth + 1);
      });
    });
  }

  addCases(add, cases, depth) {
    this.addPaged(add, cases, depth, (addRow, each) => {
      const open = this.unfolded && each.statuses.some(unexpected);
      this.addFolder(addRow, each.name, each.statuses.map(statusCell), depth, open,
        (addChild) => addChild(this.wideRow("detail", depth + 1, ...this.caseDetail(each))));
    });
  }

  caseDetail(each) {
    const origin = [each.place, each.level].filter(Boolean).join(" · ");
    const facts = element("p", { className: "muted" }, origin);
    if (/^https?:\/\//.test(each.reference ?? "")) {
      facts.append(" · ", element("a", { href: each.reference, rel: "noreferrer" }, "reference"));
    }
    const outcomes = Object.entries(each.details ?? {}).flatMap(([engine, detail]) =>
      outcomeDetail(this.engines[engine], each.statuses[engine], detail));
    return [facts, ...(each.code ? [element("pre", {}, each.code)] : []), ...outcomes];
  }
}

setUpTheme();
if (byId("cases")) new Browser(JSON.parse(byId("cases").textContent)).draw();
