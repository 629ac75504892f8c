// Builds tuples, lists, sets, dicts and f-strings.
#include <algorithm>

#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;

// A display's pairs go into dicts of at most this many, which are then merged.
constexpr std::size_t longest_run_of_pairs = most_stacked_operands / 2 + 2;

bool are_constants(Expressions items) {
  return std::ranges::all_of(items,
                             [](const auto* item) { return item->template is<ast::Constant>(); });
}

std::vector<ConstantId> constants_of(Unit& unit, Expressions items) {
  std::vector<ConstantId> constants;
  constants.reserve(items.size());
  for (const ast::ExprNode* item : items) {
    constants.push_back(unit.constants().of(item->as<ast::Constant>().value));
  }
  return constants;
}

// Starts from the `stacked` values and those that precede the first starred item.
void emit_growing(Unit& unit, bool is_set, Expressions items, int stacked, const Location& at) {
  const bool is_long = items.size() + stacked > most_stacked_operands;
  for (; !is_long && !items.front()->is<ast::Starred>(); items = items.from(1), ++stacked) {
    emit_expression(unit, *items.front());
  }
  unit.emit(is_set ? BuildSet : BuildList, stacked, at);
  for (const ast::ExprNode* item : items) {
    emit_expression(unit, *item);
    if (item->is<ast::Starred>()) {
      unit.emit(is_set ? SetUpdate : ListExtend, 1, at);
    } else {
      unit.emit(is_set ? SetAdd : ListAppend, 1, at);
    }
  }
}

// The two sources of key-value pairs. A null key stands for `**value`.
struct DisplayPairs {
  static constexpr Opcode merge = DictUpdate;
  static constexpr std::size_t longest_run = longest_run_of_pairs;

  const ast::Dict& dict;
  Location growth_location;

  std::size_t size() const { return dict.keys.size(); }
  bool has_key(std::size_t index) const { return dict.keys[index] != nullptr; }
  const ast::ExprNode& value(std::size_t index) const { return *dict.values[index]; }
  void emit_key(Unit& unit, std::size_t index, const Location&) const {
    emit_expression(unit, *dict.keys[index]);
  }
  std::optional<ConstantId> constant_keys(Unit& unit, std::size_t start, std::size_t count) const {
    const Expressions keys = dict.keys.from(start).first(count);
    if (!are_constants(keys)) return std::nullopt;
    return unit.constants().tuple(constants_of(unit, keys));
  }
};

struct KeywordPairs {
  static constexpr Opcode merge = DictMerge;
  static constexpr std::size_t longest_run = SIZE_MAX;

  Sequence<ast::Keyword*> keywords;
  Location growth_location = no_location;

  std::size_t size() const { return keywords.size(); }
  bool has_key(std::size_t index) const { return keywords[index]->arg != nullptr; }
  const ast::ExprNode& value(std::size_t index) const { return *keywords[index]->value; }
  void emit_key(Unit& unit, std::size_t index, const Location& at) const {
    unit.load_text(keywords[index]->arg, at);
  }
  std::optional<ConstantId> constant_keys(Unit& unit, std::size_t start, std::size_t count) const {
    return keyword_names(unit, keywords.from(start).first(count));
  }
};

template <class Pairs>
void emit_run(Unit& unit, const Pairs& pairs, std::size_t start, std::size_t count,
              const Location& at) {
  const bool is_long = count * 2 > most_stacked_operands;
  const auto keys = count > 1 && !is_long ? pairs.constant_keys(unit, start, count) : std::nullopt;
  if (is_long) unit.emit(BuildMap, 0, pairs.growth_location);
  for (std::size_t index = start; index < start + count; ++index) {
    if (!keys) pairs.emit_key(unit, index, at);
    emit_expression(unit, pairs.value(index));
    if (is_long) unit.emit(MapAdd, 1, pairs.growth_location);
  }
  if (keys) unit.load(*keys, at);
  if (!is_long) unit.emit(keys ? BuildConstKeyMap : BuildMap, count, at);
}

