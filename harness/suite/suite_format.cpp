// From a YAML document to a suite.
#include "suite/suite_format.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "strings/strings.hpp"
#include "suite/features.hpp"
#include "suite/files.hpp"
#include "suite/programs.hpp"
#include "suite/python_text.hpp"
#include "suite/transcript.hpp"
#include "suite/yaml_map.hpp"

namespace pyassay::suite {

const std::vector<std::string_view> file_keys{"cases", "benchmarks", "suite",    "reference",
                                              "level", "python",     "requires", "features"};
const std::vector<std::string_view> case_keys{
    "name",  "code",  "transcript", "stdout",    "value", "raises", "dis",      "folded",
    "files", "stdin", "timeout",    "reference", "level", "python", "requires", "features"};
const std::vector<std::string_view> benchmark_keys{
    "name",   "variants", "setup",    "prepare", "cleanup",  "params", "reference", "level",
    "python", "requires", "features", "cold",    "programs", "stdin",  "statuses"};

namespace {

using SharedScope = std::shared_ptr<const Scope>;

bool is_dotted_name(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [](char letter) {
    return is_identifier_character(letter) || letter == '.';
  });
}

SharedScope read_scope(const YamlMap& map, const SharedScope& outer) {
  const bool needs_bytecode = map.has("dis") || map.has("folded");
  if (!needs_bytecode && !map.has("reference") && !map.has("level") && !map.has("python") &&
      !map.has("requires") && !map.has("features")) {
    return outer;
  }
  Scope scope = *outer;
  scope.reference = map.text("reference").value_or(scope.reference);
  scope.python = map.version_range("python").value_or(scope.python);
  if (const std::optional<std::string> name = map.text("level")) {
    const std::optional<Level> level = level_named(*name);
    if (!level)
      map.refuse("level", "unknown level '" + *name + "'" +
                              strings::suggestion(*name, {"language", "cpython"}));
    scope.level = *level;
  }
  for (std::string& requirement : map.texts("requires")) {
    if (!is_dotted_name(requirement)) {
      map.refuse(
          "requires",
          "'" + requirement + "' names no module or ability; write a list such as [bytecode, dis]");
    }
    scope.requirements.push_back(std::move(requirement));
  }
  for (const std::string& tag : map.texts("features")) {
    if (tag.empty() || tag.find_first_of(", \t\n") != std::string::npos) {
      map.refuse("features",
                 "'" + tag + "' is not one word; write a list such as [walrus, f-string]");
    }
    add_tag(scope.features, tag);
  }
  if (needs_bytecode) scope.requirements.emplace_back(api::ability::bytecode);
  return std::make_shared<const Scope>(std::move(scope));
}

void read_entry(const YamlMap& map, const SharedScope& outer, Entry& entry) {
  entry.name = strings::trim(map.required_text("name"));
  entry.line = map.line();
  entry.scope = read_scope(map, outer);
}

std::vector<api::File> read_files(const YamlDocument& document, const YamlMap& map) {
  std::vector<api::File> files;
  std::unordered_set<std::string_view> paths;
  for (const YamlPair& pair : map.pairs("files")) paths.insert(pair.key->text);
  for (const YamlPair& pair : map.pairs("files")) {
    const std::string& path = pair.key->text;
    for (const std::string_view part : strings::split(path, '/')) {
      constexpr std::size_t longest_name = 255;
      if (part.empty() || part == "." || part == ".." || part.size() > longest_name ||
          part.find_first_of(std::string_view("\0\n", 2)) != std::string_view::npos) {
        document.refuse(pair.key->line,
                        "'" + path + "' is not a relative path inside the case's folder");
      }
      const std::string_view folder(path.data(), part.data() + part.size());
      if (folder != path && paths.contains(folder)) {
        document.refuse(pair.key->line,
                        "'" + std::string(folder) + "' is both a file and a folder");
      }
    }
    files.push_back({path, map.code_of(pair)});
  }
  return files;
}

Answer read_answer(const YamlMap& map) {
  Answer answer{map.text("stdout"), map.code("value"), map.text("raises"), map.text("dis"),
                map.boolean("folded")};
  if (answer.raises &&
      !is_dotted_name(strings::trim(strings::split(*answer.raises, ':').front()))) {
    map.refuse("raises", "'raises' must be \"Type\" or \"Type: message\"");
  }
  if (answer.raises && answer.value) {
    map.refuse("value", "a case that raises has no value; keep only one of 'value' and 'raises'");
  }
  return answer;
}

Case read_case(const YamlDocument& document, const YamlNode& node, const SharedScope& outer) {
  const YamlMap map(document, node, "a case", case_keys);
  Case test;
  read_entry(map, outer, test);
  if (map.has("code") == map.has("transcript")) {
    map.refuse("transcript", "case '" + test.name + "' needs either 'code' or 'transcript'");
  }
  test.expected = read_answer(map);
  test.files = read_files(document, map);
  test.input = map.text("stdin").value_or("");
  test.timeout_seconds = map.number("timeout");
  if (test.timeout_seconds == 0.0) map.refuse("timeout", "'timeout' must be more than 0 seconds");
  test.kind = map.has("code") ? CaseKind::Code : CaseKind::Transcript;
  test.code = *map.code(map.has("code") ? "code" : "transcript");
  if (test.kind == CaseKind::Transcript) {
    if (!test.expected.empty()) {
      map.refuse("transcript",
                 "a transcript holds its own answers; 'stdout', 'value', 'raises', "
                 "'dis' and 'folded' go with 'code'");
    }
    try {
      parse_transcript(test.code);
    } catch (const std::invalid_argument& error) {
      map.refuse("transcript", error.what());
    }
  }
  return test;
}

void check_marks(const YamlDocument& document, const YamlPair& pair, const Benchmark& benchmark) {
  const std::string& code = pair.value->text;
  std::vector<std::string_view> names;
  for (const Parameter& parameter : benchmark.parameters) names.push_back(parameter.name);
  for (std::size_t start = 0; (start = code.find("${", start)) != std::string::npos; start += 2) {
    const std::string name = code.substr(start + 2, code.find('}', start) - start - 2);
    // Without parameters, the mark can only be Python's own, in a template or an f-string.
    const bool in_string = names.empty() && Outline(code).text[start] != '$';
    if (in_string || !is_dotted_name(name) || std::count(names.begin(), names.end(), name) > 0)
      continue;
    document.refuse(pair.key->line, "${" + name + "} is not one of the 'params'" +
                                        (names.empty() ? "" : strings::suggestion(name, names)));
  }
}

// A variant that is a map, since it has a setup of its own.
Variant read_variant(const YamlDocument& document, const YamlPair& pair,
                     const Benchmark& benchmark) {
  const YamlMap map(document, *pair.value, "a variant", {"statement", "setup"});
  if (!map.has("statement")) map.refuse("statement", "a variant needs a 'statement'");
  for (const std::string_view key : {"statement", "setup"}) {
    if (map.has(key)) check_marks(document, *map.find(key), benchmark);
  }
  return {pair.key->text, map.code("statement").value_or(""), map.code("setup")};
}

void read_programs(const YamlDocument& document, const YamlMap& map, Benchmark& benchmark) {
  for (const std::string key : {"variants", "setup", "cleanup", "cold"}) {
    if (map.has(key)) map.refuse(key, "'" + key + "' is for statements, and not for 'programs'");
  }
  benchmark.span = Span::Program;
  const std::size_t slash = document.file().rfind('/');
  benchmark.programs.folder =
      real_path(slash == std::string::npos ? "." : document.file().substr(0, slash + 1));
  benchmark.programs.input = map.text("stdin").value_or("");
  for (const std::string& text : map.texts("statuses")) {
    const std::optional<int> status = exit_status_in(text);
    if (!status) map.refuse("statuses", "'" + text + "' is not an exit status from 0 to 255");
    benchmark.programs.statuses.push_back(*status);
  }
  for (const YamlPair& pair : map.pairs("programs")) {
    benchmark.variants.push_back({pair.key->text, map.code_of(pair)});
    const std::string fault = fault_in_program(benchmark.variants.back().statement);
    if (!fault.empty())
      document.refuse(pair.key->line, "program '" + pair.key->text + "': " + fault);
    check_marks(document, pair, benchmark);
  }
  if (benchmark.variants.empty()) map.refuse("programs", "'programs' is empty");
  for (const Parameter& parameter : benchmark.parameters) {
    const std::string fault = fault_in_program_parameter(benchmark, parameter);
    if (!fault.empty()) map.refuse("params", fault);
  }
}

Benchmark read_benchmark(const YamlDocument& document, const YamlNode& node,
                         const SharedScope& outer) {
  const YamlMap map(document, node, "a benchmark", benchmark_keys);
  Benchmark benchmark;
  read_entry(map, outer, benchmark);
  for (const YamlPair& pair : map.pairs("params")) {
    benchmark.parameters.push_back({pair.key->text, map.texts_of(pair)});
    if (benchmark.parameters.back().values.empty()) {
      document.refuse(pair.key->line, "parameter '" + pair.key->text + "' has no values");
    }
  }
  benchmark.setup = map.code("setup").value_or("");
  benchmark.prepare = map.code("prepare").value_or("");
  benchmark.cleanup = map.code("cleanup").value_or("");
  for (const std::string_view key : {"setup", "prepare", "cleanup"}) {
    if (map.has(key)) check_marks(document, *map.find(key), benchmark);
  }
  if (map.has("programs")) {
    read_programs(document, map, benchmark);
    return benchmark;
  }
  for (const std::string key : {"stdin", "statuses"}) {
    if (map.has(key)) map.refuse(key, "'" + key + "' goes with 'programs'");
  }
  if (map.boolean("cold").value_or(false)) benchmark.span = Span::FirstRun;
  for (const YamlPair& pair : map.pairs("variants")) {
    if (pair.value->kind == YamlNode::Kind::Map) {
      benchmark.variants.push_back(read_variant(document, pair, benchmark));
    } else {
      benchmark.variants.push_back({pair.key->text, map.code_of(pair)});
      check_marks(document, pair, benchmark);
    }
  }
  if (benchmark.variants.empty()) {
    map.refuse("variants", "benchmark '" + benchmark.name + "' needs 'variants'");
  }
  return benchmark;
}

template <typename Entries>
void refuse_duplicates(const YamlDocument& document, const Entries& entries) {
  std::unordered_map<std::string_view, int> lines;
  for (const Entry& entry : entries) {
    if (const auto [first, fresh] = lines.emplace(entry.name, entry.line); !fresh) {
      document.refuse(entry.line, "duplicate name '" + entry.name + "' (first on line " +
                                      std::to_string(first->second) + ")");
    }
  }
}

std::string stem_of(const std::string& file) {
  const std::string name = file.substr(file.rfind('/') + 1);
  return name.substr(0, name.rfind('.'));
}

}  // namespace

