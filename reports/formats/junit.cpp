// JUnit XML: a test suite per suite and engine, per benchmark and engine, or for a comparison.
#include <fmt/format.h>

#include <pugixml.hpp>

#include "reports/document/memory.hpp"
#include "reports/document/remarks.hpp"
#include "reports/document/sections.hpp"
#include "reports/document/tracked.hpp"
#include "reports/formats/formats.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using pugi::xml_node;
using results::Case;
using results::Status;
using results::Timing;

// Nothing in a CI log should be wrapped.
const TerminalStyle log_style{.width = 100000};

void set(xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = strings::printable_line(value).c_str();
}

void set_time(xml_node node, double seconds) { set(node, "time", fmt::format("{:.6f}", seconds)); }

xml_node add_child(xml_node parent, const char* tag, std::string_view name) {
  auto child = parent.append_child(tag);
  set(child, "name", name);
  return child;
}

xml_node add_test(xml_node suite, std::string_view name) {
  auto test = add_child(suite, "testcase", name);
  set(test, "classname", suite.attribute("name").value());
  return test;
}

void add_outcome(xml_node test, const char* tag, std::string_view type, const std::string& message,
                 const std::string& body) {
  auto node = test.append_child(tag);
  if (!type.empty()) set(node, "type", type);
  set(node, "message", message.empty() ? type : message.substr(0, message.find('\n')));
  if (!body.empty()) node.text() = strings::printable(body).c_str();
}

void add_case(xml_node suite, const Case& outcome) {
  auto test = add_test(suite, outcome.name);
  set_time(test, outcome.seconds);
  if (!outcome.file.empty()) set(test, "file", outcome.file);
  if (outcome.line > 0) test.append_attribute("line") = outcome.line;
  if (outcome.status == Status::Skip) {
    add_outcome(test, "skipped", "", outcome.reason, "");
  } else if (outcome.status == Status::ExpectedFailure) {
    add_outcome(test, "skipped", "", "expected failure: " + outcome.reason, "");
  } else if (outcome.status != Status::Pass) {
    const bool broke = outcome.status == Status::Timeout || outcome.status == Status::Crash;
    add_outcome(test, broke ? "error" : "failure", name_of(outcome.status), outcome.message,
                render_failure(outcome, log_style));
  }
}

void add_timing(xml_node suite, const Timing& timing,
                const std::vector<results::MemoryComparison>& comparisons) {
  auto test = add_test(suite, label_of(timing.variant, timing.params));
  set_time(test, timing.seconds);
  if (!timing.error.empty()) {
    add_outcome(test, "error", mishap_of(timing),
                std::string(strings::split_lines(timing.error).back()), timing.error);
  } else if (!timing.skipped.empty()) {
    add_outcome(test, "skipped", "", timing.skipped, "");
  } else if (timing.failed_runs > 0) {
    add_outcome(test, "failure", "fail", strings::join(timing.notes, " "), "");
  } else {
    std::vector<std::string> figures;
    if (is_measured(timing)) figures.push_back(format_time(timing.seconds) + " per loop");
    if (const auto peak = figure_of(timing, results::peak_measure)) {
      figures.push_back(format_memory(*peak) + " at the peak");
    }
    if (const auto allocated = figure_of(timing, results::allocated_measure)) {
      figures.push_back(format_memory(*allocated) + " allocated");
    }
    if (is_tracked(timing)) {
      figures.push_back(fmt::format("{} {}", timing.counts[0].value, timing.counts[0].name));
    }
    auto text = strings::join(figures, ", ");
    if (timing.memory && !timing.memory->method.empty()) {
      text += "\nmemory method: " + timing.memory->method;
    }
    for (const auto& each : comparisons) {
      if (each.candidate == results::Side{timing.variant, timing.engine} &&
          each.benchmark == timing.benchmark && each.params == timing.params) {
        text += "\n" + in_prose(each);
      }
    }
    for (const auto& warning : timing.warnings) {
      text += fmt::format("\n{}: {}", name_of(warning.kind), warning.message);
    }
    test.append_child("system-out").text() = strings::printable(text).c_str();
  }
}

