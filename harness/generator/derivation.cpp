// From a derivation to its text.
#include "generator/derivation.hpp"

#include <algorithm>

#include "strings/strings.hpp"

namespace pyassay::generator {
namespace {

// Each new line starts with `indent` spaces.
void append(std::string& out, std::string_view text, const std::string& function,
            std::size_t indent) {
  constexpr std::string_view name = "$name";
  for (std::size_t stop = 0; (stop = text.find_first_of("\n$")) != std::string_view::npos;) {
    out += text.substr(0, stop);
    text.remove_prefix(stop);
    if (text.starts_with(name)) {
      out += function;
      text.remove_prefix(name.size());
      continue;
    }
    out += text[0];
    if (text[0] == '\n') out.append(indent, ' ');
    text.remove_prefix(1);
  }
  out += text;
}

void write(std::string& out, const Derivation& derivation) {
  const std::size_t line = out.rfind('\n') + 1;
  const std::size_t indent = std::min(out.find_first_not_of(' ', line), out.size()) - line;
  auto option = derivation.options.begin();
  auto child = derivation.children.begin();
  for (const Piece& piece : derivation.rule->pieces) {
    append(out, piece.text, derivation.function, indent);
    if (!piece.options.empty()) append(out, (*option++)->text, derivation.function, indent);
    if (piece.hole) write(out, *child++);
  }
}

}  // namespace

std::string text_of(const Derivation& derivation) {
  std::string written;
  write(written, derivation);
  std::string text;
  for (std::string_view line : strings::split_lines(written)) {
    line = strings::trim_end(line);
    if (!line.empty()) text.append(line).append("\n");
  }
  return text;
}

void for_each_part(const Derivation& derivation,
                   const std::function<void(const Derivation&)>& visit) {
  visit(derivation);
  for (const Derivation& child : derivation.children) for_each_part(child, visit);
}

std::set<ChoiceId> choices_in(const Derivation& derivation) {
  std::set<ChoiceId> choices;
  for_each_part(derivation, [&](const Derivation& part) {
    choices.insert(part.rule->choice);
    for (const Option* option : part.options) choices.insert(option->choice);
  });
  return choices;
}

}  // namespace pyassay::generator
