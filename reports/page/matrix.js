// The table of engines by sections or features, which opens down to each case. It is drawn anew
// from the address after every change, and only the rows that are shown are made.

const PAGE_SIZE = 200;
// Up to this many cases, every folder starts open; a reader who has narrowed them gets a page.
const FEW_CASES = 40;

class Matrix {
  constructor(catalogue, address) {
    this.catalogue = catalogue;
    this.engines = catalogue.engines;
    this.address = address;
    this.pages = new Map();
  }

  // Cells count among `matching`; only the rows of `shown` are listed.
  draw(matching, shown) {
    const { address } = this;
    this.shown = new Set(shown);
    this.opened = new Set([...address.all("open"), ...address.all("case")]);
    this.closed = new Set(address.all("closed"));
    const narrowed = ["section", "suite", "feature"].some((name) => address.get(name));
    this.unfolded = shown.length <= (narrowed ? PAGE_SIZE : FEW_CASES);
    this.body = element("tbody");
    const key = address.get("by") === "feature" ? "feature" : "section";
    this.addGroups(matching, key, { id: "", scope: {}, depth: 0, opened: [] });

    const focused = document.activeElement?.dataset.key;
    const table = byId("matrix");
    table.style.setProperty("--engines", this.engines.length);
    table.replaceChildren(this.head(key), this.body);
    const controls = [...table.querySelectorAll("[data-key]")];
    controls.find((each) => each.dataset.key === focused)?.focus({ preventScroll: true });
  }

  head(key) {
    const titles = this.engines.map((engine) => {
      const sort = `failed:${engine}`;
      const isSorted = this.address.get("sort") === sort;
      const button = this.button(sort, engine, { sort: isSorted ? "" : sort });
      button.title = `Sort by the share that ${engine} fails`;
      const title = element("th", { scope: "col" }, button);
      if (isSorted) title.setAttribute("aria-sort", "descending");
      title.dataset.title = engine;
      return title;
    });
    return element("thead", {}, element("tr", {}, element("th", { scope: "col" }, key), ...titles));
  }

  // `key` gives the keyboard's focus back to the button once it has been drawn again.
  button(key, text, changes) {
    const button = element("button", { type: "button" }, text);
    button.dataset.key = key;
    button.onclick = () => this.address.change(changes);
    return button;
  }

  // The address lists only the rows that the reader has opened or closed.
  toggling(list, id, isOpen, startsOpen) {
    const without = (name) => this.address.all(name).filter((each) => each !== id);
    return {
      [list]: [...without(list), !isOpen && !startsOpen && id],
      closed: [...without("closed"), isOpen && startsOpen && id],
    };
  }

  // A folder that was opened only for the sake of a case stays open when the case is closed.
  keepingOpen(folder) {
    return [...new Set([...this.address.all("open"), ...folder.opened])];
  }

  addRow(depth, button, isOpen, cells) {
    button.setAttribute("aria-expanded", isOpen);
    const title = element("th", { scope: "row" }, button);
    return this.body.appendChild(element("tr", { className: `depth-${depth}` }, title, ...cells));
  }

  addWideRow(className, ...content) {
    const cell = element("td", { colSpan: this.engines.length + 1 }, ...content);
    this.body.append(element("tr", { className }, cell));
  }

  // The list goes at least as far as the last item that `isWanted`.
  addPaged(id, items, isWanted, addItem) {
    const end = Math.max(this.pages.get(id) ?? PAGE_SIZE, items.findLastIndex(isWanted) + 1);
    items.slice(0, end).forEach(addItem);
    if (end >= items.length) return;
    const button = element("button", { type: "button" }, `Show more (${items.length - end} left)`);
    button.onclick = () => {
      const place = button.closest("tr").sectionRowIndex;
      this.pages.set(id, end + PAGE_SIZE);
      this.address.draw(false);
      this.body.rows[place].querySelector("button").focus();
    };
    this.addWideRow("more", button);
  }

  // A feature's PEP gets no row of its own where it would only repeat the one before.
  featureGroups(cases) {
    const groups = groupBy(cases, (each) => each.features);
    const repeats = (name, members) => /^pep-\d+$/.test(name) && members.every(({ features }) => {
      const before = features[features.indexOf(name) - 1];
      return groups.get(before)?.length === members.length && members[0].features.includes(before);
    });
    return [...groups].filter((group) => !repeats(...group))
      .sort(([left], [right]) => left.localeCompare(right, "en"));
  }

  sorted(groups) {
    const [, isSorted, engine] = this.address.get("sort").match(/^(failed)(?::(.*))?$/s) ?? [];
    if (!isSorted) return groups;
    const engines = this.catalogue.enginesNamed(engine ?? this.address.get("engine"));
    const ranked = groups.map((group) => {
      const counts = tally(group[1], engines);
      return { group, failed: counts.failed, share: counts.ran ? counts.failed / counts.ran : -1 };
    });
    ranked.sort((left, right) => right.share - left.share || right.failed - left.failed);
    return ranked.map(({ group }) => group);
  }

