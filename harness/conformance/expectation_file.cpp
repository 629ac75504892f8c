// A file of known failures.
#include "conformance/expectation_file.hpp"

#include <algorithm>

#include "results/labels.hpp"
#include "strings/strings.hpp"
#include "suite/yaml_editor.hpp"
#include "suite/yaml_map.hpp"

namespace pyassay::conformance {
namespace {

Audience read_audience(const suite::YamlMap& map) {
  return {map.text("engine").value_or(""), map.text("implementation").value_or(""),
          map.version_range("python").value_or(suite::VersionRange())};
}

std::vector<Failure> read_failures(const suite::YamlMap& entry) {
  std::vector<Failure> failures;
  for (const std::string& name : entry.texts("failure")) {
    const std::optional<Failure> failure = failure_named(name);
    if (!failure) {
      entry.refuse("failure", "unknown kind of failure '" + name + "'" +
                                  strings::suggestion(name, failure_names));
    }
    failures.push_back(*failure);
  }
  if (failures.empty() && entry.has("failure"))
    entry.refuse("failure", "'failure' names no kind of failure");
  return failures;
}

void add_audience(const Audience& audience, suite::YamlKeys& keys) {
  if (!audience.engine.empty()) keys.emplace_back("engine", audience.engine);
  if (!audience.implementation.empty())
    keys.emplace_back("implementation", audience.implementation);
  if (!audience.python.text().empty()) keys.emplace_back("python", audience.python.text());
}

suite::YamlKeys keys_of(const Expectation& entry) {
  suite::YamlKeys keys{{"suite", entry.suite}, {"name", entry.name}};
  add_audience(entry.audience, keys);
  if (!entry.failures.empty()) keys.emplace_back("failure", name_of(entry.failures.front()));
  keys.emplace_back("reason", entry.reason);
  return keys;
}

bool reads_back(const ExpectationFile& file, const ExpectationEdits& edits,
                const std::string& text) {
  std::vector<Expectation> intended;
  for (std::size_t i = 0; i < file.entries.size(); ++i) {
    if (edits.removed.contains(i)) continue;
    intended.push_back(edits.changed.contains(i) ? edits.changed.at(i) : file.entries[i]);
  }
  intended.insert(intended.end(), edits.added.begin(), edits.added.end());
  try {
    return parse_expectations(text, file.path).entries == intended;
  } catch (const suite::InputError&) {
    return false;
  }
}

}  // namespace

bool Audience::includes(const results::Engine& candidate) const {
  return (engine.empty() || engine == results::name_without_revision(candidate)) &&
         (implementation.empty() || implementation == candidate.implementation) &&
         python.contains(candidate.version);
}

std::vector<Failure> Expectation::excused() const {
  return failures.empty() ? std::vector{Failure::WrongAnswer, Failure::Exception} : failures;
}

bool Expectation::excuses(Failure failure) const {
  const std::vector<Failure> kinds = excused();
  return std::count(kinds.begin(), kinds.end(), failure) > 0;
}

bool Expectation::operator==(const Expectation& other) const {
  return keys_of(*this) == keys_of(other) && skip == other.skip && failures == other.failures;
}

// An entry that names its engine holds whatever its file is about.
bool ExpectationFile::applies(const Expectation& entry, const results::Engine& engine) const {
  return entry.audience.includes(engine) &&
         (!entry.audience.engine.empty() || audience.includes(engine));
}

ExpectationFile parse_expectations(std::string text, const std::string& path) {
  constexpr auto null = suite::YamlNode::Kind::Null;
  ExpectationFile file{path, std::move(text)};
  const suite::YamlDocument document(file.text, path);
  if (document.root().kind == null) return file;
  const suite::YamlMap map(document, document.root(), "an expectations file",
                           {"expectations", "engine", "implementation", "python"});
  file.audience = read_audience(map);
  // So it is left when its last entry is deleted by hand.
  if (map.has("expectations") && map.find("expectations")->value->kind == null) return file;
  for (const suite::YamlNode* node : map.list("expectations")) {
    const suite::YamlMap entry(
        document, *node, "an expectation",
        {"suite", "name", "reason", "failure", "skip", "engine", "implementation", "python"});
    file.entries.push_back({entry.required_text("suite"), entry.required_text("name"),
                            entry.required_text("reason"), entry.boolean("skip").value_or(false),
                            read_audience(entry), read_failures(entry)});
  }
  return file;
}

std::string empty_expectations(const Audience& audience) {
  suite::YamlKeys keys;
  add_audience(audience, keys);
  return suite::yaml_lines(keys, 0) + "expectations: []\n";
}

std::string edited(const ExpectationFile& file, const ExpectationEdits& edits) {
  suite::YamlEditor editor(file.text, file.path);
  for (const auto& [index, entry] : edits.changed) {
    suite::YamlKeys keys;
    if (entry.audience.engine != file.entries[index].audience.engine)
      keys.emplace_back("engine", entry.audience.engine);
    if (entry.failures != file.entries[index].failures)
      keys.emplace_back("failure", name_of(entry.failures.front()));
    const suite::YamlNode& node = *editor.document().root().find("expectations")->items[index];
    editor.detach_aliases(node);
    editor.set_keys(node, keys);
  }
  std::vector<suite::YamlKeys> added(edits.added.size());
  std::transform(edits.added.begin(), edits.added.end(), added.begin(), keys_of);
  editor.edit_list("expectations", edits.removed, added);
  std::string text = editor.text();
  if (!reads_back(file, edits, text)) {
    throw suite::InputError({file.path},
                            "its layout cannot be edited without changing other entries, so it is "
                            "left as it was; write each entry out in the list, and run again");
  }
  return text;
}

}  // namespace pyassay::conformance
