// The `match` statement.
#include <algorithm>

#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using ast::Kind;
using Patterns = Sequence<ast::PatternNode*>;

bool is_wildcard(const ast::PatternNode* pattern) {
  if (const auto* star = pattern->try_as<ast::MatchStar>()) return star->name == nullptr;
  return pattern->is<ast::MatchAs>() && pattern->as<ast::MatchAs>().name == nullptr;
}

// Emits one case's pattern, or one alternative of an or-pattern. A pattern consumes the subject on
// the stack. Captured values collect under the values still being worked on, and are bound only
// once the whole pattern has matched; failing pops both kinds.
class Matcher {
 public:
  explicit Matcher(Unit& unit) : unit_(unit) {}

  void match(const ast::PatternNode& pattern) {
    const Location at = location_of(pattern);
    switch (pattern.node_kind) {
      case Kind::MatchValue:
        emit_expression(unit_, *pattern.as<ast::MatchValue>().value);
        return require(ast::CompareOperator::Eq, at);
      case Kind::MatchSingleton:
        unit_.load(unit_.constants().of(pattern.as<ast::MatchSingleton>().value), at);
        return require(ast::CompareOperator::Is, at);
      case Kind::MatchSequence:
        return match_sequence(pattern.as<ast::MatchSequence>().patterns, at);
      case Kind::MatchMapping: return match_mapping(pattern.as<ast::MatchMapping>(), at);
      case Kind::MatchClass: return match_class(pattern.as<ast::MatchClass>(), at);
      case Kind::MatchOr: return match_alternatives(pattern.as<ast::MatchOr>().patterns, at);
      case Kind::MatchStar: return capture(pattern.as<ast::MatchStar>().name, at);
      default: return match_as(pattern.as<ast::MatchAs>(), at);
    }
  }

  void bind_captures(const Location& at) {
    for (const Identifier name : captures_) unit_.store_variable(name, at);
    captures_.clear();
  }

  // Where to go on failure with the stack as it is now.
  Label failure() {
    const std::size_t pops = working_ + captures_.size();
    while (failures_.size() <= pops) failures_.push_back(unit_.new_label());
    return failures_[pops];
  }

  // Each failure label pops one value and falls into the next.
  void place_failures(const Location& at) {
    for (std::size_t pops = failures_.size(); pops-- > 0;) {
      unit_.place(failures_[pops]);
      if (pops > 0) unit_.emit(PopTop, at);
    }
  }

 private:
  void fail_if_false(const Location& at) { unit_.jump(PopJumpIfFalse, failure(), at); }

  void require(ast::CompareOperator op, const Location& at) {
    emit_comparison_operator(unit_, op, at);
    fail_if_false(at);
  }

  void require_length(ast::CompareOperator op, std::size_t length, const Location& at) {
    unit_.emit(GetLen, at);
    unit_.load_integer(length, at);
    require(op, at);
  }

  // Moves the top of the stack down to position `depth`.
  void sink(std::size_t depth, const Location& at) {
    for (; depth > 1; --depth) unit_.emit(Swap, depth, at);
  }

  void capture(Identifier name, const Location& at) {
    if (name == nullptr) return unit_.emit(PopTop, at);
    sink(working_ + captures_.size() + 1, at);
    captures_.push_back(name);
  }

  void match_as(const ast::MatchAs& pattern, const Location& at) {
    if (pattern.pattern != nullptr) {
      unit_.emit(Copy, 1, at);
      ++working_;
      match(*pattern.pattern);
      --working_;
    }
    capture(pattern.name, at);
  }

  // The items are on the stack, the first on top, and are counted in working_.
  void match_items(Patterns patterns) {
    for (const ast::PatternNode* pattern : patterns) {
      --working_;
      match(*pattern);
    }
  }

  // Spreads the tuple that MATCH_KEYS or MATCH_CLASS pushed, or fails on its None.
  void unpack_result(std::size_t count, const Location& at) {
    ++working_;
    unit_.emit(Copy, 1, at);
    unit_.load_none(at);
    require(ast::CompareOperator::IsNot, at);
    --working_;
    unit_.emit(UnpackSequence, count, at);
    working_ += count;
  }

  void match_sequence(Patterns patterns, const Location& at) {
    std::optional<std::size_t> star;
    for (std::size_t index = 0; index < patterns.size(); ++index) {
      if (patterns[index]->is<ast::MatchStar>()) star = index;
    }
    ++working_;
    unit_.emit(MatchSequence, at);
    fail_if_false(at);
    if (!star) {
      require_length(ast::CompareOperator::Eq, patterns.size(), at);
    } else if (patterns.size() > 1) {
      require_length(ast::CompareOperator::GtE, patterns.size() - 1, at);
    }
    const bool skips_middle = star && is_wildcard(patterns[*star]);
    if (skips_middle) match_by_index(patterns, *star, at);
    --working_;
    if (skips_middle || std::ranges::all_of(patterns, is_wildcard)) return unit_.emit(PopTop, at);
    emit_unpack(unit_, patterns.size(), star, at);
    working_ += patterns.size();
    match_items(patterns);
  }

  // Spares copying the items that `*_` covers. The subject need not accept negative indices.
  void match_by_index(Patterns patterns, std::size_t star, const Location& at) {
    for (std::size_t index = 0; index < patterns.size(); ++index) {
      if (is_wildcard(patterns[index])) continue;
      unit_.emit(Copy, 1, at);
      if (index < star) {
        unit_.load_integer(index, at);
      } else {
        unit_.emit(GetLen, at);
        unit_.load_integer(patterns.size() - index, at);
        emit_binary_operator(unit_, ast::Operator::Sub, /*in_place=*/false, at);
      }
      unit_.emit(BinarySubscr, at);
      match(*patterns[index]);
    }
  }

