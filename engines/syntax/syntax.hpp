// The entry points: source text -> tree -> checked tree with scopes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "syntax/ast.hpp"
#include "syntax/diagnostic.hpp"
#include "syntax/scopes.hpp"
#include "syntax/tree.hpp"

namespace pyassay::syntax {

enum class Mode : uint8_t { Exec, Eval, Single, FunctionType };

// The `__future__` features that still change something, with their values in co_flags.
inline constexpr uint32_t future_barry_as_bdfl = 0x400000;
inline constexpr uint32_t future_annotations = 0x1000000;

// Converts bytes in the named encoding to UTF-8, or fills `problem` and returns nothing.
using Decoder = std::function<std::optional<std::string>(
    std::string_view bytes, std::string_view encoding, std::string& problem)>;

struct Options {
  Mode mode = Mode::Exec;
  uint32_t future_flags = 0;
  // The source came from a str: it is UTF-8 already, and its coding line is ignored.
  bool is_decoded = false;
  bool type_comments = false;           // PyCF_TYPE_COMMENTS
  bool dont_imply_dedent = false;       // PyCF_DONT_IMPLY_DEDENT
  bool allow_incomplete_input = false;  // Fail with "incomplete input" if more text could help.
  bool allow_top_level_await = false;   // A module that awaits gets Scope::is_coroutine.
  int optimize = 0;                     // Above 0, the parts of an `assert` are not compiled.
  int feature_version = 12;             // As in ast.parse(feature_version=(3, N)).
  int max_integer_digits = 4300;        // 0 for no limit.
  // Set when running a file: undeclared non-UTF-8 bytes are then an error even in comments.
  std::string_view script_name;
  Decoder decoder;  // For encodings other than UTF-8 and Latin-1.
};

// Each step returns false after setting `diagnostics.error`.

// Sets `tree.root`. The tree keeps no reference to `source`.
[[nodiscard]] bool parse(std::string_view source, const Options& options, Tree& tree,
                         Diagnostics& diagnostics);

// Checks that a tree built by other means has a shape that the parser could have produced.
[[nodiscard]] bool validate(const Tree& tree, Diagnostics& diagnostics);

// Resolves names and reports all remaining errors and warnings, so that an engine can run the tree
// without checks of its own. Call it before folding; `scopes` stays valid while folding keeps the
// nodes that open scopes.
[[nodiscard]] bool analyze(Tree& tree, const Options& options, Scopes& scopes,
                           Diagnostics& diagnostics);

// The text that `from __future__ import annotations` stores for an annotation. `show_opaque` gives
// the repr of a LiteralKind::Opaque constant.
std::string unparse(const ast::ExprNode& expression,
                    const std::function<std::string(const Literal&)>& show_opaque = {});

}  // namespace pyassay::syntax
