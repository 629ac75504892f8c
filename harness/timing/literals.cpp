// Splits Python text into names, literals and the rest.
#include "timing/literals.hpp"

#include <algorithm>
#include <array>

#include "suite/python_text.hpp"

namespace pyassay::timing {

namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

std::size_t end_of_word(std::string_view code, std::size_t at) {
  while (at < code.size() && suite::is_identifier_character(code[at])) ++at;
  return at;
}

std::size_t end_of_number(std::string_view code) {
  const bool hexadecimal = code.starts_with("0x") || code.starts_with("0X");
  std::size_t at = end_of_word(code, 0);
  if (code.substr(at).starts_with('.')) at = end_of_word(code, at + 1);
  const bool signed_exponent = !hexadecimal && (code[at - 1] == 'e' || code[at - 1] == 'E') &&
                               code.find_first_of("+-", at) == at;
  return signed_exponent ? end_of_word(code, at + 1) : at;
}

Piece first_piece(std::string_view code) {
  if (is_digit(code[0]) || (code.size() > 1 && code[0] == '.' && is_digit(code[1]))) {
    return {PieceKind::Literal, code.substr(0, end_of_number(code))};
  }
  const std::size_t word = end_of_word(code, 0);
  if (code.find_first_of("'\"") == word && code.find_first_not_of("rbufRBUF") == word) {
    return {PieceKind::Literal, code.substr(0, suite::end_of_string(code, word))};
  }
  if (word == 0) return {PieceKind::Other, code.substr(0, 1)};
  const std::string_view name = code.substr(0, word);
  const bool constant = name == "True" || name == "False" || name == "None";
  return {constant ? PieceKind::Literal : PieceKind::Name, name};
}

}  // namespace

std::vector<Piece> pieces_of(std::string_view code) {
  std::vector<Piece> pieces;
  for (; !code.empty(); code.remove_prefix(pieces.back().text.size())) {
    pieces.push_back(first_piece(code));
  }
  return pieces;
}

bool mentions(std::string_view code, std::string_view name) {
  for (auto at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
    if ((at == 0 || !suite::is_identifier_character(code[at - 1])) &&
        end_of_word(code, at) == at + name.size()) {
      return true;
    }
  }
  return false;
}

bool is_operation_on_literals(std::string_view expression) {
  constexpr std::array<std::string_view, 7> operators{"and", "else", "if", "in", "is", "not", "or"};
  int literals = 0;
  for (const Piece& piece : pieces_of(expression)) {
    if (piece.text == "#") break;
    if (piece.kind == PieceKind::Literal) ++literals;
    if (piece.kind == PieceKind::Name &&
        std::find(operators.begin(), operators.end(), piece.text) == operators.end()) {
      return false;
    }
  }
  return literals > 1;
}

std::optional<Rewrite> with_variable(std::string_view expression) {
  for (const Piece& piece : pieces_of(expression)) {
    if (piece.kind != PieceKind::Literal) continue;
    std::string rewritten(expression);
    rewritten.replace(static_cast<std::size_t>(piece.text.data() - expression.data()),
                      piece.text.size(), "x");
    return Rewrite{"x = " + std::string(piece.text), rewritten};
  }
  return std::nullopt;
}

Rewrite with_numbers_as_variables(std::string_view code) {
  Rewrite rewrite;
  int count = 0;
  for (const Piece& piece : pieces_of(code)) {
    if (piece.kind == PieceKind::Literal && (is_digit(piece.text[0]) || piece.text[0] == '.')) {
      const std::string name = "_number_" + std::to_string(++count);
      rewrite.setup += name + " = " + std::string(piece.text) + "\n";
      rewrite.expression += name;
    } else {
      rewrite.expression += piece.text;
    }
  }
  return rewrite;
}

}  // namespace pyassay::timing
