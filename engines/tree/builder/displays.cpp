// Builds set and dict displays. As in CPython, the items of a short one are all evaluated before
// any is hashed, and those of a long one are added as they come.
#include <algorithm>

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

}  // namespace

Expression* Builder::set_display(const ast::Set& node) {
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
  std::vector<Entry> entries;
  for (size_t i = 0; i < node.keys.size();) {
    std::vector<Entry> pairs;
    for (; i < node.keys.size() && node.keys[i] != nullptr; ++i)
      pairs.push_back({expression(*node.keys[i]), expression(*node.values[i])});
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
