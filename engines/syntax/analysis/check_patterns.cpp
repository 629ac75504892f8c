// Errors in patterns: unreachable cases, repeated names and keys, unequal alternatives.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <unordered_set>

#include "syntax/analysis/analysis.hpp"
#include "syntax/printing/literal_text.hpp"

namespace pyassay::syntax::analysis {
namespace {

using Names = std::vector<Identifier>;

struct Key {
  std::string shown;     // Its repr.
  std::string identity;  // The same for keys that compare equal, such as 1, 1.0 and True.
};

std::string real_identity(double value) {
  if (value != std::floor(value)) return float_text(value);
  // All the digits of a whole number, as an int shows them; adding zero drops the sign of -0.0.
  std::array<char, std::numeric_limits<double>::max_exponent10 + 2> digits{};
  char* const first = digits.data();
  return {
      first,
      std::to_chars(first, first + digits.size(), value + 0.0, std::chars_format::fixed, 0).ptr};
}

Key complex_key(double real, double imaginary) {
  return {complex_text(real, imaginary),
          imaginary == 0 ? real_identity(real) : complex_text(real + 0.0, imaginary)};
}

Key literal_key(const Literal& value, bool is_negated) {
  const double sign = is_negated ? -1 : 1;
  switch (value.kind) {
    case LiteralKind::True: return {"True", "1"};
    case LiteralKind::False: return {"False", "0"};
    case LiteralKind::Float:
      return {float_text(sign * value.real), real_identity(sign * value.real)};
    case LiteralKind::Imaginary: return complex_key(sign * 0.0, sign * value.real);
    default: {
      std::string text = literal_text(value);
      if (is_negated && text != "0") text.insert(0, 1, '-');
      return {text, text};
    }
  }
}

// Nothing for a key whose value is not known before the program runs.
std::optional<Key> constant_key(const ExprNode& key) {
  const auto* sum = key.try_as<BinOp>();
  const ExprNode* first = sum != nullptr ? sum->left : &key;
  const bool is_negated = first->is<UnaryOp>();
  const auto* constant = (is_negated ? first->as<UnaryOp>().operand : first)->try_as<Constant>();
  if (constant == nullptr || constant->value.kind == LiteralKind::Opaque) return std::nullopt;
  const Literal& value = constant->value;
  if (sum == nullptr) return literal_key(value, is_negated);
  if (value.kind == LiteralKind::BigInt) return std::nullopt;
  const double real =
      value.kind == LiteralKind::Int ? static_cast<double>(value.integer) : value.real;
  const double imaginary = sum->right->as<Constant>().value.real;
  return complex_key(is_negated ? 0.0 - real : real,
                     sum->op == Operator::Sub ? 0.0 - imaginary : imaginary);
}

void capture(Identifier name, Span span, Names& captured) {
  if (name == nullptr) return;
  check_assignable(name, span);
  if (std::find(captured.begin(), captured.end(), name) != captured.end()) {
    fail(span, "multiple assignments to name " + quoted(name) + " in pattern");
  }
  captured.push_back(name);
}

void check(const PatternNode& pattern, bool may_be_irrefutable, Names& captured);

void check_all(Sequence<PatternNode*> patterns, Names& captured) {
  for (const PatternNode* pattern : patterns) check(*pattern, true, captured);
}

void check_sequence(const MatchSequence& sequence, Names& captured) {
  constexpr ptrdiff_t max_patterns_before_star = 255;
  const auto is_star = [](const PatternNode* item) { return item->is<MatchStar>(); };
  const auto* const first = sequence.patterns.begin();
  const auto* const end = sequence.patterns.end();
  if (const auto* star = std::find_if(first, end, is_star); star != end) {
    if (std::any_of(star + 1, end, is_star))
      fail(sequence.span, "multiple starred names in sequence pattern");
    if ((*star)->as<MatchStar>().name != nullptr && star - first > max_patterns_before_star) {
      fail(sequence.span, "too many expressions in star-unpacking sequence pattern");
    }
  }
  check_all(sequence.patterns, captured);
}

void check_mapping(const MatchMapping& mapping, Names& captured) {
  std::unordered_set<std::string> seen;
  for (const ExprNode* key : mapping.keys) {
    if (key->is<JoinedStr>())
      fail(mapping.span, "mapping pattern keys may only match literals and attribute lookups");
    if (const auto known = constant_key(*key); known && !seen.insert(known->identity).second) {
      fail(mapping.span, "mapping pattern checks duplicate key (" + known->shown + ")");
    }
  }
  check_all(mapping.patterns, captured);
  capture(mapping.rest, mapping.span, captured);
}

void check_class(const MatchClass& pattern, Names& captured) {
  const auto attributes = pattern.kwd_attrs;
  for (size_t i = 0; i < attributes.size(); ++i) {
    check_assignable(attributes[i], pattern.kwd_patterns[i]->span);
    for (size_t later = i + 1; later < attributes.size(); ++later) {
      if (attributes[later] != attributes[i]) continue;
      fail(pattern.kwd_patterns[later]->span,
           "attribute name repeated in class pattern: " + std::string(attributes[i]->text));
    }
  }
  check_all(pattern.patterns, captured);
  check_all(pattern.kwd_patterns, captured);
}

void check_alternatives(const MatchOr& choice, bool may_be_irrefutable, Names& captured) {
  Names expected;
  for (const PatternNode* alternative : choice.patterns) {
    Names found;
    check(*alternative, may_be_irrefutable && alternative == choice.patterns.back(), found);
    if (alternative == choice.patterns.front()) expected = found;
    if (!std::is_permutation(found.begin(), found.end(), expected.begin(), expected.end())) {
      fail(choice.span, "alternative patterns bind different names");
    }
  }
  for (const Identifier name : expected) capture(name, choice.span, captured);
}

void check(const PatternNode& pattern, bool may_be_irrefutable, Names& captured) {
  switch (pattern.node_kind) {
    case Kind::MatchValue:
      if (!pattern.as<MatchValue>().value->is<JoinedStr>()) return;
      fail(pattern.span, "patterns may only match literals and attribute lookups");
    case Kind::MatchSequence: return check_sequence(pattern.as<MatchSequence>(), captured);
    case Kind::MatchMapping: return check_mapping(pattern.as<MatchMapping>(), captured);
    case Kind::MatchClass: return check_class(pattern.as<MatchClass>(), captured);
    case Kind::MatchOr:
      return check_alternatives(pattern.as<MatchOr>(), may_be_irrefutable, captured);
    case Kind::MatchStar: return capture(pattern.as<MatchStar>().name, pattern.span, captured);
    case Kind::MatchAs: {
      const auto& binding = pattern.as<MatchAs>();
      if (binding.pattern != nullptr) {
        check(*binding.pattern, may_be_irrefutable, captured);
      } else if (!may_be_irrefutable) {
        fail(pattern.span,
             (binding.name != nullptr ? "name capture " + quoted(binding.name) : "wildcard") +
                 " makes remaining patterns unreachable");
      }
      return capture(binding.name, pattern.span, captured);
    }
    default: return;
  }
}

}  // namespace

void check_pattern(const PatternNode& pattern, bool may_be_irrefutable) {
  Names captured;
  check(pattern, may_be_irrefutable, captured);
}

}  // namespace pyassay::syntax::analysis
