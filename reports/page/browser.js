// The controls above the matrix, and the links that lead into it from the table of scores.

class Browser {
  constructor(data, address) {
    this.catalogue = new Catalogue(data);
    this.address = address;
    this.matrix = new Matrix(this.catalogue, address);
    this.menus = this.menusOf(this.catalogue);
    for (const name of Object.keys(this.menus)) {
      byId(name).onchange = () => address.change({
        [name]: byId(name).value, closed: [], ...(name === "section" && { suite: "" }),
      });
    }
    this.setUpSearch();
    byId("browser").hidden = false;
  }

  // For each menu, its values with their titles. The first is the default.
  menusOf(catalogue) {
    const { engines, features, filters } = catalogue;
    const any = (values) => [["", "all"], ...values.map((value) => [value, value])];
    const several = (values) => any(values.length > 1 ? values : []);
    const byEngine = engines.map((engine) => [`failed:${engine}`, `share failed on ${engine}`]);
    return {
      engine: several(engines),
      show: [...filters].map(([name, { title }]) => [name, title]),
      section: several(catalogue.valuesOf("section")),
      suite: any([]),
      feature: any(features),
      level: several(catalogue.valuesOf("level")),
      by: [["", "sections"], ...(features.length > 0 ? [["feature", "features"]] : [])],
      sort: [["", "as listed"], ["failed", "share failed"], ...(engines[1] ? byEngine : [])],
    };
  }

  // All that is typed in one go is one step for Back.
  setUpSearch() {
    const field = byId("search");
    let typed = null;
    field.oninput = () => {
      const replace = typed === this.address.choices;
      this.address.change({ q: field.value, closed: [] }, { replace });
      typed = this.address.choices;
    };
    document.addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === field) return;
      event.preventDefault();
      field.focus();
    });
  }

  // A value from the address that the menu lacks is added, so that it shows why nothing matches.
  drawMenus() {
    for (const [name, options] of Object.entries(this.menus)) {
      const value = this.address.get(name);
      const isKnown = options.some(([known]) => known === value);
      const all = isKnown ? options : [...options, [value, value]];
      byId(name).replaceChildren(...all.map(([each, title]) => new Option(title, each)));
      byId(name).value = value;
      byId(name).classList.toggle("chosen", value !== "");
      byId(name).closest("label").hidden = all.length < 2;
    }
    const search = this.address.get("q");
    if (byId("search").value !== search) byId("search").value = search;
  }

  // It names the choices, for a printed page has no controls.
  drawSummary(shown) {
    const { address, catalogue } = this;
    const choices = ["engine", "section", "suite", "feature", "level"]
      .filter((name) => address.get(name)).map((name) => `${name} ${address.get(name)}`);
    if (address.get("show")) choices.unshift(byId("show").selectedOptions[0].text);
    if (address.get("by") === "feature") choices.push("those that have a feature");
    if (address.get("q")) choices.push(`search for ${address.get("q")}`);
    const total = catalogue.cases.length;
    byId("matches").textContent = `${count(shown.length)} of ${count(total)} ` +
      `${total === 1 ? "case" : "cases"}${choices.length > 0 ? `: ${choices.join(", ")}` : ""}.`;
    const lost = address.all("case").filter((id) => !catalogue.byId.has(id));
    if (lost.length > 0) byId("matches").append(` This report has no case ${lost.join(", ")}.`);
    address.link(byId("clear"), { ...NO_CHOICES, by: "" }).hidden = choices.length === 0;
  }

  // An engine's score leads to its failures, and a count to the cases that it counts.
  linkScores() {
    const table = byId("scores").querySelector("table");
    for (const row of table?.tBodies[0].rows ?? []) {
      const [engine, level] = [...row.cells].map((cell) => cell.textContent);
      const hasLevels = this.menus.level.length > 1;
      for (const cell of row.cells) {
        const title = table.tHead.rows[0].cells[cell.cellIndex].textContent;
        const isCount = title in STATUSES && cell.textContent !== "0";
        const isShort = title === "score" && cell.matches(".bad, .caution");
        if (!isCount && !isShort) continue;
        cell.replaceChildren(this.address.link(element("a", {}, cell.textContent), {
          ...NO_CHOICES, engine, level: hasLevels && level, show: isCount ? title : "failures",
          by: "", at: "browser",
        }));
      }
    }
  }

  // Other tables name a case as "suite: name".
  linkCases() {
    const { cases } = this.catalogue;
    this.labels ??= new Map(cases.map((each) => [`${each.suite}: ${each.name}`, each]));
    for (const cell of document.querySelectorAll(":is(#changes, #causes) td:not(.number)")) {
      const each = this.labels.get(cell.textContent);
      if (!each) continue;
      cell.replaceChildren(this.address.link(element("a", {}, cell.textContent),
        { ...NO_CHOICES, by: "", case: each.id }));
    }
  }

  draw() {
    const { address, catalogue } = this;
    let matching = catalogue.matching(address);
    if (address.get("by") === "feature") matching = matching.filter((each) => each.features.length);
    const shown = catalogue.shown(matching, address);
    this.drawMenus();
    this.drawSummary(shown);
    this.linkScores();
    this.linkCases();
    this.matrix.draw(matching, shown);
    const features = byId("to-features");
    features.hidden = catalogue.features.length === 0;
    address.link(features, { ...NO_CHOICES, by: "feature", at: "browser" });
  }

  // The name of the case that was opened last, or "".
  openCase() {
    return document.querySelector("#matrix .linked button")?.textContent ?? "";
  }
}
