// Builds set and dict displays. As in CPython, the items of a short one are all evaluated before
// any is hashed, and those of a long one are added as they come. A display or a list of keywords
// that can be suspended fills its container by statements, so that it is as full as CPython's then.
#include <algorithm>

#include "runtime/containers/set.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/protocols/calls.hpp"
#include "syntax/items.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

constexpr size_t most_waiting_values = 30;

// Operands: keys and values in turn.
Result<Value> dict_of_pairs(Thread& thread, Frame&, Views operands) {
  Ref<Dict> dict = make_dict(operands.size() / 2);
  for (int64_t i = 0; i < operands.size(); i += 2)
    TRY(dict->set(thread, operands[i], operands[i + 1]));
  return dict;
}

// Whether a program could tell when the keys are hashed.
bool must_wait(const std::vector<Entry>& pairs) {
  return pairs.size() > 1 && pairs.size() * 2 <= most_waiting_values &&
         std::any_of(pairs.begin(), pairs.end(), [](const Entry& pair) {
           return pair.key->shape != Expression::Shape::Constant;
         });
}

Expression* make_waiting_pairs(Site site, const std::vector<Entry>& pairs) {
  Expressions operands;
  for (const Entry& pair : pairs) operands.insert(operands.end(), {pair.key, pair.value});
  return make_primitive(site, &dict_of_pairs, operands);
}

// The first operand of each is the container.
Result<Value> add_to_set(Thread& thread, Frame&, Views operands) {
  return done(set_add(thread, operands[0], operands[1]));
}
Result<Value> spread_into_set(Thread& thread, Frame&, Views operands) {
  return done(set_update(thread, operands[0], operands[1]));
}
Result<Value> spread_into_dict(Thread& thread, Frame&, Views operands) {
  return done(update_display(thread, as<Dict>(operands[0]), operands[1]));
}
// The others are the mapping and the callee.
Result<Value> spread_into_keywords(Thread& thread, Frame&, Views operands) {
  return done(merge_keywords(thread, operands[2], as<Dict>(operands[0]), operands[1]));
}

}  // namespace

Expression* Builder::suspending_set(const ast::Set& node) {
  const Site site = at(node);
  SyntaxList waiting;
  for (const ast::ExprNode* item : node.elts) {
    if (item->is<ast::Starred>() || node.elts.size() > most_waiting_values) break;
    waiting.push_back(item);
  }
  hoist(waiting);
  std::vector<Element> first;
  for (const ast::ExprNode* item : waiting) first.push_back({expression(*item)});
  const int slot = save(site, make_set_display(site, {{make_tuple_display(site, first), true}}));
  for (size_t i = waiting.size(); i < node.elts.size(); ++i) {
    Expression* const value = expression(without_star(*node.elts[i]));
    perform(site, node.elts[i]->is<ast::Starred>() ? &spread_into_set : &add_to_set,
            {read_temporary(site, slot), value});
  }
  return make_slot_take(site, slot);
}

Expression* Builder::suspending_dictionary(const ast::Dict& node) {
  // CPython cuts a row of pairs into parts of this many, and judges the length of each.
  constexpr size_t most_pairs = most_waiting_values / 2 + 2;
  const Site site = at(node);
  const int slot = save(site, make_dict_display(site, {}));
  for (size_t start = 0, end = 0; start < node.keys.size(); start = end) {
    while (end < std::min(node.keys.size(), start + most_pairs) && node.keys[end] != nullptr) ++end;
    if (end == start) {
      Expression* const mapping = expression(*node.values[end++]);
      perform(site, &spread_into_dict, {read_temporary(site, slot), mapping});
      continue;
    }
    const size_t step = (end - start) * 2 <= most_waiting_values ? end - start : 1;
    for (size_t first = start; first < end; first += step) {
      SyntaxList operands;
      for (size_t i = first; i < first + step; ++i)
        operands.insert(operands.end(), {node.keys[i], node.values[i]});
      hoist(operands);
      Expressions values;
      for (const ast::ExprNode* operand : operands) values.push_back(expression(*operand));
      perform(site, &spread_into_dict,
              {read_temporary(site, slot), make_primitive(site, &dict_of_pairs, values)});
    }
  }
  return make_slot_take(site, slot);
}

Expression* Builder::suspending_keywords(Site site, int callee_slot,
                                         Sequence<ast::Keyword*> keywords) {
  const int slot = save(site, make_dict_display(site, {}));
  for (size_t start = 0, end = 0; start < keywords.size(); start = end) {
    SyntaxList operands;
    for (; end < keywords.size() && keywords[end]->arg != nullptr; ++end)
      operands.push_back(keywords[end]->value);
    hoist(operands);
    std::vector<Entry> named;
    for (size_t i = start; i < end; ++i) {
      named.push_back({make_constant(site, source_.text_of(keywords[i]->arg)),
                       expression(*keywords[i]->value)});
    }
    Expression* const mapping =
        named.empty() ? expression(*keywords[end++]->value) : make_dict_display(site, named);
    perform(site, &spread_into_keywords,
            {read_temporary(site, slot), mapping, read_temporary(site, callee_slot)});
  }
  return make_slot_take(site, slot);
}

Expression* Builder::set_display(const ast::Set& node) {
  if (suspends(node)) return suspending_set(node);
  if (const View constants = keep(source_.template_of(thread_, node))) {
    const Site site = at(node);
    return make_set_display(site, {{make_constant(site, constants), true}});
  }
  std::vector<Element> items = elements(node.elts);
  const Site site = at(node);
  const auto star =
      std::find_if(items.begin(), items.end(), [](const Element& item) { return item.is_starred; });
  if (items.size() <= most_waiting_values && star - items.begin() > 1) {
    items.front() = {make_tuple_display(site, {items.begin(), star}), true};
    items.erase(items.begin() + 1, star);
  }
  return make_set_display(site, items);
}

Expression* Builder::dictionary(const ast::Dict& node) {
  if (suspends(node)) return suspending_dictionary(node);
  const bool loads_keys_last = places_waypoints_ && has_constant_keys(node);
  const auto key = [&](size_t i) {
    return loads_keys_last ? silently([&] { return expression(*node.keys[i]); })
                           : expression(*node.keys[i]);
  };
  std::vector<Entry> entries;
  for (size_t i = 0; i < node.keys.size();) {
    std::vector<Entry> pairs;
    for (; i < node.keys.size() && node.keys[i] != nullptr; ++i)
      pairs.push_back({key(i), expression(*node.values[i])});
    if (pairs.empty()) {
      entries.push_back({nullptr, expression(*node.values[i++])});
    } else if (!must_wait(pairs)) {
      entries.insert(entries.end(), pairs.begin(), pairs.end());
    } else if (pairs.size() == node.keys.size()) {
      return make_waiting_pairs(at(node), pairs);
    } else {
      entries.push_back({nullptr, make_waiting_pairs(at(node), pairs)});
    }
  }
  return make_dict_display(at(node), entries);
}

}  // namespace pyassay::tree
