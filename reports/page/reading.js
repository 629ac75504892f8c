// What every page has: a theme, tables that fit the screen, explained terms, and links to places.

function setUpTheme(address) {
  const preference = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => address.get("theme") === "dark" ||
    (address.get("theme") !== "light" && preference.matches);
  const draw = () => document.documentElement.classList.toggle("dark", isDark());
  preference.onchange = draw;
  byId("theme").onclick = () => address.change({ theme: isDark() ? "light" : "dark" });
  byId("theme").hidden = false;
  return draw;
}

// A table that is too wide puts each plot below its row. If that is not enough, each row becomes a
// card, in which each cell has its column's title. All tables are measured at once, which is quick.
function fitTables() {
  const frames = [...document.querySelectorAll(".scroll")];
  const give = (layout, chosen) => {
    for (const frame of chosen) frame.className = `scroll ${layout}`;
    return chosen.filter((frame) => frame.scrollWidth > frame.clientWidth);
  };
  give("cards", give("plots-below", give("", frames)));
  for (const frame of frames) frame.classList.add("fits");
}

function setUpTables() {
  for (const table of document.querySelectorAll(".scroll table")) {
    const titles = [...table.tHead.rows[0].cells];
    const plots = new Set([...table.querySelectorAll("td > svg")]
      .map((plot) => plot.parentNode.cellIndex));
    table.style.setProperty("--columns", titles.length - plots.size);
    for (const row of table.rows) {
      for (const cell of row.cells) {
        if (plots.has(cell.cellIndex)) cell.classList.add("plot");
        else cell.dataset.title = titles[cell.cellIndex].textContent;
      }
    }
  }
  // A frame in a notebook may have no width until it is shown.
  let width = document.body.clientWidth;
  new ResizeObserver(() => {
    if (width !== (width = document.body.clientWidth)) requestAnimationFrame(fitTables);
  }).observe(document.body);
  fitTables();
}

// A title or a cell that is just a term gets its explanation as a tooltip and a link.
function explainTerms() {
  const terms = new Map();
  for (const term of document.querySelectorAll("#terms dt")) {
    for (const name of term.textContent.split(", ")) terms.set(name, term);
  }
  const cells = ".scroll th, .scroll td:is(.good, .bad, .caution):not(.code)";
  for (const cell of document.querySelectorAll(cells)) {
    const term = terms.get(cell.textContent);
    if (!term || cell.children.length > 0) continue;
    term.id ||= `term-${term.textContent.replace(/\W+/g, "-")}`;
    const title = term.nextElementSibling.textContent.replace(/\s+/g, " ");
    cell.replaceChildren(element("a", { href: `#${term.id}`, className: "term", title },
      cell.textContent));
  }
}

// A heading links to itself, and a benchmark's name in the summary links to its heading.
function linkHeadings() {
  const link = (node, href) => node.replaceChildren(element("a", { href }, ...node.childNodes));
  const benchmarks = new Map();
  for (const heading of document.querySelectorAll("div[id]:empty + :is(h3, h4)")) {
    const href = `#${heading.previousElementSibling.id}`;
    link(heading, href);
    if (heading.matches("#timing h3")) benchmarks.set(heading.textContent, href);
  }
  for (const table of document.querySelectorAll("#timing table")) {
    if (table.rows[0].cells[0].textContent !== "benchmark") continue;
    for (const { cells: [name] } of table.tBodies[0].rows) {
      if (benchmarks.has(name.textContent)) link(name, benchmarks.get(name.textContent));
    }
  }
}

function offerCommands() {
  const label = /^Reproduce: /;
  for (const block of document.querySelectorAll("#run pre, #causes pre")) {
    if (!block.closest("#run") && !label.test(block.textContent)) continue;
    block.replaceWith(copyable(block.cloneNode(true), block.textContent.replace(label, "")));
  }
}

function start() {
  const title = document.title;
  const address = new Address((scroll) => {
    drawTheme();
    browser?.draw();
    document.title = [browser?.openCase(), title].filter(Boolean).join(" · ");
    if (!scroll) return;
    const chosen = Object.keys(NO_CHOICES).concat("by", "sort").some((name) => address.get(name));
    const place = byId(address.get("at")) ?? document.querySelector("#matrix .linked") ??
      (chosen ? byId("browser") : null);
    place?.scrollIntoView();
  });
  const drawTheme = setUpTheme(address);
  const browser = byId("cases") && new Browser(JSON.parse(byId("cases").textContent), address);
  offerCommands();
  explainTerms();
  linkHeadings();
  setUpTables();
  address.start();
}

start();
