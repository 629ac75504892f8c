// The account of what has been compiled, for `show` and --explain.
#pragma once

#include <optional>
#include <string>

#include "jit/tiering/body.hpp"

namespace pyassay::jit {

struct Journal {
  // Nothing is kept without one.
  std::optional<CompiledView> view;
  std::string text;
  // Each event goes to standard error at once, and is not kept.
  bool is_printed = false;
  // The program whose lines a listing quotes.
  std::string filename;
  std::string source;
};
inline Journal& journal() { return interpreter.state.of<Journal>(); }

// Such as "total, loop at line 3".
std::string title_of(const TieredBody& body, const Entry& entry);
int line_of(const Position& position);

void write_journal(const TieredBody& body, const Entry& entry, std::string_view event);
void write_journal(const Unit& unit, std::string_view event);

}  // namespace pyassay::jit
