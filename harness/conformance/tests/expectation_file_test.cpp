// Editing a file of expectations, in the layouts that people write.
#include "conformance/expectation_file.hpp"

#include "results/suite_names.hpp"
#include "suite/input_error.hpp"
#include "testing.hpp"

namespace pyassay::conformance {
namespace {

std::string adding(const std::string& text) {
  return edited(parse_expectations(text, "e.yaml"), {{}, {}, {{"s", "n", "r"}}});
}

std::string without_first(const std::string& text) {
  return edited(parse_expectations(text, "e.yaml"), {{0}, {}, {}});
}

std::string first_crashing(const std::string& text) {
  const ExpectationFile file = parse_expectations(text, "e.yaml");
  Expectation entry = file.entries.front();
  entry.failures = {Failure::Crash};
  return edited(file, {{}, {{0, entry}}, {}});
}

const std::string block = "  - suite: s\n    name: n\n    reason: r\n";
const std::string first = "{suite: s, name: a, reason: r}";
const std::string fresh = "{suite: s, name: n, reason: r}";

}  // namespace

TEST_CASE("an entry is added wherever the list is, or is to be") {
  CHECK(adding("") == "expectations:\n" + block);
  CHECK(adding("# Notes") == "# Notes\nexpectations:\n" + block);
  CHECK(adding("---\nengine: e\n...\n") == "---\nengine: e\nexpectations:\n" + block + "...\n");
  CHECK(adding("expectations:\nengine: e\n") == "expectations:\n" + block + "engine: e\n");
  CHECK(adding("expectations: []  # None\n") == "expectations:  # None\n" + block);
  CHECK(adding("{engine: e}") == "{engine: e, expectations: [" + fresh + "]}");
  CHECK(adding("expectations: [\n  " + first + "  # A ]\n]\n") ==
        "expectations: [\n  " + first + ", " + fresh + "  # A ]\n]\n");
  CHECK(adding("expectations:\n- " + first + "\nengine: e") ==
        "expectations:\n- " + first + "\n- suite: s\n  name: n\n  reason: r\nengine: e");
}

TEST_CASE("a removed entry takes only its own lines") {
  CHECK(without_first("expectations:  # A\n  # B\n" + block + "\n  # C\n") ==
        "expectations: []  # A\n  # B\n\n  # C\n");
  CHECK(
      without_first("expectations:\n  -\n    suite: s\n    name: a\n    reason: |\n      # r\n\n" +
                    block) == "expectations:\n\n" + block);
  CHECK(without_first("expectations: [" + first + "," + fresh + "]") ==
        "expectations: [" + fresh + "]");
  CHECK(without_first("x-a: &a " + first + "\nexpectations:\n  - *a\n" + block) ==
        "x-a: &a " + first + "\nexpectations:\n" + block);
}

TEST_CASE("an anchor outlives its entry") {
  CHECK(without_first("expectations:\n- {suite: s, name: a, reason: &r 'why, }'}\n"
                      "- {suite: s, name: b, reason: *r}\n- {suite: s, name: c, reason: *r}\n") ==
        "expectations:\n- {suite: s, name: b, reason: &r \"why, }\"}\n"
        "- {suite: s, name: c, reason: *r}\n");
  CHECK(without_first("expectations:\n  - &a\n    suite: s\n    name: a\n    reason: r\n"
                      "  - <<: *a\n    name: b\n") ==
        "expectations:\n  - <<: &a " + first + "\n    name: b\n");
}

TEST_CASE("a new kind of failure reaches only its own entry") {
  CHECK(first_crashing("expectations:\n" + block + "    failure: [flood, timeout]  # Why\n") ==
        "expectations:\n" + block + "    failure: crash  # Why\n");
  CHECK(first_crashing("expectations:\n" + block + "    failure:\n    - flood\n    - timeout\n") ==
        "expectations:\n" + block + "    failure: crash\n");
  CHECK(first_crashing("expectations:\n- &a " + first + "\n- {<<: *a, name: b}\n") ==
        "expectations:\n- &a {suite: s, name: a, reason: r, failure: crash}\n- {<<: " + first +
            ", name: b}\n");
  CHECK_THROWS_AS(first_crashing("x-a: &a " + first + "\nexpectations: [*a]\n"), suite::InputError);
}

TEST_CASE("stored results take the suite names of today's") {
  const auto run = [](const std::vector<std::pair<std::string, std::string>>& folders) {
    results::Results results;
    for (const auto& [suite, folder] : folders)
      results.cases.push_back({.suite = suite, .name = "x.py::A.test", .file = folder + "/x.py"});
    return results;
  };
  const results::Results today = run({{"a/tests", "./a/tests"}, {"b/tests", "./b/tests"}});
  const auto adopted = [&](const std::string& suite, const std::string& folder) {
    results::Results stored = run({{suite, folder}});
    results::adopt_suite_names(stored, today);
    return stored.cases.front().suite;
  };
  CHECK(adopted("tests", "b/tests") == "b/tests");
  CHECK(adopted("/work/a/tests", "/work/a/tests") == "a/tests");
  CHECK(adopted("tests", "tests") == "tests");
  CHECK(adopted("tests", "c/tests") == "tests");
}

}  // namespace pyassay::conformance
