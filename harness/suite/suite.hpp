// Suites as loaded: conformance cases and benchmarks.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/engine.hpp"
#include "suite/input_error.hpp"
#include "suite/test_clues.hpp"
#include "suite/version_range.hpp"

namespace pyassay::suite {

enum class Level { Language, CPython };

// "language" or "cpython".
std::string_view name_of(Level level);
std::optional<Level> level_named(std::string_view name);

// Where an entry applies. An entry's own keys replace its file's, except that `requires` and
// `features` add up.
struct Scope {
  std::string reference;
  Level level = Level::Language;
  VersionRange python;
  // Abilities and modules.
  std::vector<std::string> requirements;
  // Tags. A known feature is here under its name and then its PEP, whichever was written.
  std::vector<std::string> features;
};

// What cases and benchmarks have in common.
struct Entry {
  std::string name;
  // Within Suite::file; 0 for an entry that is a whole file.
  int line = 0;
  // Never null; shared by the entries that add nothing to their file's.
  std::shared_ptr<const Scope> scope;
};

enum class CaseKind {
  Code,
  Transcript,
  // A .py file, judged by its output or else by its exit status, unless it proves to hold tests.
  Script,
};

// How a script's process ended.
struct Exit {
  bool signalled = false;
  // The exit status, or the signal.
  int number = 0;
  bool operator==(const Exit&) const = default;
};

// What a case expects. Each part that is present must hold.
struct Answer {
  std::optional<std::string> output;
  std::optional<std::string> value;
  std::optional<std::string> raises;
  std::optional<std::string> listing;
  std::optional<bool> folded;
  // A .exp file as it was saved, if `output` differs by a byte order mark or CRLF. Either is right.
  std::optional<std::string> saved_output{};
  // From an oracle: how its run of a script ended, and whether it gave a value with an address.
  Exit exit{};
  bool omits_value = false;

  [[nodiscard]] bool empty() const { return !output && !value && !raises && !listing && !folded; }
};

struct Case : Entry {
  CaseKind kind = CaseKind::Code;
  // The code, or the whole transcript.
  std::string code;
  Answer expected;
  std::vector<api::File> files;
  std::string input;
  std::optional<double> timeout_seconds;
  // Set for a .py file that may hold tests, which only an engine can tell.
  std::shared_ptr<const TestClues> clues;
  // The folder that a .py file runs in, if that is not an empty one.
  std::string folder;
};

struct Variant {
  std::string name;
  std::string statement;
  // In place of the benchmark's.
  std::optional<std::string> setup{};
  // For a benchmark that was written for another tool: see api::TimedCode. The statement is then
  // only shown.
  std::string adapter{};
  std::vector<std::string> arguments{};
};

struct Parameter {
  std::string name;
  std::vector<std::string> values;
};

// How much of a process's life is timed.
enum class Span {
  // Many iterations, once they are warm.
  Loop,
  // The first execution in a fresh interpreter, after the setup.
  FirstRun,
  // All of it. A variant's statement is what follows `python` on the command line.
  Program,
};

// What whole programs run with.
struct ProgramSetting {
  // Empty for the working folder.
  std::string folder;
  std::string input;
  // Exit statuses that are no failure, besides 0.
  std::vector<int> statuses;
};

// The code still holds its ${name} marks; each one names a parameter.
struct Benchmark : Entry {
  std::string setup;
  // Runs before each iteration, off the clock.
  std::string prepare;
  // Runs once in each process, after the last iteration.
  std::string cleanup;
  // Never empty. The first is the baseline.
  std::vector<Variant> variants;
  std::vector<Parameter> parameters;
  Span span = Span::Loop;
  ProgramSetting programs{};
};

struct Suite {
  std::string name;
  // The YAML file, or the folder of a suite of .py files.
  std::string file;
  // The file's folder below the path that was given, such as "language/expressions".
  std::string section;
  std::vector<Case> cases;
  std::vector<Benchmark> benchmarks;

  [[nodiscard]] Location location_of(const Entry& entry) const {
    return entry.line > 0 ? Location{file, entry.line} : Location{file + "/" + entry.name};
  }
};

// Loads files, and folders recursively, in a stable order. `passed_over` is told the files that
// were taken for the data and the helpers of tests in Python. Throws InputError.
std::vector<Suite> load_suites(const std::vector<std::string>& paths,
                               std::vector<std::string>* passed_over = nullptr);

// Loads the text of one YAML file. Throws InputError.
Suite parse_suite(std::string_view text, const std::string& file);

// What a script must print, given the content of its NAME.py.exp.
Answer answer_in_exp_file(const std::string& content);

// Whether `-k` selects an entry: one of the patterns occurs in "suite/name", ignoring case, with
// `*` standing for any text. No patterns select everything.
bool is_selected(const std::vector<std::string>& patterns, std::string_view suite,
                 std::string_view name);

}  // namespace pyassay::suite
