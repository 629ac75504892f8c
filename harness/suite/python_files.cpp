// A folder of .py files as cases.
#include "suite/python_files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::suite {
namespace {

void add_words(std::string_view text, std::set<std::string_view>& words) {
  while (!text.empty()) {
    const std::string_view word = leading_word(text);
    if (!word.empty()) words.insert(word);
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
}

// The words of the lines that import something.
std::set<std::string_view> imported_words(std::string_view source) {
  std::set<std::string_view> words;
  for (const std::string_view line : strings::split_lines(source)) {
    if (line.find("import") != std::string_view::npos) add_words(line, words);
  }
  return words;
}

// Whether there is any way for a test to get into the file. Most scripts have none, and are spared
// the import that would show it.
bool may_hold_tests(const TestClues& clues, const std::vector<api::File>& neighbours) {
  const auto comes_from_afar = [](const std::string& module) {
    const std::string top = module.substr(0, module.find('.'));
    return module.ends_with('*') || top.empty() || is_folder(top) || is_file(top + ".py");
  };
  const auto mentions_tests = [](const api::File& file) {
    return file.path.ends_with(".py") && read_clues(file.content).mentions_tests;
  };
  return clues.mentions_tests || clues.is_named_like_tests ||
         std::any_of(clues.imports.begin(), clues.imports.end(), comes_from_afar) ||
         std::any_of(neighbours.begin(), neighbours.end(), mentions_tests);
}

void add_tree(const std::string& root, const FolderEntry& entry, int depth,
              std::vector<api::File>& files) {
  constexpr int deepest = 8;
  const std::string path = root + "/" + entry.name;
  if (is_file(path)) files.push_back({entry.name, read_input(path)});
  if (!entry.is_folder || depth == deepest) return;
  for (const FolderEntry& inner : list_folder(path)) {
    add_tree(root, {entry.name + "/" + inner.name, inner.is_folder}, depth + 1, files);
  }
}

// Modules count when imported; data files and folders when their name starts a string.
bool mentions(std::string_view source, const std::set<std::string_view>& imported,
              const FolderEntry& entry) {
  const std::string_view word = leading_word(entry.name);
  const bool module = entry.is_folder || entry.name == std::string(word) + ".py";
  if (module && imported.contains(word)) return true;
  for (std::size_t start = 0;
       (start = source.find(entry.name, start + 1)) != std::string_view::npos;) {
    if (std::string_view("'\"/").find(source[start - 1]) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

Answer answer_in_exp_file(const std::string& content) {
  Answer answer;
  answer.output = strings::normalize_text(content);
  if (answer.output != content) answer.saved_output = content;
  return answer;
}

PythonFolder::PythonFolder(std::string path) : path_(std::move(path)), names_(path_) {
  for (const FolderEntry& entry : list_folder(path_))
    entries_.emplace(leading_word(entry.name), entry);
  for (std::filesystem::path folder = real_path(path_);
       folder.has_filename() && is_file(folder / "__init__.py"); folder = folder.parent_path())
    package_ = folder.filename();
}

std::vector<api::File> PythonFolder::neighbours_of(const std::string& name,
                                                   const std::string& source) const {
  std::vector<api::File> files;
  std::set<std::string> taken{name, name + ".exp"};
  const auto follow = [&](const std::string& text) {
    const std::set<std::string_view> imported = imported_words(text);
    std::set<std::string_view> words;
    add_words(text, words);
    for (const std::string_view word : words) {
      for (auto [each, end] = entries_.equal_range(word); each != end; ++each) {
        const FolderEntry& entry = each->second;
        if (mentions(text, imported, entry) && taken.insert(entry.name).second)
          add_tree(path_, entry, 0, files);
      }
    }
  };
  follow(source);
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (files[i].path.ends_with(".py")) follow(std::string(files[i].content));
  }
  return files;
}

TestClues PythonFolder::clues_about(const Case& test, bool was_found) const {
  TestClues clues = read_clues(test.code);
  clues.is_named_like_tests = names_.is_test_file(test.name);
  clues.has_renamed_tests = clues.is_named_like_tests && names_.renames_tests();
  clues.was_found = was_found;
  clues.is_in_package = !package_.empty();
  clues.needs_package = test.name == "__init__.py" || clues.imports_relatively() ||
                        (clues.is_in_package && clues.imports_module(package_));
  return clues;
}

std::optional<Case> PythonFolder::load_case(const std::string& name, bool was_found) const {
  const std::string path = path_ + "/" + name;
  Case test;
  test.name = name;
  test.scope = scope_;
  test.kind = CaseKind::Script;
  test.code = strings::normalize_text(read_input(path));
  for (auto [each, end] = entries_.equal_range(leading_word(name)); each != end; ++each) {
    const std::string& neighbour = each->second.name;
    if (neighbour.starts_with(name)) refuse_upper_case_extension(path_ + "/" + neighbour);
  }
  if (is_file(path + ".exp")) {
    const std::string answer = read_input(path + ".exp");
    refuse_utf16(answer, path + ".exp");
    test.expected = answer_in_exp_file(answer);
    test.files = neighbours_of(name, test.code);
    return test;
  }
  TestClues clues = clues_about(test, was_found);
  // A package's tests are imported where they are, since they need the rest of it.
  if (!clues.is_in_package || !(clues.needs_package || clues.defines_tests))
    test.files = neighbours_of(name, test.code);
  if (may_hold_tests(clues, test.files)) {
    test.clues = std::make_shared<const TestClues>(std::move(clues));
  } else if (name == "__init__.py") {
    return std::nullopt;
  }
  return test;
}

}  // namespace pyassay::suite
