// A pattern as the matcher runs it: steps with explicit choice points, character tests as tables,
// and for each choice the characters that could start it, so that most dead ends are never entered.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "modules/sre/code.hpp"

namespace pyassay::modules::sre {

// Characters below this are looked up in tables.
inline constexpr char32_t table_size = 256;

// The characters with which the rest of a pattern may begin. It may hold too many, never too few.
struct Starts {
  std::bitset<table_size> low;
  bool high = false;
  bool at_end = false;

  bool admits(char32_t c) const { return c < table_size ? low[c] : high; }
};

struct Step {
  enum class Kind : std::uint8_t {
    // The pattern, or the body of a Look or Atomic, has matched.
    Succeed,
    Fail,
    Character,
    At,
    Mark,
    Jump,
    // Tries the next step, and on failure `target`.
    Split,
    GroupReference,
    // Goes to `target` unless the group has matched.
    IfGroup,
    // Repeats of one character.
    Greedy,
    Lazy,
    Possessive,
    // Other repeats: StartLoop, then GreedyLoop or LazyLoop, whose body follows it and jumps back.
    // `value` is the first of two registers, the count and the last position.
    StartLoop,
    GreedyLoop,
    LazyLoop,
    // The body follows, `value` characters back; matching goes on at `target`.
    Look,
    LookNot,
    Atomic,
  };

  Kind kind;
  Alphabet alphabet = Alphabet::Exact;
  // An anchor, a register or a distance.
  Word value = 0;
  Word target = 0;
  Word least = 0;
  Word most = 0;
  // For a character test: the item, and its verdicts below table_size unless they vary by locale.
  const Word* item = nullptr;
  bool has_table = false;
  std::bitset<table_size> table = {};
  // For a choice: how the next step may begin.
  Starts next = {};

  bool accepts(char32_t c) const {
    return c < table_size && has_table ? table[c] : item_accepts(item, c);
  }
};

struct Program {
  std::vector<Step> steps;
  // Two marks for each group after the whole match, the last group closed, then the loops'.
  Word register_count = 0;
  Word last_group_register = 0;
  Word shortest = 0;
  Starts starts;
  // The one byte that every match begins with, or -1.
  int first_byte = -1;
  bool is_anchored = false;
};

// The program points into `code`. Nothing if the code is malformed.
std::optional<Program> translate(std::span<const Word> code, Word group_count, bool uses_locale);

}  // namespace pyassay::modules::sre
