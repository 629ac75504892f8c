// What each status means for a score, and which cases each choice under "Show" lets through.

const STATUSES = {
  pass: { mark: "✓", tone: "good", passed: true, words: "passed" },
  fail: { mark: "✗", tone: "bad", unexpected: true, words: "failed" },
  timeout: { mark: "✗", tone: "bad", unexpected: true, words: "timed out" },
  crash: { mark: "✗", tone: "bad", unexpected: true, words: "crashed" },
  xpass: { mark: "!", tone: "bad", unexpected: true, passed: true, words: "passed unexpectedly" },
  xfail: { mark: "○", tone: "caution", words: "failed as expected" },
  skip: { mark: "–", tone: "muted", words: "skipped" },
};

// A case that an engine has no result for has the status "".
const ran = (status) => Boolean(status) && status !== "skip";
const passed = (status) => ran(status) && Boolean(STATUSES[status].passed);
const failed = (status) => ran(status) && !passed(status);
const unexpected = (status) => ran(status) && Boolean(STATUSES[status].unexpected);

// A filter's `accepts` gets a case's statuses on the chosen engines, and on all engines.
function filtersFor(engines, cases) {
  const filters = new Map();
  const add = (name, title, accepts) => filters.set(name, { title, accepts });
  add("", "all cases", (chosen) => chosen.some(Boolean));
  add("failures", "all failures", (chosen) => chosen.some(failed));
  add("unexpected", "unexpected results", (chosen) => chosen.some(unexpected));
  if (engines.length > 1) {
    add("disagree", "engines disagree",
      (chosen, all) => chosen.some(ran) && all.some(passed) && all.some(failed));
    add("only", "failures of one engine alone",
      (chosen, all) => chosen.some(failed) && all.some(passed) && all.filter(failed).length === 1);
  }
  for (const [status, { words }] of Object.entries(STATUSES)) {
    if (!cases.some((each) => each.statuses.includes(status))) continue;
    add(status, `${status}: ${words}`, (chosen) => chosen.includes(status));
  }
  return filters;
}

// Counts the results of the cases on the engines with those indices.
function tally(cases, engines) {
  const counts = { ran: 0, passed: 0, failed: 0, unexpected: 0, skipped: 0 };
  for (const { statuses } of cases) {
    for (const engine of engines) {
      const status = statuses[engine];
      counts.ran += ran(status);
      counts.passed += passed(status);
      counts.failed += failed(status);
      counts.unexpected += unexpected(status);
      counts.skipped += status === "skip";
    }
  }
  return counts;
}