  void match_mapping(const ast::MatchMapping& pattern, const Location& at) {
    const std::size_t count = pattern.keys.size();
    ++working_;
    unit_.emit(MatchMapping, at);
    fail_if_false(at);
    if (count == 0 && pattern.rest == nullptr) {
      --working_;
      return unit_.emit(PopTop, at);
    }
    if (count > 0) require_length(ast::CompareOperator::GtE, count, at);
    emit_expressions(unit_, pattern.keys);
    unit_.emit(BuildTuple, count, at);
    ++working_;
    unit_.emit(MatchKeys, at);
    unpack_result(count, at);
    match_items(pattern.patterns);
    working_ -= 2;
    if (pattern.rest != nullptr) return capture_rest(pattern.rest, count, at);
    unit_.emit(PopTop, at);
    unit_.emit(PopTop, at);
  }

  // Turns the subject and the tuple of keys into a copy of the subject without those keys.
  void capture_rest(Identifier name, std::size_t key_count, const Location& at) {
    unit_.emit(BuildMap, 0, at);
    unit_.emit(Swap, 3, at);
    unit_.emit(DictUpdate, 2, at);
    unit_.emit(UnpackSequence, key_count, at);
    for (std::size_t remaining = key_count; remaining > 0; --remaining) {
      unit_.emit(Copy, remaining + 1, at);
      unit_.emit(Swap, 2, at);
      unit_.emit(DeleteSubscr, at);
    }
    capture(name, at);
  }

  void match_class(const ast::MatchClass& pattern, const Location& at) {
    std::vector<ConstantId> names;
    for (const Identifier name : pattern.kwd_attrs) names.push_back(unit_.constants().name(name));
    emit_expression(unit_, *pattern.cls);
    unit_.load(unit_.constants().tuple(names), at);
    unit_.emit(MatchClass, pattern.patterns.size(), at);
    unpack_result(pattern.patterns.size() + names.size(), at);
    for (const Patterns& group : {pattern.patterns, pattern.kwd_patterns}) {
      for (const ast::PatternNode* attribute : group) {
        --working_;
        if (is_wildcard(attribute)) {
          unit_.emit(PopTop, at);
        } else {
          match(*attribute);
        }
      }
    }
  }

  // All alternatives bind the same names, but may meet them in different orders.
  void reorder_captures(const std::vector<Identifier>& order, const Location& at) {
    for (std::size_t place = order.size(); place > 0; --place) {
      const auto settled = captures_.begin() + static_cast<std::ptrdiff_t>(place);
      const auto after_wanted = std::ranges::find(captures_, order[place - 1]) + 1;
      if (after_wanted == settled) continue;
      for (auto moved = captures_.begin(); moved != after_wanted; ++moved) sink(place, at);
      std::rotate(captures_.begin(), after_wanted, settled);
    }
  }

  void match_alternatives(Patterns alternatives, const Location& at) {
    const Label matched = unit_.new_label();
    std::vector<Identifier> order;
    for (const ast::PatternNode* alternative : alternatives) {
      const Location at_alternative = location_of(*alternative);
      Matcher attempt(unit_);
      unit_.emit(Copy, 1, at_alternative);
      attempt.match(*alternative);
      if (order.empty()) order = attempt.captures_;
      attempt.reorder_captures(order, at_alternative);
      unit_.jump(Jump, matched, at_alternative);
      attempt.place_failures(at_alternative);
    }
    unit_.emit(PopTop, at);
    unit_.jump(Jump, failure(), at);

    // The new captures go under the subject, the working values and the earlier captures.
    unit_.place(matched);
    const std::size_t depth = order.size() + 1 + working_ + captures_.size();
    for (const Identifier name : order) {
      sink(depth, at);
      captures_.push_back(name);
    }
    unit_.emit(PopTop, at);
  }

  Unit& unit_;
  std::size_t working_ = 0;
  std::vector<Identifier> captures_;  // the topmost first
  std::vector<Label> failures_;       // by the number of values to pop
};

void emit_case(Unit& unit, const ast::MatchCase& option, bool keeps_subject, Label end) {
  const Location at = location_of(*option.pattern);
  Matcher matcher(unit);
  if (keeps_subject) unit.emit(Copy, 1, at);
  matcher.match(*option.pattern);
  matcher.bind_captures(at);
  if (option.guard != nullptr) emit_jump_if(unit, *option.guard, false, matcher.failure());
  if (keeps_subject) unit.emit(PopTop, at);
  emit_statements(unit, option.body);
  unit.jump(Jump, end, no_location);
  matcher.place_failures(at);
}

}  // namespace

void emit_match(Unit& unit, const ast::Match& statement) {
  const ast::MatchCase& last = *statement.cases.back();
  // A final `case _` needs no subject, so the case before it may consume that.
  const bool has_default = statement.cases.size() > 1 && is_wildcard(last.pattern);
  const std::size_t tested = statement.cases.size() - (has_default ? 1 : 0);
  emit_expression(unit, *statement.subject);
  const Label end = unit.new_label();
  for (std::size_t index = 0; index < tested; ++index) {
    emit_case(unit, *statement.cases[index], index + 1 < tested, end);
  }
  if (has_default) {
    unit.emit(Nop, location_of(*last.pattern));
    if (last.guard != nullptr) emit_jump_if(unit, *last.guard, false, end);
    emit_statements(unit, last.body);
  }
  unit.place(end);
}

}  // namespace pyassay::compiler
