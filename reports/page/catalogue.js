// The cases of the page, and the part of them that the reader's choices select.

// As changes to the address, these show every case again, with all rows closed.
const NO_CHOICES = {
  q: "", show: "", engine: "", level: "", feature: "", section: "", suite: "",
  open: [], closed: [], case: [],
};

// Where a file happens to lie says nothing about a case, so only its name is searched.
const withoutFolders = (text) =>
  text.replace(/"\/[^"\n]*\//g, '"').replace(/(?<![^\s('=])\/[^\s"]*\//g, "");

const searchable = (text) => text.normalize().toLowerCase();

function groupBy(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of [keysOf(item)].flat()) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
  }
  return groups;
}

class Catalogue {
  // Each text is in `texts` once, and a number in a record stands for it.
  constructor({ texts, engines, cases }) {
    const resolve = (value) => {
      if (typeof value === "number") return texts[value];
      for (const key of Object.keys(value)) value[key] = resolve(value[key]);
      return value;
    };
    this.engines = resolve(engines);
    this.cases = resolve(cases);
    this.filters = filtersFor(this.engines, this.cases);
    this.byId = new Map();
    for (const each of this.cases) {
      each.features ??= [];
      each.id = `${each.suite}/${each.name}`;
      for (let copy = 2; this.byId.has(each.id); ++copy) {
        each.id = `${each.suite}/${each.name} (${copy})`;
      }
      this.byId.set(each.id, each);
    }
    this.features = [...groupBy(this.cases, (each) => each.features).keys()].sort();
  }

  valuesOf(key) {
    return [...groupBy(this.cases, (each) => each[key]).keys()];
  }

  static wordsOf(each) {
    const place = each.place?.startsWith("/") ? each.place.split("/").at(-1) : each.place;
    const outcomes = Object.values(each.details ?? {}).flatMap(({ message, reason, actual }) =>
      [withoutFolders(`${message ?? ""}\n${reason ?? ""}`), actual]);
    const answer = (each.answer ?? []).map(([, text]) => text);
    return searchable([each.section, each.suite, each.name, place, each.features, each.code,
      each.input, (each.files ?? []).flat(), answer, outcomes].flat().join("\n"));
  }

  // The cases that hold every word and "quoted phrase" of the search, and have the chosen level,
  // feature, section and suite. Their statuses play no part, so scores among them stay scores.
  matching(address) {
    const words = [...searchable(address.get("q")).matchAll(/"([^"]+)"|\S+/g)]
      .map(([word, phrase]) => phrase ?? word);
    const wanted = ["level", "section", "suite"].map((key) => [key, address.get(key)]);
    const feature = address.get("feature");
    return this.cases.filter((each) =>
      wanted.every(([key, value]) => !value || each[key] === value) &&
      (!feature || each.features.includes(feature)) &&
      words.every((word) => (each.words ??= Catalogue.wordsOf(each)).includes(word)));
  }

  // The indices of the engine with that name, or of all engines if the name is empty.
  enginesNamed(name) {
    return [...this.engines.keys()].filter((index) => !name || this.engines[index] === name);
  }

  // Those of the cases whose statuses fit the chosen engine and filter.
  shown(cases, address) {
    const engines = this.enginesNamed(address.get("engine"));
    const accepts = this.filters.get(address.get("show"))?.accepts;
    return cases.filter(({ statuses }) =>
      accepts?.(engines.map((index) => statuses[index]), statuses));
  }
}
