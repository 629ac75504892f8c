// Choosing the parts of the prelude that a program needs.
#include "generator/prelude.hpp"

#include "generator/words.hpp"
#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::generator {

extern const std::string_view prelude_source;

namespace {

bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t start = 0; (start = text.find(name, start)) != std::string_view::npos; ++start) {
    const char before = start > 0 ? text[start - 1] : ' ';
    if (before != '.' && !suite::is_identifier_character(before) &&
        suite::leading_word(text.substr(start)) == name)
      return true;
  }
  return false;
}

}  // namespace

Prelude::Prelude(const Flags& flags) {
  for (std::string_view line : strings::split_lines(prelude_source)) {
    if (line.empty() || line[0] == '#' || !python_grammar().take_condition(line).holds(flags))
      continue;
    if (line[0] != ' ') definitions_.push_back({words_in(line).front(), {}});
    definitions_.back().text.append(line).append("\n");
  }
}

// A definition names only earlier ones.
std::string Prelude::needed_by(std::string_view program) const {
  std::string needed;
  for (auto each = definitions_.rbegin(); each != definitions_.rend(); ++each) {
    if (mentions(program, each->name) || mentions(needed, each->name)) needed.insert(0, each->text);
  }
  return needed;
}

}  // namespace pyassay::generator
