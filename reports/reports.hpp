// The ways to show results. Nothing here measures anything.
#pragma once

#include <string>
#include <string_view>

#include "results/results.hpp"

namespace pyassay::reports {

struct TerminalStyle {
  int width = 100;
  bool color = false;
  std::string time_unit{};  // timeit's -u: "nsec", "usec", "msec" or "sec"; empty picks one.
  bool verbose = false;     // Also skipped cases, known failures, and every figure and plot.
  bool failures = true;     // Shows each failure in full.
};

// The style that suits a file descriptor: its width, and colour unless it is a pipe or NO_COLOR is
// set.
TerminalStyle terminal_style(int descriptor);

// The whole report: failures, scores, each benchmark, the summary and notes.
std::string render_terminal(const results::Results& results, const TerminalStyle& style);

// Only the ranking and the conclusions, for results whose parts were shown one by one.
std::string render_summary(const results::Results& results, const TerminalStyle& style);

// One case that did not go as expected: its place, its code and a diff.
std::string render_failure(const results::Case& failure, const TerminalStyle& style);

// Call before a long run. Throws results::FileError if the extension names no format or the file
// could not be written.
void check_output(const std::string& path);

// Replaces the file with the format that its name asks for: .html, .md, .csv, .xml (JUnit), .json,
// .pyperf.json, .gbench.json or .txt. Throws results::FileError.
void write_report(const results::Results& results, const std::string& path);

// Reads the JSON of pyassay, pyperf, Google Benchmark, pytest-benchmark or hyperfine; a file may be
// packed with gzip. Throws results::FileError naming `origin`.
results::Results parse_results(std::string_view text, const std::string& origin);
results::Results read_results(const std::string& path);

}  // namespace pyassay::reports