  // `folder` is the one around these groups. Its `scope` holds the choices that select its cases,
  // and `opened` the ids that keep it open.
  addGroups(cases, key, folder) {
    const all = key === "feature" ? this.featureGroups(cases)
      : [...groupBy(cases, (each) => each[key])];
    const isShown = (each) => this.shown.has(each);
    const groups = this.sorted(all.filter(([, members]) => members.some(isShown)));
    const idOf = (name) => (folder.id ? `${folder.id} > ${name}` : name);
    // An open case opens a folder that it is in, unless one of them is open already.
    const homes = new Set();
    for (const id of this.address.all("case")) {
      const each = this.catalogue.byId.get(id);
      const names = groups.filter(([, members]) => members.includes(each)).map(([name]) => name);
      homes.add(names.find((name) => this.opened.has(idOf(name))) ?? names[0]);
    }
    this.addPaged(folder.id, groups, ([name]) => homes.has(name), ([name, members]) => {
      const id = idOf(name);
      const startsOpen = this.unfolded || groups.length === 1;
      const isOpen = !this.closed.has(id) && (startsOpen || homes.has(name) || this.opened.has(id));
      const listed = members.filter(isShown);
      const changes = this.toggling("open", id, isOpen, startsOpen);
      if (isOpen) {
        const inside = new Set(members.map((each) => each.id));
        changes.case = this.address.all("case").filter((each) => !inside.has(each));
        changes.open = this.keepingOpen(folder).filter((each) => each !== id);
      }
      const button = this.button(`open ${id}`, name, changes);
      if (listed.length < members.length) {
        button.append(element("small", { className: "muted" }, ` ${count(listed.length)} listed`));
      }
      const scope = { ...folder.scope, [key]: name };
      const cells = this.engines.map((_, engine) => this.scoreCell(members, engine, scope));
      this.addRow(folder.depth, button, isOpen, cells);
      if (!isOpen) return;
      const opened = startsOpen ? folder.opened : [...folder.opened, id];
      const inner = { id, scope, depth: folder.depth + 1, opened };
      if (key === "section" && members.some((each) => each.suite !== name)) {
        this.addGroups(members, "suite", inner);
      } else {
        this.addCases(listed, inner);
      }
    });
  }

  addCases(cases, folder) {
    this.addPaged(folder.id, cases, (each) => this.opened.has(each.id), (each) => {
      const { size } = this.shown;
      const startsOpen = size === 1 || (size <= FEW_CASES && each.statuses.some(unexpected));
      const isOpen = !this.closed.has(each.id) && (startsOpen || this.opened.has(each.id));
      const changes = this.toggling("case", each.id, isOpen, startsOpen);
      if (isOpen) changes.open = this.keepingOpen(folder);
      const button = this.button(`case ${folder.id} ${each.id}`, each.name, changes);
      const cells = each.statuses.map((status) => Matrix.statusCell(status, button));
      const row = this.addRow(folder.depth, button, isOpen, cells);
      row.classList.add("case");
      row.classList.toggle("linked", each.id === this.address.all("case").at(-1));
      if (isOpen) this.addWideRow("detail", ...caseDetail(each, this.engines, this.address));
    });
  }

  // It links to what the engine fails among these cases, or to all of them if it fails none.
  scoreCell(cases, engine, scope) {
    const counts = tally(cases, [engine]);
    if (counts.ran + counts.skipped === 0) return Matrix.statusCell("");
    const calm = counts.ran === 0 ? "skip" : counts.failed > 0 ? "xfail" : "pass";
    const { mark, tone } = STATUSES[counts.unexpected > 0 ? "fail" : calm];
    const text = counts.ran === 0 ? ["skip"] : [`${counts.passed}/`, element("wbr"), counts.ran];
    const title = `${this.engines[engine]}: ${counts.passed} passed, ${counts.failed} failed, ` +
      `${counts.skipped} skipped`;
    const show = counts.failed > 0 ? "failures" : counts.unexpected > 0 ? "unexpected" : "";
    const link = element("a", { title }, element("span", {}, `${mark} `, ...text));
    this.address.link(link, {
      ...scope, engine: this.engines[engine], show, open: [], closed: [], case: [], at: "browser",
    });
    const cell = element("td", { className: `${counts.ran > 0 ? "score " : ""}${tone}` }, link);
    cell.style.setProperty("--passed", `${(100 * counts.passed) / (counts.ran || 1)}%`);
    return cell;
  }

  static statusCell(status, button) {
    if (!status) return element("td", { className: "muted" }, "not run");
    const { mark, tone, words } = STATUSES[status];
    const onclick = () => button.click();
    const className = `status ${tone}`;
    return element("td", { className, title: words, onclick }, `${mark} ${status}`);
  }
}
