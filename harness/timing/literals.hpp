// A rough reading of Python text of any version, enough to tell names from literals.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::timing {

enum class PieceKind { Name, Literal, Other };

struct Piece {
  PieceKind kind = PieceKind::Other;
  std::string_view text;
};

// Together the pieces are the whole text. Each Other piece is one character.
std::vector<Piece> pieces_of(std::string_view code);

// Whether the name occurs as a whole word, in a string or outside.
bool mentions(std::string_view code, std::string_view name);

// Whether an expression works on literals alone and is more than one of them: `3**64`, not `-1`.
bool is_operation_on_literals(std::string_view expression);

// Code with variables in place of literals, and the setup that defines them.
struct Rewrite {
  std::string setup;
  std::string expression;
};
// Replaces the first literal with `x`.
std::optional<Rewrite> with_variable(std::string_view expression);
Rewrite with_numbers_as_variables(std::string_view code);

}  // namespace pyassay::timing
