// Writing findings, and reading them back.
#include "fuzzer/findings.hpp"

#include "conformance/recording.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/suite_format.hpp"
#include "suite/yaml.hpp"

namespace pyassay::fuzzer {
namespace {

constexpr std::string_view construct_key = "x-construct";

}  // namespace

std::string suite_text(const std::vector<Finding>& findings, suite::Level level,
                       const std::string& heading) {
  std::string text;
  for (const std::string_view line : strings::split_lines(heading))
    text += "# " + strings::printable_line(line) + "\n";
  if (level != suite::Level::Language) text += suite::yaml_entry("level", name_of(level), 0);
  text += findings.empty() ? "cases: []\n" : "cases:\n";
  for (const Finding& finding : findings) {
    text += "  - name: " + suite::yaml_scalar(finding.name) + "\n";
    if (!finding.features.empty())
      text += "    features: [" + strings::join(finding.features, ", ") + "]\n";
    text += suite::yaml_entry("code", finding.source, 4);
    text += conformance::answer_yaml(finding.answer, 4);
    if (!finding.construct.empty()) text += suite::yaml_entry(construct_key, finding.construct, 4);
  }
  return text;
}

std::vector<KnownCase> load_known_cases(const std::string& file) {
  const suite::YamlDocument document(suite::read_input(file), file);
  const suite::Suite known = suite::read_suite(document);
  std::vector<KnownCase> cases;
  for (std::size_t i = 0; i < known.cases.size(); ++i) {
    const auto* construct = document.root().find("cases")->items[i]->find(construct_key);
    cases.push_back({known.cases[i], construct != nullptr ? construct->text : ""});
  }
  return cases;
}

}  // namespace pyassay::fuzzer
