// What suite files may hold, and the located errors for what they may not.
#include "suite/suite_format.hpp"

#include "suite/files.hpp"
#include "testing.hpp"

namespace pyassay::suite {
namespace {

std::string error_for(const std::string& text) {
  try {
    parse_suite(text, "s.yaml");
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

void check_refusal(const std::string& text, int line, const std::string& cause) {
  const std::string error = error_for(text);
  INFO(text.substr(0, 300) << "\n-> " << error);
  CHECK(error.starts_with("s.yaml:" + std::to_string(line) + ": "));
  CHECK(error.find(cause) != std::string::npos);
}

const std::string opening = "cases:\n  - name: a\n";

}  // namespace

TEST_CASE("scalars are text as typed") {
  for (const std::string value : {"1.10", "no", "None", "0x10", "1e3", "2001-01-01", "é"}) {
    CHECK(parse_suite(opening + "    code: x\n    value: " + value, "s.yaml")
              .cases.at(0)
              .expected.value == value);
  }
}

TEST_CASE("a byte order mark, CRLF, markers and comments change nothing") {
  const Suite suite = parse_suite(
      "\xef\xbb\xbf---\r\ncases:  \r\n\t\r\n  - name: é  # why\r\n    code: |\r\n      if 1:\r\n   "
      "   \tx\r\n    stdout: ''\r\n---\r\n",
      "folder/s.yaml");
  CHECK(suite.name == "s");
  CHECK(suite.cases.at(0).name == "é");
  CHECK(suite.cases.at(0).line == 4);
  CHECK(suite.cases.at(0).code == "if 1:\n\tx\n");
}

TEST_CASE("anchors and merge keys work, and a map's own keys win") {
  const Suite suite = parse_suite(
      "x-base: &base {code: &code \"1\", value: 1}\ncases:\n  - {name: a, value: 2, <<: *base}\n"
      "  - &b\n    <<: [*base, {stdout: x, value: 3}]\n    name: b\n  - {<<: *b, name: c, stdin: "
      "*code}\n",
      "s.yaml");
  CHECK(suite.cases.at(0).expected.value == "2");
  CHECK(suite.cases.at(1).expected.value == "1");
  CHECK(suite.cases.at(2).expected.output == "x");
  CHECK(suite.cases.at(2).input == "1");
}

TEST_CASE("an entry narrows its file's scope") {
  const Suite suite = parse_suite(
      "level: cpython\npython: '>=3.8'\nrequires: [a]\ncases:\n"
      "  - {name: a, code: x, folded: true, python: '==3.7', requires: b}\n",
      "s.yaml");
  const Scope& scope = *suite.cases.at(0).scope;
  CHECK(scope.level == Level::CPython);
  CHECK(scope.python.contains("3.7.1"));
  CHECK(scope.requirements == std::vector<std::string>{"a", "b", "bytecode"});
}

TEST_CASE("mistakes in a case are located") {
  check_refusal(opening + "    code: x\n    stdot: y\n", 4, "did you mean 'stdout'");
  check_refusal(opening + "    code: x\n    value: [1, 2]\n", 4, "value: \"[1, 2]\"");
  check_refusal(opening + "    code: x\n    value: {'a': 1}\n", 4, "value: \"{'a': 1}\"");
  check_refusal(opening + "    code: x\n    value: null\n", 4, "value: \"null\"");
  check_refusal(opening + "    stdout:\n    code: x\n", 3, "stdout: \"\"");
  check_refusal(opening + "    code: x\n    folded: maybe\n", 4, "true or false");
  check_refusal(opening + "    code: x\n    timeout: soon\n", 4, "number");
  check_refusal(opening + "    code: x\n    python: '=>3'\n", 4, "version range");
  check_refusal(opening + "    code: x\n    level: c\n", 4, "unknown level");
  check_refusal(opening + "    code: x\n    files: {../a: ''}\n", 4, "inside the case's folder");
  check_refusal(opening + "    code: x\n    files: {a: '', a/b: ''}\n", 4,
                "both a file and a folder");
  check_refusal(opening + "    value: x\n", 2, "either 'code' or 'transcript'");
  check_refusal(opening + "    transcript: 1 + 1\n", 3, ">>>");
  check_refusal(opening + "    code: x\n  - {name: a, code: y}\n", 4,
                "duplicate name 'a' (first on line 2)");
  check_refusal("cases:\n  - {name: a, code: pow(3, 2)}\n", 2, "comma");
  check_refusal("cases:\n  - code: x\n", 2, "needs a 'name'");
  check_refusal("cases: {name: a}\n", 1, "must be a list");
  check_refusal("", 1, "must be a map");
  check_refusal(
      "benchmarks:\n  - name: a\n    params: {size: [1]}\n    variants: {v: 'f(${sise})'}\n", 4,
      "did you mean 'size'");
}

TEST_CASE("nothing vanishes silently") {
  check_refusal(opening + "    code: x\ncases: []\n", 4, "duplicate key 'cases'");
  check_refusal(opening + "    code: x\n---\ncases: []\n", 4, "second document");
  check_refusal(opening + "    code: \"x\n  - name: b\n    code: y\n", 3, "not closed");
  check_refusal(opening + "    code: 'x\n  - name: b\n    code: y'\n", 3, "not closed");
  check_refusal(opening + "    code: print('a #b')\n", 3, "code: \"print('a #b')\"");
  check_refusal(opening + "    code: print('a # b')\n", 3, "cuts 'code' short");
  check_refusal(opening + "    code: x\n    stdout: item #1\n", 4, "cuts 'stdout' short");
  check_refusal(opening + "    code:\n      x = 1\n      y = 2\n", 3, "code: |");
  check_refusal(opening + "    code: x\n    value: !r x\n", 4, "tag");
  check_refusal(opening + "    code: caf\xe9\n", 3, "UTF-8");
  check_refusal(opening + "    code: x\x04\n  - name: b\n", 3, "control character");
  check_refusal(opening + "\tcode: x\n", 3, "tab");
  check_refusal(opening + "    \tcode: x\n", 3, "tab");
  check_refusal(opening + "    code: if x: y\n", 3, "quote");
  check_refusal("cases: &loop\n  - *loop\n", 2, "alias inside");
  check_refusal(opening + "    code:\u00a0x\n    value: x\n", 3, "no-break space");
  check_refusal(opening + "    code: \"\\ud83d\\ude00\"\n", 3, "surrogate");
  check_refusal(",\n", 1, "stray");
}

TEST_CASE("limits are refused before they cost memory") {
  check_refusal("cases: " + std::string(40, '[') + std::string(40, ']'), 1, "levels deep");
  check_refusal("cases: " + std::string(1'000'000, '['), 1, "levels deep");
  check_refusal("- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - x", 1,
                "levels deep");
  std::string laughs = "x-0: &a0 [x, x]\n";
  for (int i = 1; i < 60; ++i) {
    const std::string previous = "*a" + std::to_string(i - 1);
    laughs += "x-" + std::to_string(i) + ": &a" + std::to_string(i) + " [" + previous + ", " +
              previous + "]\n";
  }
  CHECK(error_for(laughs).find("aliases expand") != std::string::npos);
}

TEST_CASE("written text reads back unchanged") {
  for (const std::string text :
       {"",    "null",    "~",       "-",         "-1",    "a: b",  "a #b",    "[1]",
        "'a'", "\"\\",    " a",      "a ",        "é\x1b", "a\n",   "a\nb",    "a\n\n",
        "\na", " a\nb\n", "a \nb\n", "a\n\n b\n", "a\r\n", "# a\n", "a\n---\n"}) {
    for (const std::string& entry :
         {yaml_entry("stdout", text, 4), "    stdout: " + yaml_scalar(text)}) {
      CHECK(parse_suite(opening + "    code: x\n" + entry, "s.yaml").cases.at(0).expected.output ==
            text);
    }
  }
}

TEST_CASE("the JSON Schema has the keys that the reader has") {
  const YamlDocument schema(read_input(PYASSAY_SOURCE_DIR "/suites/suite.schema.json"), "schema");
  const auto keys_at = [&](const std::vector<std::string>& path) {
    const YamlNode* node = &schema.root();
    for (const std::string& key : path) node = node->find(key);
    std::vector<std::string_view> keys;
    for (const YamlPair& pair : node->pairs) keys.emplace_back(pair.key->text);
    return keys;
  };
  CHECK(keys_at({"properties"}) == file_keys);
  CHECK(keys_at({"definitions", "case", "properties"}) == case_keys);
  CHECK(keys_at({"definitions", "benchmark", "properties"}) == benchmark_keys);
}

}  // namespace pyassay::suite
