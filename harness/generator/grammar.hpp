// The grammar that programs are drawn from. grammar/programs.grammar explains the notation.
#pragma once

#include <bitset>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::generator {

// What holds at a place in a program: the features of the engines, and facts such as "in a loop".
using Flags = std::bitset<128>;

// A rule or one of its options, as an index into Grammar::choices().
using ChoiceId = std::size_t;

struct Choice {
  // Names it across runs.
  std::string key;
  // For people, such as "<str>.upper()".
  std::string construct;
  // The names that it mentions, such as "ascii" and "str.upper".
  std::vector<std::string> words;
  // It is the first of its alternatives.
  bool is_plainest = false;
};

struct Condition {
  Flags needed;
  Flags forbidden;

  [[nodiscard]] bool holds(const Flags& flags) const {
    return (needed & ~flags).none() && (forbidden & flags).none();
  }
  [[nodiscard]] bool empty() const { return needed.none() && forbidden.none(); }
};

struct Hole {
  // "$part" stands for the sort "SIGNATURE-part" of the current function.
  std::string sort;
  Flags set;
  Flags cleared;
  // The depth starts again, at up to this much.
  std::optional<unsigned> depth;
  // Starts a function with this signature.
  std::string define;
  // Lets later code choose the current function as one of this kind.
  std::string offer;
  // Makes an offered function of this kind the current one.
  std::string choose;
  // What is offered inside is unknown outside.
  bool is_scope = false;
};

struct Option {
  std::string text;
  ChoiceId choice = 0;
};

// Text, and then options, a hole or nothing.
struct Piece {
  std::string text;
  std::vector<Option> options;
  std::optional<Hole> hole;
};

struct Sort;

struct Rule {
  const Sort* sort = nullptr;
  unsigned weight = 1;
  // It uses up one level of depth.
  bool is_branch = false;
  Condition condition;
  std::vector<Piece> pieces;
  ChoiceId choice = 0;
};

struct Sort {
  std::string name;
  // Sorts of one type can stand in for each other. Empty for a fragment that nothing can replace.
  std::string type;
  std::vector<Rule> rules;
};

// A program that ends without an exception on an engine that has the feature.
struct Probe {
  std::string feature;
  std::string source;
};

struct GrammarFile {
  std::string_view name;
  std::string_view text;
};

class Grammar {
 public:
  // Throws std::invalid_argument, with the place of the mistake.
  explicit Grammar(const std::vector<GrammarFile>& files);
  // Rules point to their sorts.
  Grammar(const Grammar&) = delete;
  Grammar& operator=(const Grammar&) = delete;

  // Throws std::invalid_argument if there is none.
  [[nodiscard]] const Sort& sort(const std::string& name) const;
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  [[nodiscard]] const std::vector<Probe>& probes() const { return probes_; }
  // Throws std::invalid_argument for a name that is no feature and that no hole sets.
  [[nodiscard]] std::size_t flag(std::string_view name) const;
  // Takes "  ? loop -async" off the end of a line.
  [[nodiscard]] Condition take_condition(std::string_view& line) const;

 private:
  class Reader;

  std::map<std::string, Sort> sorts_;
  std::vector<Choice> choices_;
  std::vector<Probe> probes_;
  std::vector<std::string> flags_{"cpython", "hot"};
};

const Grammar& python_grammar();

}  // namespace pyassay::generator
