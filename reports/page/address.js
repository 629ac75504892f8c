// What the reader has chosen, kept after the "#" of the page's address, as in
// #engine=pypy3&show=failures. Everything is drawn from it, so nothing can disagree with it.
//
// A bare word, as in #timing, is the id of the place to scroll to. Where the address cannot be
// changed, as in a notebook, the choices last as long as the page does.
class Address {
  // `draw` is called after every change, and told whether the reader has come by a link.
  constructor(draw) {
    this.draw = draw;
    this.choices = Address.parse(location.hash);
    addEventListener("popstate", () => {
      this.choices = Address.parse(location.hash);
      this.draw(history.state === null);
      this.mark();
    });
    // In a frame that has no address, a browser would follow such a link to the page around it.
    document.addEventListener("click", (event) => {
      const link = event.target.closest("a[href^='#']");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const at = Address.parse(link.getAttribute("href")).get("at");
      this.change(link.changes ?? { at }, { scroll: true });
    });
  }

  static parse(hash) {
    const text = hash.slice(1);
    return new URLSearchParams(text === "" || text.includes("=") ? text : `at=${text}`);
  }

  static format(choices) {
    const text = choices.toString().replaceAll("%2F", "/").replaceAll("%3A", ":");
    return `#${text.replace(/^at=([\w-]+)$/, "$1")}`;
  }

  // After a reload or Back, the browser itself returns to where the reader was.
  start() {
    this.draw(history.state === null);
    this.mark();
  }

  get(name) {
    return this.choices.get(name) ?? "";
  }

  all(name) {
    return this.choices.getAll(name);
  }

  // `changes` gives each name a text or a list of texts; an empty one removes it.
  with(changes) {
    const choices = new URLSearchParams(this.choices);
    choices.delete("at");
    for (const [name, values] of Object.entries(changes)) {
      choices.delete(name);
      for (const value of [values].flat().filter(Boolean)) choices.append(name, value);
    }
    return choices;
  }

  // Makes the element a link that applies the changes, which also works in a new tab.
  link(node, changes) {
    return Object.assign(node, { href: Address.format(this.with(changes)), changes });
  }

  change(changes, { scroll = false, replace = false } = {}) {
    const before = Address.format(this.choices);
    this.choices = this.with(changes);
    const hash = Address.format(this.choices);
    this.store(replace || hash === before ? "replaceState" : "pushState",
      location.href.split("#")[0] + hash);
    this.draw(scroll);
  }

  // An entry of the history with no state is one that the reader has only just come to.
  mark() {
    this.store("replaceState", location.href);
  }

  store(method, url) {
    if (location.protocol === "about:") return;
    try {
      history[method]("seen", "", url);
    } catch {
      // A sandbox forbids it.
    }
  }
}
