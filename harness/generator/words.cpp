// The names in a piece of Python.
#include "generator/words.hpp"

#include <algorithm>
#include <set>

#include "suite/python_text.hpp"

namespace pyassay::generator {
namespace {

bool is_name(std::string_view word) {
  static const std::set<std::string_view> keywords{
      "False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
      "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
      "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
      "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"};
  const auto is_ascii = [](char letter) { return static_cast<unsigned char>(letter) < 0x80; };
  return !word.empty() && (word[0] < '0' || word[0] > '9') && !keywords.contains(word) &&
         std::all_of(word.begin(), word.end(), is_ascii);
}

}  // namespace

std::vector<std::string> words_in(std::string_view text, std::size_t from) {
  std::vector<std::string> words;
  std::string_view previous;
  std::size_t previous_end = 0;
  for (std::size_t place = 0; place < text.size();) {
    const std::string_view word = suite::leading_word(text.substr(place));
    if (word.empty()) {
      ++place;
      continue;
    }
    const bool is_attribute = place > 0 && text[place - 1] == '.';
    if (place >= from && is_name(word)) {
      if (!is_attribute) {
        words.emplace_back(word);
      } else if (previous_end + 1 == place && is_name(previous)) {
        words.push_back(std::string(previous) + "." + std::string(word));
      }
    }
    previous = is_attribute ? std::string_view() : word;
    place += word.size();
    previous_end = place;
  }
  return words;
}

}  // namespace pyassay::generator
