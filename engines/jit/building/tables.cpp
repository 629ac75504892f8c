// Dicts and sets. A search gives an entry, which serves later loads and stores of the same key.
#include "jit/building/translator.hpp"
#include "jit/running/search_helpers.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {

// None unless it is a tuple of two or three that has not been made.
std::vector<Node*> Translator::items_of_key(Node* key) {
  const Blueprint* const blueprint = blueprint_of(key);
  if (blueprint == nullptr || blueprint->type != &Tuple::type) return {};
  const int64_t count = know(load(key, fields::tuple_length)).least;
  std::vector<Node*> items;
  for (int64_t i = 0; i < count && (count == 2 || count == 3); ++i)
    items.push_back(box(load(key, fields::tuple_item, integer(i))));
  return items;
}

Node* Translator::locate(Node* dict, Node* key) {
  constexpr int32_t by_key = -1;
  if (Node* const known = recall(dict, current(key), by_key, Form::Int)) return known;
  const Quietly manner{.form = Form::Int, .holder = dict};
  const std::vector<Node*> items = items_of_key(key);
  Node* const entry = items.empty() ? call_quietly(HELPER(locate_key), {dict, box(key)}, manner)
                                    : call_quietly(items.size() == 2 ? HELPER(locate_items<2>)
                                                                     : HELPER(locate_items<3>),
                                                   {dict, array_}, manner, items);
  guard(!is_equal(entry, integer(0)), Reason::Declined);
  remember({dict, current(key), by_key, Form::Int, places::tables, entry});
  return entry;
}

// The borrowed value, or the empty one.
Node* Translator::find_key(Node* dict, Node* key) {
  return load(locate(dict, key),
              fields::value(fields::entry_value.offset, places::in_dicts, types::anything));
}

void Translator::store_key(Node* dict, Node* key, Node* value, const Action& done) {
  guard(is_equal(
            bitwise(Operation::And, load(dict, fields::collector_flags), integer(Object::watched)),
            integer(0)),
        Reason::Declined);
  Node* const old = find_key(dict, key);
  either(
      !has_type(old, types::empty),
      [&] { replace(locate(dict, key), fields::entry_value, old, value), done(); },
      [&] { add_missing_key(dict, key, value), done(); });
}

void Translator::add_missing_key(Node* dict, Node* key, Node* value) {
  consume(call_quietly(HELPER(add_key), {dict, box(key), box(value)},
                       {.knowledge = {types::none}, .writes = places::tables}),
          2, 3);
}

Test Translator::is_in_set(Node* set, Node* item) {
  const Quietly manner{.knowledge = {types::bools}};
  const std::vector<Node*> items = items_of_key(item);
  if (items.empty())
    return is_true_bool(call_quietly(HELPER(find_in_set), {set, box(item)}, manner));
  return is_true_bool(
      call_quietly(items.size() == 2 ? HELPER(find_items_in_set<2>) : HELPER(find_items_in_set<3>),
                   {set, array_}, manner, items));
}

void Translator::add_item(Node* set, Node* item) {
  call_quietly(HELPER(add_to_set), {set, box(item)},
               {.knowledge = {types::none}, .writes = places::tables});
}

void Translator::translate(const ir::SetAdd& action) {
  if (feedback().has(Reason::Declined))
    return call_out(VALUE_HELPER(set_add), {read(action.set), box(read(action.item))});
  add_item(read(action.set), read(action.item));
  finish();
}

void Translator::translate(const ir::DictAdd& action) {
  Node* const dict = read(action.dict);
  if (feedback().has(Reason::Declined))
    return call_out(VALUE_HELPER(add_to_dict),
                    {dict, box(read(action.key)), box(read(action.value))});
  store_key(dict, read(action.key), read(action.value), [&] { finish(); });
}

}  // namespace pyassay::jit