// The first run of pairs, which may be empty, makes the dict; all else is merged into it.
template <class Pairs>
void emit_pairs(Unit& unit, const Pairs& pairs, const Location& at) {
  const auto emit_next_run = [&](std::size_t start) {
    std::size_t end = start;
    while (end < pairs.size() && pairs.has_key(end) && end - start < Pairs::longest_run) ++end;
    emit_run(unit, pairs, start, end - start, at);
    return end;
  };
  for (std::size_t next = emit_next_run(0); next < pairs.size();) {
    if (pairs.has_key(next)) {
      next = emit_next_run(next);
    } else {
      emit_expression(unit, pairs.value(next++));
    }
    unit.emit(Pairs::merge, 1, at);
  }
}

int conversion_flag(int conversion) {
  switch (conversion) {
    case 's': return format_flag::str;
    case 'r': return format_flag::repr;
    case 'a': return format_flag::ascii;
    default: return 0;
  }
}

}  // namespace

ConstantId keyword_names(Unit& unit, Sequence<ast::Keyword*> keywords) {
  std::vector<ConstantId> names;
  names.reserve(keywords.size());
  for (const ast::Keyword* keyword : keywords) names.push_back(unit.constants().name(keyword->arg));
  return unit.constants().tuple(names);
}

void emit_collection(Unit& unit, Collection kind, Expressions items, const Location& at,
                     int stacked) {
  const bool is_tuple = kind == Collection::Tuple;
  const bool is_set = kind == Collection::Set;
  if (items.size() > 2 && are_constants(items)) {
    const std::vector<ConstantId> constants = constants_of(unit, items);
    if (is_tuple && stacked == 0) return unit.load(unit.constants().tuple(constants), at);
    unit.emit(is_set ? BuildSet : BuildList, stacked, at);
    unit.load(is_set ? unit.constants().frozen_set(constants) : unit.constants().tuple(constants),
              at);
    unit.emit(is_set ? SetUpdate : ListExtend, 1, at);
  } else if (items.size() + stacked > most_stacked_operands || has_starred(items)) {
    emit_growing(unit, is_set, items, stacked, at);
  } else {
    emit_expressions(unit, items);
    const Opcode build_mutable = is_set ? BuildSet : BuildList;
    return unit.emit(is_tuple ? BuildTuple : build_mutable, items.size() + stacked, at);
  }
  if (is_tuple) unit.emit(CallIntrinsic1, Intrinsic1::ListToTuple, at);
}

void emit_dict(Unit& unit, const ast::Dict& dict) {
  emit_pairs(unit, DisplayPairs{dict, location_of(dict)}, location_of(dict));
}

void emit_keyword_dict(Unit& unit, Sequence<ast::Keyword*> keywords, const Location& at) {
  emit_pairs(unit, KeywordPairs{keywords}, at);
}

void emit_joined_string(Unit& unit, const ast::JoinedStr& string) {
  const Location at = location_of(string);
  const std::size_t count = string.values.size();
  if (count > most_stacked_operands) {
    unit.load_text(unit.intern(""), at);
    unit.emit(LoadAttr, unit.add_name(unit.intern("join")) << 1 | 1, at);
    emit_growing(unit, /*is_set=*/false, string.values, 0, at);
    return unit.emit(Call, 1, at);
  }
  emit_expressions(unit, string.values);
  if (count != 1) unit.emit(BuildString, count, at);
}

void emit_formatted_value(Unit& unit, const ast::FormattedValue& field) {
  int flags = conversion_flag(field.conversion);
  emit_expression(unit, *field.value);
  if (field.format_spec != nullptr) {
    emit_expression(unit, *field.format_spec);
    flags |= format_flag::has_specification;
  }
  unit.emit(FormatValue, flags, location_of(field));
}

}  // namespace pyassay::compiler
