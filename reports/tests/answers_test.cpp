// The answer comes first and is short, and nothing that casts doubt on it is left out.
#include "reports/formats/formats.hpp"
#include "reports/readable.hpp"
#include "reports/reports.hpp"
#include "reports/text.hpp"
#include "results/difference.hpp"
#include "results/json.hpp"
#include "results/merge.hpp"
#include "strings/strings.hpp"
#include "testing.hpp"

namespace pyassay::reports {
namespace {

using results::Results;
using results::Timing;
using results::WarningKind;

const TerminalStyle narrow{.width = 80};
const TerminalStyle unwrapped{.width = 1000};

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

bool in_order(const std::string& text, const std::vector<std::string>& parts) {
  std::size_t at = 0;
  for (const auto& part : parts) at = text.find(part, at);
  return at != std::string::npos;
}

Timing timing(const std::string& variant, double nanoseconds, const std::string& engine = "vm",
              const std::string& benchmark = "timeit") {
  const double seconds = nanoseconds * 1e-9;
  return {.benchmark = benchmark,
          .variant = variant,
          .engine = engine,
          .statement = variant,
          .seconds = seconds,
          .low = seconds * 0.99,
          .high = seconds * 1.01,
          .loops = 500,
          .repeats = 5,
          .best = seconds * 0.9};
}

// Adds the timings, each compared with the first.
void add(Results& results, const std::vector<Timing>& timings) {
  const Timing& first = timings.front();
  for (const Timing& each : timings) {
    results.timings.push_back(each);
    if (&each == &first) continue;
    const double value = each.seconds / first.seconds;
    const results::Ratio ratio{value, value * 0.99, value * 1.01};
    results.comparisons.push_back({each.benchmark,
                                   each.params,
                                   {first.variant, first.engine},
                                   {each.variant, each.engine},
                                   ratio,
                                   verdict_of(ratio)});
  }
}

Results run_of(const std::vector<Timing>& timings) {
  Results results;
  add(results, timings);
  return results;
}

Results sweep_of(const std::string& setup, const std::vector<int>& sizes) {
  Results results;
  for (const int size : sizes) {
    std::vector pair{timing("scan(x)", size * size), timing("index(x)", 30 * size)};
    for (Timing& each : pair) {
      each.params = {{"n", std::to_string(size)}};
      each.setup = setup;
    }
    add(results, pair);
  }
  results.sweeps = {{.benchmark = "timeit",
                     .engine = "vm",
                     .parameter = "n",
                     .growth = {{"scan(x)", "O(n^2)"}, {"index(x)", "O(n)"}}}};
  return results;
}

TEST_CASE("two statements give the verdict first, and each time once") {
  CHECK(render_terminal(run_of({timing("a", 1000), timing("b", 776)}), narrow) ==
        "On vm, b is 1.29x faster than a (95% interval 1.28-1.30).\n"
        "  a  1.00 µs  ±1.0%\n"
        "  b   776 ns  ±1.0%\n");
}

TEST_CASE("one statement has timeit's line, and then its mean") {
  CHECK(render_terminal(run_of({timing("a", 100)}), narrow) ==
        "500 loops, best of 5: 90 nsec per loop\nOn vm, a takes 100 ns ±1.0% on average.\n");
}

TEST_CASE("long statements with a warning fit in eight lines, and can be told apart") {
  const std::string shared = repeat("total = total + 1\n", 20);
  auto results = run_of({timing(shared + "first()" + shared, 1), timing(shared + "second()", 9)});
  results.timings[0].warnings = {{WarningKind::Drifting, repeat("word ", 15), "Do this."}};
  const auto text = render_terminal(results, narrow);
  CHECK(strings::split_lines(text).size() <= 8);
  CHECK(in_order(text, {"second()", "first()", "drifting", "Do this."}));
}

TEST_CASE("the short view keeps whatever casts doubt on a figure") {
  auto results = run_of({timing("a", 10), timing("b", 20), timing("c", 1)});
  results.timings[0].notes = {"40% of the cost comes in bursts"};
  results.timings[0].empty_loop = 4e-9;
  results.timings[2].warnings = {{WarningKind::NeverRun, "it only makes a generator", ""}};
  results.engines = {{.name = "vm", .build = {"debug"}}};
  results.notes = {"A note on the run."};
  results.partial = true;
  const auto text = render_terminal(results, unwrapped);
  for (const auto* part : {"a is the fastest of 2", "not comparable", "only makes a generator",
                           "bursts", "4.00 ns", "debug build", "A note on the run.", "partial"}) {
    INFO(part);
    CHECK(has(text, part));
  }
  CHECK_FALSE(has(text, "x faster"));
  CHECK(in_order(to_markdown(results), {"| build |", "| debug |"}));
}

TEST_CASE("a winner is named only if it is clear") {
  const auto text =
      render_terminal(run_of({timing("a", 300), timing("b", 101), timing("c", 100)}), narrow);
  CHECK(has(text, "the fastest of 3 is c or b; they are too close to rank"));
}

TEST_CASE("a program fails where a statement raises") {
  auto results = run_of({timing("a.py", 0, "vm", "run")});
  results.timings[0].error = "its process exited with status 1\n";
  CHECK(has(render_terminal(results, narrow), "a.py on vm failed"));
  CHECK_FALSE(
      has(render_terminal(results, {.verbose = true}) + to_markdown(results) + to_junit(results),
          "raised"));
  results.timings[0].error = "Traceback (most recent call last):\n";
  CHECK(has(render_terminal(results, narrow), "a.py on vm raised"));
}

TEST_CASE("readers get short names, and programs the typed ones") {
  auto results = run_of({timing("a", 1, "/old/bin/python"), timing("a", 2, "/new/bin/python")});
  results.timings[1].notes = {"m comes from /new/bin/python.zip, but on /old/bin/python from x"};
  const auto text = render_terminal(results, unwrapped);
  CHECK(has(text, "new/python is 2.00x slower than old/python"));
  CHECK(has(text, "from /new/bin/python.zip, but on old/python from x"));
  CHECK(has(to_csv(results), "/old/bin/python"));
}

TEST_CASE("a suite's summary ranks its benchmarks, and marks a mean that hides a loss") {
  Results results;
  add(results, {timing("x", 100, "old", "gains"), timing("x", 50, "new", "gains")});
  add(results, {timing("x", 100, "old", "mixed"), timing("x", 200, "new", "mixed")});
  add(results, {timing("y", 800, "old", "mixed"), timing("y", 200, "new", "mixed")});
  add(results, {timing("x", 100, "old", "loses"), timing("x", 300, "new", "loses")});
  add(results, {timing("x", 0, "old", "breaks")});
  results.timings.back().error = "NameError";
  CHECK(in_order(render_summary(results, unwrapped),
                 {"4 benchmarks", "new vs old", "breaks", "raised", "loses", " 3.00x slower",
                  "mixed", "*1.41x faster", "gains", " 2.00x faster", "go the other way"}));
}

TEST_CASE("merged runs of timeit keep their own setups and sweeps") {
  auto small = sweep_of("x = small(n)", {1, 10, 100});
  small.sweeps[0].crossovers = {{30, "scan(x)", "index(x)", 10, 100}};
  const auto merged =
      results::merge({{"a.json", small}, {"b.json", sweep_of("x = large(n)", {200, 2000})}});
  const auto text = to_markdown(results::from_json(results::to_json(merged.results), "all.json"));
  CHECK(in_order(text, {"Crossover in “timeit (a.json)” on vm between n=10 and n=100",
                        "# timeit (a.json)", "x = small(n)", "┊", " 100\n", "# timeit (b.json)",
                        "x = large(n)", " 200 ", " 2,000\n"}));
  CHECK(has(to_html(small), ">crossover<"));

  const auto alike = results::merge(
      {{"a.json", run_of({timing("a", 1, "vm")})}, {"b.json", run_of({timing("a", 1, "tree")})}});
  CHECK(readable(alike.results).timings.back().benchmark == "timeit");
}

TEST_CASE("a comparison ranks its regressions, links the worst and describes both runs") {
  const Results before{.timings = {timing("mild", 100), timing("grave", 100)},
                       .command = "first command"};
  const Results after{.timings = {timing("mild", 150), timing("grave", 400)},
                      .command = "second command"};
  const auto outcome = results::from_json(
      results::to_json(results::compare({"a.json", before}, {"b.json", after}, {})), "c.json");
  CHECK(in_order(to_markdown(outcome),
                 {"[The worst is “timeit: grave”", "4.00x slower", "(#change-2)",
                  "| [timeit: grave]", "| [timeit: mild]", "name=\"change-2\"", "Old: a.json",
                  "first command", "New: b.json", "second command"}));
  CHECK(in_order(to_html(outcome), {"href=\"#change-2\"", "id=\"change-2\""}));
}

TEST_CASE("Markdown fits in a comment on GitHub, and says what it left out") {
  constexpr std::size_t limit = 65536;
  Results results{.partial = true, .command = "the command"};
  for (int i = 0; i < 400; ++i) {
    const auto name = "benchmark " + std::to_string(i);
    add(results, {timing("a", 1, "vm", name), timing("b", 2 + i, "vm", name)});
  }
  auto text = to_markdown(results);
  CHECK(text.size() < limit);
  CHECK(in_order(
      text, {"partial", "benchmark 399", "Left out", "more sections (benchmark ", "the command"}));

  results = run_of({timing(repeat("é", 70000), 1), timing("b", 2)});
  results.timings[1].error = repeat("a line\n", 20000);
  results.command = repeat("x", 70000);
  results.notes.assign(3000, repeat("note ", 20));
  text = to_markdown(results);
  CHECK(text.size() < limit);
  CHECK(in_order(text, {"a line\n```\n", "Left out here"}));
}

TEST_CASE("every plot in a terminal has its scale") {
  auto results = run_of({timing("a", 100), timing("b", 200)});
  results.timings[0].samples = {{99e-9, 100e-9, 101e-9}};
  const auto text = render_terminal(results, {.verbose = true});
  CHECK(in_order(text, {"99.0 ns █", "█ 101 ns", "●", "from 2.02x faster to 2.02x slower"}));
}

}  // namespace
}  // namespace pyassay::reports
