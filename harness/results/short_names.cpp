// Finds the path in a name, and the least of it that still tells engines apart.
#include "results/short_names.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "strings/strings.hpp"

namespace pyassay::results {
namespace {

constexpr auto nowhere = std::string_view::npos;

// A name is `before + path + after`.
struct Parts {
  std::string before;
  std::string path;
  std::string after;
};

// Not an option, a variable, or the "(FILE)" that merging adds.
bool may_be_in_path(std::string_view word) {
  return !word.starts_with('-') && !word.starts_with('(') && word.find('=') >= word.find('/');
}

// The first path in it, which may hold blanks. A revision may hold slashes, and a folder an "@".
Parts parts_of(const std::string& name) {
  auto revision = name.find('@');
  while (revision != nowhere && name.find("/bin/", revision) != nowhere) {
    revision = name.find('@', revision + 1);
  }
  std::size_t start = nowhere;
  std::size_t end = 0;
  for (const auto word : strings::split(std::string_view(name).substr(0, revision), ' ')) {
    const bool starts_another = word.starts_with('/') || word.starts_with("./");
    if (word.starts_with('(') || (start != nowhere && (!may_be_in_path(word) || starts_another))) {
      break;
    }
    if (!may_be_in_path(word) || word.find('/') == nowhere) continue;
    const auto offset = static_cast<std::size_t>(word.data() - name.data());
    start = std::min(start, offset);
    end = offset + word.size();
  }
  if (start == nowhere) return {.before = name, .path = "", .after = ""};
  if (name[start] == '\'' || name[start] == '"') {
    if (const auto closing = name.find(name[start], start + 1); closing != nowhere) end = closing;
    ++start;
  }
  return {name.substr(0, start), name.substr(start, end - start), name.substr(end)};
}

// The file's name, then its folders from the nearest outwards, without those that say nothing.
std::vector<std::string> steps_of(const std::string& path) {
  std::vector<std::string> steps;
  for (const auto step : strings::split(path, '/')) {
    if (!step.empty() && step != "." && step != "bin") steps.emplace(steps.begin(), step);
  }
  if (steps.empty()) steps.push_back(path);
  return steps;
}

bool look_alike(const std::string& one, const std::string& other) {
  const auto is_any_python = [](const auto& name) { return name == "python" || name == "python3"; };
  return one == other || (is_any_python(one) && is_any_python(other));
}

// `programs` are all the engines' paths, and the words of the names that have none.
std::string short_path(const std::string& path, const std::set<std::string>& programs) {
  const auto steps = steps_of(path);
  std::set<std::size_t> kept{0};
  for (const std::string& other : programs) {
    const auto others = steps_of(other);
    if (other == path || !look_alike(steps.front(), others.front())) continue;
    const auto own =
        std::mismatch(steps.begin() + 1, steps.end(), others.begin() + 1, others.end());
    if (own.first != steps.end()) kept.insert(static_cast<std::size_t>(own.first - steps.begin()));
  }
  std::vector<std::string> shown;
  for (const std::size_t step : kept) shown.insert(shown.begin(), steps[step]);
  return strings::join(shown, "/");
}

}  // namespace

std::map<std::string, std::string> short_names(const std::vector<std::string>& names) {
  std::set<std::string> programs;
  for (const std::string& name : names) {
    if (const auto path = parts_of(name).path; !path.empty()) {
      programs.insert(path);
      continue;
    }
    for (const auto word : strings::split(std::string_view(name).substr(0, name.find('@')), ' ')) {
      if (word.find('/') == nowhere) programs.emplace(word);
    }
  }
  std::map<std::string, std::string> shortened;
  std::map<std::string, int> uses;
  for (const std::string& name : std::set(names.begin(), names.end())) {
    auto [text, path, after] = parts_of(name);
    if (!path.empty()) text += short_path(path, programs) + after;
    ++uses[shortened[name] = text];
  }
  for (auto& [name, text] : shortened) {
    const bool is_anothers = text != name && shortened.contains(text);
    if (uses[text] > 1 || is_anothers) text = name;
  }
  return shortened;
}

}  // namespace pyassay::results