void add_difference(xml_node root, const results::Difference& difference) {
  auto suite = add_child(root, "testsuite", "compare");
  const auto comparable = add_test(suite, "the runs can be compared");
  if (!difference.gaps.empty()) {
    add_outcome(comparable, "error", "not-judged", difference.gaps.front(),
                strings::join(difference.gaps, "\n"));
  }
  for (const auto& change : difference.changes) {
    const bool plain = change.unit.empty() || change.unit == "seconds";
    auto test = add_test(suite, change.subject + " [" + change.engine + "]" +
                                    (plain ? "" : " " + name_of_measure(change.unit)));
    if (!change.regression && !change.undecided) continue;
    Document detail;
    add_changes(detail, {.changes = {change}}, 1);
    add_outcome(test, change.regression ? "failure" : "error",
                change.regression ? name_of(change.kind) : "undecided", "",
                to_text(detail, log_style));
  }
}

void add_totals(xml_node node, const std::vector<xml_node>& tests) {
  node.append_attribute("tests") = tests.size();
  for (const auto& [attribute, tag] :
       {std::pair{"failures", "failure"}, {"errors", "error"}, {"skipped", "skipped"}}) {
    std::size_t count = 0;
    for (const auto& test : tests) count += test.child(tag).empty() ? 0 : 1;
    node.append_attribute(attribute) = count;
  }
  double seconds = 0;
  for (const auto& test : tests) seconds += test.attribute("time").as_double();
  set_time(node, seconds);
}

class StringWriter : public pugi::xml_writer {
 public:
  explicit StringWriter(std::string& text) : text_(text) {}
  void write(const void* data, std::size_t size) override {
    text_.append(static_cast<const char*>(data), size);
  }

 private:
  std::string& text_;
};

// JUnit has properties only on a test suite, ahead of its tests.
xml_node add_suite(xml_node root, std::string_view name, const std::string& engine_name,
                   const results::Results& results) {
  auto suite = add_child(root, "testsuite", name);
  for (const auto& engine : results.engines) {
    if (engine.name != engine_name || engine.build.empty()) continue;
    set(add_child(suite.append_child("properties"), "property", "build"), "value",
        strings::join(engine.build, " "));
  }
  return suite;
}

void add_run(xml_node root, const results::Results& results) {
  const auto suite_name = [](const Case& each) { return each.engine + "." + each.suite; };
  for (const auto& [name, cases] : group_by(addresses(results.cases), suite_name)) {
    const auto suite = add_suite(root, name, cases.front()->engine, results);
    for (const auto* outcome : cases) add_case(suite, *outcome);
  }
  const auto comparisons = memory_comparisons(results);
  const auto benchmark_name = [](const Timing& each) { return each.engine + "." + each.benchmark; };
  for (const auto& [name, timings] : group_by(addresses(results.timings), benchmark_name)) {
    const auto suite = add_suite(root, name, timings.front()->engine, results);
    for (const auto* timing : timings) add_timing(suite, *timing, comparisons);
  }
  if (results.partial) {
    add_outcome(add_test(add_child(root, "testsuite", "pyassay"), "the run is complete"), "error",
                "partial", "These results are partial.", strings::join(results.notes, "\n"));
  }
}

}  // namespace

std::string to_junit(const results::Results& results) {
  pugi::xml_document document;
  auto root = add_child(document, "testsuites", "pyassay");
  if (results.difference) {
    add_difference(root, *results.difference);
  } else {
    add_run(root, results);
  }
  std::vector<xml_node> all;
  for (const auto& suite : root.children()) {
    const auto children = suite.children("testcase");
    const std::vector<xml_node> tests(children.begin(), children.end());
    add_totals(suite, tests);
    all.insert(all.end(), tests.begin(), tests.end());
  }
  add_totals(root, all);

  std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  StringWriter writer(text);
  document.save(writer, "  ", pugi::format_default | pugi::format_no_declaration);
  return text;
}

}  // namespace pyassay::reports
