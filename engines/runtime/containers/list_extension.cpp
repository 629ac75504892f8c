// Appending the items of any iterable to a list, with a short way for each common kind.
#include <algorithm>

#include "runtime/containers/dict_views.hpp"
#include "runtime/containers/draining.hpp"
#include "runtime/containers/list_extension.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/execution/item_sink.hpp"
#include "runtime/native.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {
namespace {

// `source` may be the list itself.
template <class Sequence>
Status append_all(Thread& thread, List& list, const Sequence& source) {
  const int64_t count = source.size();
  if (list.size() + count > list.capacity) TRY(list.reserve(thread, list.size() + count));
  copy_items(list.end(), source);
  list.length += count;
  return {};
}

Status append_keys(Thread& thread, List& list, const Set& set) {
  TRY(list.reserve(thread, list.length + set.size()));
  Value* target = list.end();
  for (SetCursor cursor(set); const SetEntry* entry = cursor.next();)
    (target++)->initialize(entry->key);
  list.length += set.size();
  return {};
}

// Appends `item_of(entry)` for each of the `count` entries that have keys.
template <class ItemOf>
Status append_entries(Thread& thread, List& list, const DictEntry* entry, int64_t count,
                      ItemOf item_of) {
  TRY(list.reserve(thread, list.length + count));
  for (Value *target = list.end(), *const end = target + count; target != end; ++entry) {
    if (entry->key) (target++)->initialize(item_of(*entry));
  }
  list.length += count;
  return {};
}

Status append_part(Thread& thread, List& list, const Dict& dict, DictPart part) {
  const auto append = [&](auto item_of) {
    return append_entries(thread, list, dict.entries, dict.size(), item_of);
  };
  if (part == DictPart::Keys) return append([](const DictEntry& entry) { return entry.key; });
  if (part == DictPart::Values) return append([](const DictEntry& entry) { return entry.value; });
  TRY(append([](const DictEntry& entry) { return make_pair(entry.key, entry.value); }));
  return thread.poll();
}

// Needs a range of small ints.
Status append_numbers(Thread& thread, List& list, const Range& range) {
  const int64_t first = range.start.small_int();
  const int64_t step = range.step.small_int();
  const int64_t count = range.length.small_int();
  TRY(list.reserve(thread, list.size() + count));
  Value* const target = list.end();
  for (int64_t i = 0; i < count; ++i) {
    target[i].initialize(Value::adopt(View::small(first + i * step)));
  }
  list.length += count;
  return {};
}

Status append_each(Thread& thread, View iterator, List& list) {
  const auto try_append = [&list](View item) {
    if (list.length >= list.capacity) return false;
    list.items[list.length++].initialize(item);
    return true;
  };
  while (Value item = TRY(next_past(thread, iterator, try_append))) {
    TRY(list.append(thread, std::move(item)));
    TRY(thread.poll());
  }
  return {};
}

[[gnu::noinline]] Status append_iterable(Thread& thread, List& list, View iterable) {
  if (const Range* range = try_as_exactly<Range>(iterable);
      range != nullptr && both_small_ints(range->start, range->stop) &&
      both_small_ints(range->step, range->length)) {
    return append_numbers(thread, list, *range);
  }
  if (is_exactly<Dict>(iterable))
    return append_part(thread, list, as<Dict>(iterable), DictPart::Keys);
  if (const Set* set = try_as_exact_set(iterable)) return append_keys(thread, list, *set);
  for (const DictPart part : {DictPart::Keys, DictPart::Values, DictPart::Items}) {
    if (&type_of(iterable) == &dict_view_types[static_cast<int>(part)]) {
      return append_part(thread, list, *as<DictView>(iterable).dict, part);
    }
  }
  if (is_exactly<Str>(iterable) || is_exactly<Bytes>(iterable)) {
    return append_units_to(thread, list, iterable);
  }
  const Value iterator = TRY(iterate(thread, iterable));
  // A hint that cannot even be added to the length is taken for a lie.
  const int64_t hint = TRY(length_hint(thread, iterable, 8));
  if (hint <= INT64_MAX - list.length) TRY(list.reserve(thread, list.length + hint));
  const Drain::Loop drain = Drain::loop_for(iterator);
  TRY((drain != nullptr ? drain : &append_each)(thread, iterator, list));
  trim(list);
  return {};
}

}  // namespace

Status List::extend(Thread& thread, View iterable) {
  if (is_exactly<List>(iterable)) return append_all(thread, *this, as<List>(iterable));
  // An instance of a subclass is read to its end, in its own way, before it grows.
  if (iterable == View(*this)) return extend(thread, TRY(to_tuple(thread, iterable)));
  if (is_exactly<Tuple>(iterable)) return append_all(thread, *this, as<Tuple>(iterable));
  return append_iterable(thread, *this, iterable);
}

}  // namespace pyassay::runtime
