// What a .py file's name and text suggest about it.
#include "suite/test_clues.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::suite {
namespace {

using Words = std::vector<std::string_view>;

// The dotted names, semicolons and stars of a logical line, without its strings and comments.
Words words_of(std::string_view line) {
  const auto in_name = [](char letter) { return letter == '.' || is_identifier_character(letter); };
  Words words;
  for (std::size_t i = 0; i < line.size();) {
    const std::size_t start = i;
    if (line[i] == '"' || line[i] == '\'') {
      i = end_of_string(line, i);
    } else if (line[i] == '#') {
      i = line.find('\n', i);
    } else if (in_name(line[i])) {
      while (i < line.size() && in_name(line[i])) ++i;
      words.push_back(line.substr(start, i - start));
    } else if (++i; line[start] == ';' || line[start] == '*') {
      words.push_back(line.substr(start, 1));
    }
  }
  return words;
}

// Reads the statement whose `import` is at that index, and returns the index of its last word.
std::size_t read_import(const Words& words, std::size_t index, std::vector<std::string>& imports) {
  std::string prefix;
  if (index >= 2 && words[index - 2] == "from") {
    prefix = imports.emplace_back(words[index - 1]);
    if (!prefix.ends_with('.')) prefix += '.';
  }
  while (index + 1 < words.size() && words[++index] != ";") {
    if (words[index] != "as" && words[index - 1] != "as")
      imports.push_back(prefix + std::string(words[index]));
  }
  return index;
}

}  // namespace

bool TestClues::imports_module(std::string_view name) const {
  return std::any_of(imports.begin(), imports.end(), [&](const std::string& each) {
    return std::string_view(each).substr(0, each.find('.')) == name;
  });
}

bool TestClues::imports_relatively() const { return imports_module(""); }

TestClues read_clues(std::string_view source) {
  TestClues clues;
  // Whether each is defined outside any class.
  std::map<std::string_view, bool> defined;
  std::set<std::string_view> used;
  constexpr std::array<std::string_view, 6> listers{"globals", "locals",   "vars",
                                                    "dir",     "__dict__", "getmembers"};
  bool lists_names = false;
  // Of the `def` of the test that the line belongs to.
  constexpr std::size_t outside_tests = std::string_view::npos;
  std::size_t test_indent = outside_tests;
  for (const LogicalLine& line : logical_lines(Outline(source))) {
    const Words words = words_of(source.substr(line.begin, line.end - line.begin));
    if (line.indent <= test_indent) test_indent = outside_tests;
    clues.mentions_tests |= std::any_of(words.begin(), words.end(), [](std::string_view word) {
      return strings::lowercase(word).find("test") != std::string::npos;
    });
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string_view name = words[i].substr(words[i].rfind('.') + 1);
      lists_names |=
          test_indent == outside_tests && std::count(listers.begin(), listers.end(), name) > 0;
      if (words[i] == "import") {
        i = read_import(words, i, clues.imports);
      } else if (name.starts_with("test") && i > 0 && words[i - 1] == "def") {
        defined[name] |= line.indent == 0;
        test_indent = std::min(test_indent, line.indent);
      } else if (name.starts_with("test")) {
        used.insert(name);
      }
    }
  }

  const auto has = [&](std::string_view text) { return source.find(text) != std::string::npos; };
  const bool collects_its_own =
      lists_names && (has("startswith(\"test") || has("startswith('test"));
  for (const auto& [name, is_function] : defined) {
    if (collects_its_own || used.contains(name)) {
      clues.called.emplace_back(name);
    } else {
      clues.defines_tests = true;
      clues.defines_test_functions |= is_function;
    }
  }
  clues.mentions_main = has("__main__");
  return clues;
}

}  // namespace pyassay::suite
