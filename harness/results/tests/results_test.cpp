// The JSON form, files, merging and comparison of results.
#include "results/results.hpp"

#include <cstdlib>
#include <filesystem>

#include "results/files.hpp"
#include "results/json.hpp"
#include "results/merge.hpp"
#include "testing.hpp"

namespace pyassay::results {
namespace {

std::string refusal(std::string_view text) {
  try {
    check_json_shape(text, "r.json");
    from_json(text, "r.json");
  } catch (const FileError& error) {
    return error.what();
  }
  return "accepted";
}

Run with_case(const std::string& name, Status status, std::optional<Shard> shard = {}) {
  return {name + ".json",
          {.engines = {{.name = "vm"}}, .cases = {{"suite", name, "vm", status}}, .shard = shard}};
}

Run with_time(double seconds, double spread) {
  return {"run.json",
          {.timings = {{.benchmark = "b",
                        .variant = "v",
                        .engine = "vm",
                        .seconds = seconds,
                        .low = seconds - spread,
                        .high = seconds + spread,
                        .counts = {{"instructions", 10}}}}}};
}

TEST_CASE("a verdict needs both confidence and size") {
  CHECK(verdict_of({1.04, 1.03, 1.05}) == Verdict::Slower);
  CHECK(verdict_of({0.9, 0.85, 0.95}) == Verdict::Faster);
  CHECK(verdict_of({1.005, 1.004, 1.006}) == Verdict::Same);
  CHECK(verdict_of({1.04, 0.99, 1.09}) == Verdict::Unclear);
}

TEST_CASE("results survive JSON at full precision") {
  auto results = with_time(1.0 / 3, 0.01).results;
  results.timings[0].params = {{"z", "1"}, {"a", "2"}};
  results.timings[0].warnings = {{WarningKind::OptimizedAway, "gone", "use it"}};
  results.cases = {{.suite = "s", .name = "bad \xff byte", .status = Status::ExpectedFailure}};
  results.comparisons = {{.benchmark = "b"}};
  const auto text = to_json(results);
  CHECK(text.find(R"("warnings": ["optimized-away"])") != std::string::npos);
  const auto read = from_json("\xef\xbb\xbf" + text, "r.json");
  CHECK(read.timings[0].seconds == 1.0 / 3);
  CHECK(read.timings[0].params == results.timings[0].params);
  CHECK(read.timings[0].warnings[0].remedy == "use it");
  CHECK(read.cases[0].name == "bad \\xff byte");
  CHECK_FALSE(read.comparisons[0].ratio);
  CHECK(to_json(read) == text);
}

TEST_CASE("damaged and newer files are refused with the place and the cause") {
  CHECK(refusal("{\n\"format\": 1,").starts_with("r.json: not valid JSON: parse error at line 2"));
  CHECK(refusal("[]").starts_with("r.json: not a results file"));
  CHECK(refusal(R"({"format": 2})").starts_with("r.json: results of format 2 need a newer"));
  CHECK(refusal(R"({"format": 1, "engines": [{"name": "a"}, {"name": 3}]})") ==
        "r.json: engines[1].name: expected text, found number");
  CHECK(refusal(R"({"format": 1, "engines": [], "cases": [{"suite": "s"}]})") ==
        "r.json: cases[0]: \"name\" is missing");
}

TEST_CASE("a whole number may have a point, but no fraction") {
  CHECK(refusal(R"({"format": 1.0, "engines": []})") == "accepted");
  CHECK(refusal(R"({"format": 1.5})") == "r.json: format: 1.5 is not a whole number in range");
  CHECK(refusal(R"({"format": 1e30})") == "r.json: format: 1e+30 is not a whole number in range");
}

TEST_CASE("JSON that would hide results, overflow the stack or stall is refused") {
  CHECK(refusal(R"({"cases": [{"name": 1}], "cases": []})") == "r.json: duplicate key \"cases\"");
  CHECK(refusal(std::string(1'000'000, '[')) == "r.json: nested more than 32 levels deep");
  std::string wide = "{";
  for (int i = 0; i < 100'000; ++i) wide += '"' + std::to_string(i) + "\": 0, ";
  CHECK(refusal(wide) == "r.json: an object has more than 1,000 keys");
}

TEST_CASE("a file is replaced through its link, and checking it changes nothing") {
  std::string folder = std::filesystem::temp_directory_path() / "pyassay-test-XXXXXX";
  REQUIRE(mkdtemp(folder.data()) != nullptr);
  const auto path = folder + "/new/r.json";
  replace_file(path, "old");
  check_writable(path);
  CHECK(read_file(path) == "old");
  std::filesystem::create_symlink(path, folder + "/link");
  replace_file(folder + "/link", "new");
  CHECK(read_file(path) == "new");
  CHECK_THROWS_AS(check_distinct(folder + "/link", path), FileError);
  CHECK_THROWS_AS(check_writable(folder), FileError);
  CHECK_THROWS_AS(check_writable(path + "/below"), FileError);
  std::filesystem::remove_all(folder);
}

TEST_CASE("merging names missing and doubled shards") {
  const auto first = with_case("a", Status::Pass, Shard{1, 2});
  CHECK(merge({first, with_case("b", Status::Pass, Shard{2, 2})}).problems.empty());
  const auto merged = merge({first, first});
  CHECK(merged.results.cases.size() == 1);
  CHECK(merged.results.partial);
  CHECK(merged.problems ==
        std::vector<std::string>{"Shard 1/2 is doubled: a.json repeats a.json and is left out.",
                                 "Shard 2/2 is missing for vm."});
}

TEST_CASE("merging keeps both runs of a repeated case") {
  const auto merged = merge({with_case("a", Status::Pass), with_case("a", Status::Fail)}).results;
  REQUIRE(merged.cases.size() == 2);
  CHECK(merged.cases[1].engine == "vm (a.json)");
}

}  // namespace
}  // namespace pyassay::results