std::string_view name_of(Level level) { return level == Level::Language ? "language" : "cpython"; }

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : {Level::Language, Level::CPython}) {
    if (name_of(level) == name) return level;
  }
  return std::nullopt;
}

Suite read_suite(const YamlDocument& document) {
  const YamlMap map(document, document.root(), "a suite file", file_keys);
  if (!map.has("cases") && !map.has("benchmarks")) {
    map.refuse("cases", "a suite file needs 'cases' or 'benchmarks'");
  }
  Suite suite;
  suite.file = document.file();
  suite.name = map.has("suite") ? std::string(strings::trim(map.required_text("suite")))
                                : stem_of(suite.file);
  const SharedScope scope = read_scope(map, std::make_shared<const Scope>());
  suite.cases.reserve(map.list("cases").size());
  for (const YamlNode* node : map.list("cases"))
    suite.cases.push_back(read_case(document, *node, scope));
  for (const YamlNode* node : map.list("benchmarks")) {
    suite.benchmarks.push_back(read_benchmark(document, *node, scope));
  }
  refuse_duplicates(document, suite.cases);
  refuse_duplicates(document, suite.benchmarks);
  return suite;
}

Suite parse_suite(std::string_view text, const std::string& file) {
  return read_suite(YamlDocument(text, file));
}

}  // namespace pyassay::suite
