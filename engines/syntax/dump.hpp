// Listings of tokens and trees, equal to those of Python's own tools.
#pragma once

#include <string>
#include <string_view>

#include "syntax/syntax.hpp"

namespace pyassay::syntax {

// What `python -m ast` prints (`-a` for positions), with the final newline. That tool parses with
// Options::type_comments set.
std::string dump_tree(const ast::Node& node, bool with_positions = false);

// What `python -m tokenize FILE` prints. Sets `diagnostics.error` and returns nothing on failure.
std::optional<std::string> dump_tokens(std::string_view source, const Options& options,
                                       Diagnostics& diagnostics);

}  // namespace pyassay::syntax
