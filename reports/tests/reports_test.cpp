// Each format says what the results hold, and keeps users' text as text.
#include "reports/reports.hpp"

#include "reports/diff.hpp"
#include "reports/formats/formats.hpp"
#include "reports/text.hpp"
#include "results/files.hpp"
#include "strings/strings.hpp"
#include "testing.hpp"

namespace pyassay::reports {
namespace {

using results::Results;
using results::Status;
using Lines = std::vector<std::string>;

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

results::Timing timing(const std::string& variant, double seconds) {
  return {.benchmark = "timeit",
          .variant = variant,
          .engine = "vm",
          .seconds = seconds,
          .low = seconds * 0.99,
          .high = seconds * 1.01,
          .loops = 500,
          .repeats = 5,
          .best = seconds,
          .samples = {{seconds, seconds}, {seconds, seconds}}};
}

Results sample(const std::string& name = "adds") {
  return {.engines = {{.name = "vm"}},
          .cases = {{.suite = "sums",
                     .name = name,
                     .engine = "vm",
                     .status = Status::Fail,
                     .file = "sums.yaml",
                     .line = 7,
                     .code = "print(1 + 1)\n",
                     .expected = "3",
                     .actual = name},
                    {"sums", "subtracts", "vm", Status::Pass}},
          .timings = {timing("3**99", 330e-9), timing(name, 660e-9)},
          .comparisons = {{.benchmark = "timeit",
                           .baseline = {"3**99", "vm"},
                           .candidate = {name, "vm"},
                           .ratio = results::Ratio{2, 1.9, 2.1},
                           .verdict = results::Verdict::Slower}}};
}

TEST_CASE("figures keep three digits, and only a full score is 100%") {
  CHECK(format_time(999.7e-9) == "1.00 µs");
  CHECK(format_time(0.25, "sec") == "0.250 s");
  CHECK(format_number(1234567) == "1,234,567");
  CHECK(format_share(9999, 10000) == "99.9%");
}

TEST_CASE("a diff keeps context and shows trailing spaces") {
  CHECK(diff_lines("1\n2\n3\n4\n5\nx\n", "1\n2\n3\n4\n5\nx \n") ==
        Lines{"@ 2 equal lines", " 3", " 4", " 5", "-x", "+x·"});
  CHECK(diff_lines("", "a") == Lines{"+a"});
  CHECK(diff_lines(repeat("a\n", 50000), repeat("b\n", 50000)).size() < 100);
}

TEST_CASE("the terminal shows failures, times and ratios") {
  const auto text = render_terminal(sample(), {});
  for (const auto* part :
       {"FAIL sums: adds [vm]", "sums.yaml:7", "    print(1 + 1)", "-3\n", "+adds\n", "330 ns",
        "1.90-2.10", "vm passes 1 of 2 cases", "adds is 2.00x slower than 3**99"}) {
    INFO(part);
    CHECK(has(text, part));
  }
  CHECK_FALSE(has(text, "\x1b"));
  CHECK(has(render_terminal(sample(), {.color = true}), "\x1b[31"));
}

TEST_CASE("tables fit the terminal, with wide characters too") {
  auto results = sample(repeat("幅", 60));
  for (auto& each : results.timings) each.loops = 0;
  for (const int width : {40, 60, 80, 120}) {
    const std::string report = render_terminal(results, {.width = width, .failures = false});
    for (const std::string_view line : strings::split_lines(report))
      CHECK(display_width(line) <= width);
  }
}

TEST_CASE("users' text stays text") {
  const auto results = sample("=a|b</script><img>\x1b[2J\xff```");
  for (const auto& text : {render_terminal(results, {}), to_html(results), to_markdown(results),
                           to_junit(results), to_csv(results), to_pyperf(results)}) {
    CHECK_FALSE(has(text, "\x1b"));
    CHECK_FALSE(has(text, "\xff"));
  }
  CHECK_FALSE(has(to_html(results), "<img"));
  CHECK_FALSE(has(to_junit(results), "<img"));
  CHECK(has(to_markdown(results), "| =a\\|b&lt;/script&gt;"));
  CHECK(has(to_markdown(results), "````diff"));
  CHECK(has(to_csv(results), "case,sums,'=a|b"));
  auto ruled = sample();
  ruled.cases.front().message = "---";
  CHECK(has(to_markdown(ruled), "\n\\---\n"));
}

TEST_CASE("JUnit counts its tests, and CSV keeps every digit") {
  auto results = sample();
  results.timings[0].seconds = 1.0 / 3;
  CHECK(has(to_junit(results), R"(name="vm.sums" tests="2" failures="1" errors="0")"));
  CHECK(has(to_csv(results), ",0.3333333333333333,"));
}

TEST_CASE("interrupted batches neither flatten a histogram nor reach pyperf") {
  auto results = sample();
  auto& timing = results.timings.front();
  timing.samples = {{100e-9, 101e-9, 102e-9, 103e-9, 104e-9, 105e-9, 106e-9, 107e-9, 1e-3}};
  CHECK(histogram_of(timing).high < 120e-9);
  CHECK(parse_results(to_pyperf(results), "x").timings.front().seconds * 1e9 == Approx(104));
}

TEST_CASE("the mean between engines leaves out statements that do no work") {
  results::Results results;
  for (const auto& [variant, ratio] : {std::pair{"a", 2.0}, {"b", 8.0}, {"folded", 100.0}}) {
    results.timings.push_back({.benchmark = "x", .variant = variant, .engine = "old"});
    results.comparisons.push_back({.benchmark = "x",
                                   .baseline = {variant, "old"},
                                   .candidate = {variant, "new"},
                                   .ratio = results::Ratio{ratio, ratio, ratio},
                                   .verdict = results::Verdict::Slower});
  }
  results.timings.back().warnings.push_back({.kind = results::WarningKind::Folded});
  CHECK(has(render_summary(results, {}), "new is 4.00x slower than old"));
}

TEST_CASE("other tools' formats are written and read") {
  for (const auto& text : {to_pyperf(sample()), to_google_benchmark(sample())}) {
    const auto read = parse_results(text, "other.json");
    REQUIRE(read.timings.size() == 2);
    CHECK(read.timings[1].benchmark == "timeit: adds");
    CHECK(read.timings[1].seconds * 1e9 == Approx(660));
  }
  CHECK_THROWS_AS(parse_results(R"({"benchmarks": [{}], "context": {}})", "x"), results::FileError);
  CHECK_THROWS_AS(check_output("report.pdf"), results::FileError);
}

}  // namespace
}  // namespace pyassay::reports
