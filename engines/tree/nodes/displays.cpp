// Nodes that gather values into containers and take containers apart.
#include "runtime/containers/list.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/monitoring/events.hpp"
#include "runtime/protocols/argument_buffer.hpp"
#include "runtime/protocols/calls.hpp"
#include "runtime/protocols/iteration.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {
namespace {

struct Item {
  Operand operand;
  bool is_starred;
};

Sequence<Item> items_of(Site site, const std::vector<Element>& elements) {
  const auto items = site.arena.make_sequence<Item>(elements.size());
  for (size_t i = 0; i < items.size(); ++i) items[i] = {elements[i].value, elements[i].is_starred};
  return items;
}

template <class T>
Sequence<T> kept(Site site, const std::vector<T>& items) {
  return site.arena.copy(items.data(), items.size());
}

template <class T>
PYASSAY_INLINE int64_t count_of(Sequence<T> items) {
  return static_cast<int64_t>(items.size());
}

struct TupleDisplay : Expression {
  Sequence<Operand> operands;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const int64_t count = count_of(operands);
    const ArgumentBuffer values(count);
    TRY(evaluate_all(operands.begin(), count, frame, values.data()));
    Ref<Tuple> tuple = Tuple::uninitialized(count);
    for (int64_t i = 0; i < count; ++i) (*tuple)[i].initialize(Value::adopt(values[i]));
    return tuple;
  }
};

struct ListDisplay : Expression {
  Sequence<Item> items;
  bool becomes_tuple;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    Ref<List> list = make<List>();
    if (!items.empty()) TRY(list->reserve(current_thread(), count_of(items)));
    for (const Item& item : items) {
      Value value = TRY(item.operand(frame));
      mark(frame);
      TRY(item.is_starred ? extend_display(current_thread(), *list, value)
                          : list->append(current_thread(), std::move(value)));
    }
    if (becomes_tuple) return make_tuple(Views(*list));
    return list;
  }
};

struct SetDisplay : Expression {
  Sequence<Item> items;

  Result<Value> run(Frame& frame) const {
    Value set = TRY(make_set(current_thread()));
    for (const Item& item : items) {
      const Value value = TRY(item.operand(frame));
      mark(frame);
      TRY(item.is_starred ? set_update(current_thread(), set, value)
                          : set_add(current_thread(), set, value));
    }
    return set;
  }
};

PYASSAY_INLINE Status insert(const Node& node, Frame& frame, Dict& dict, const Entry& entry) {
  const Value key = TRY((*entry.key)(frame));
  Value value = TRY((*entry.value)(frame));
  node.mark(frame);
  return dict.set(current_thread(), key, std::move(value));
}

struct DictDisplay : Expression {
  Sequence<Entry> entries;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    Ref<Dict> dict = make_dict(count_of(entries));
    for (const Entry& entry : entries) {
      if (entry.key != nullptr) {
        TRY(insert(*this, frame, *dict, entry));
        continue;
      }
      const Value mapping = TRY((*entry.value)(frame));
      mark(frame);
      TRY(update_display(current_thread(), *dict, mapping));
    }
    return dict;
  }
};

// Each entry of `keywords` gives a mapping.
template <bool is_observed>
struct SpreadCall : Expression {
  Expression* callee;
  Expression* positional;
  Sequence<Operand> keywords;

  Result<Value> run(Frame& frame) const {
    Value function = TRY((*callee)(frame));
    Value iterable = TRY((*positional)(frame));
    const Ref<Dict> named = keywords.empty() ? nullptr : make_dict();
    for (const Operand& operand : keywords) {
      const Value mapping = TRY(operand(frame));
      mark(frame);
      TRY(merge_keywords(current_thread(), function, *named, mapping));
    }
    mark(frame);
    Value arguments = TRY(spread_positional(current_thread(), function, iterable));
    iterable.reset();
    Thread& thread = current_thread();
    auto& values = as<Tuple>(arguments);
    return releasing(is_observed
                         ? monitoring::observed_call(thread, frame, function, values, named.get())
                         : call_with_tuple(thread, function, values, named.get()),
                     function, arguments);
  }
};

struct ListAppend : Statement {
  int32_t slot;
  Operand source;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value value = TRY(source(frame));
    TRY(as<List>(frame.slots()[slot]).append(current_thread(), std::move(value)));
    return Flow::Normal;
  }
};

struct DictInsert : Statement {
  int32_t slot;
  Entry entry;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    TRY(insert(*this, frame, as<Dict>(frame.slots()[slot]), entry));
    return Flow::Normal;
  }
};

// Takes over the values.
PYASSAY_INLINE Flow write_all(Frame& frame, Sequence<int32_t> targets, const View* values) {
  for (const int32_t slot : targets) frame.slots()[slot] = Value::adopt(*values++);
  return Flow::Normal;
}

struct Unpacking : Statement {
  int32_t star;
  Expression* source;
  Sequence<int32_t> targets;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    const Value value = TRY((*source)(frame));
    if (!is_exactly<Tuple>(value) || as<Tuple>(value).size() != count_of(targets) || star >= 0)
      return run_generally(frame, value);
    const Value* item = as<Tuple>(value).data();
    for (const int32_t slot : targets) frame.slots()[slot] = *item++;
    return Flow::Normal;
  }

  [[gnu::noinline]] Flow run_generally(Frame& frame, View value) const {
    const int64_t count = count_of(targets);
    const ArgumentBuffer items(count);
    std::fill_n(items.data(), count, View());
    mark(frame);
    TRY(unpack(current_thread(), value, static_cast<Value*>(items.data()), static_cast<int>(count),
               star));
    return write_all(frame, targets, items.data());
  }
};

struct ParallelWrite : Statement {
  Sequence<Operand> sources;
  Sequence<int32_t> targets;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    const ArgumentBuffer values(count_of(sources));
    TRY(evaluate_all(sources.begin(), count_of(sources), frame, values.data()));
    return write_all(frame, targets, values.data());
  }
};

struct PrimitiveCall : Expression {
  Primitive primitive;
  Sequence<Operand> operands;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const int64_t count = count_of(operands);
    const ArgumentBuffer values(count);
    TRY(evaluate_all(operands.begin(), count, frame, values.data()));
    mark(frame);
    const Result<Value> result = primitive(current_thread(), frame, {values.data(), count});
    release_all(values.data(), count);
    return result;
  }
};

}  // namespace

Expression* make_tuple_display(Site site, const std::vector<Element>& elements) {
  if (elements.empty()) return make_constant(site, empty_tuple());
  Expressions values;
  for (const Element& element : elements) {
    if (element.is_starred) return site.make<ListDisplay>(items_of(site, elements), true);
    values.push_back(element.value);
  }
  return site.make<TupleDisplay>(operands_of(site.arena, values));
}

Expression* make_list_display(Site site, const std::vector<Element>& elements) {
  return site.make<ListDisplay>(items_of(site, elements), false);
}

Expression* make_set_display(Site site, const std::vector<Element>& elements) {
  return site.make<SetDisplay>(items_of(site, elements));
}
Expression* make_dict_display(Site site, const std::vector<Entry>& entries) {
  return site.make<DictDisplay>(kept(site, entries));
}

Expression* make_spread_call(Site site, Expression* callee, Expression* positional,
                             const std::vector<Entry>& keywords) {
  Expressions mappings;
  for (size_t i = 0; i < keywords.size();) {
    std::vector<Entry> run;
    for (; i < keywords.size() && keywords[i].key != nullptr; ++i) run.push_back(keywords[i]);
    mappings.push_back(run.empty() ? keywords[i++].value : make_dict_display(site, run));
  }
  const auto operands = operands_of(site.arena, mappings);
  if (site.is_observed) return site.make<SpreadCall<true>>(callee, positional, operands);
  return site.make<SpreadCall<false>>(callee, positional, operands);
}

Statement* make_list_append(Site site, int list_slot, Expression* value) {
  return site.make<ListAppend>(list_slot, Operand(value));
}
Statement* make_dict_insert(Site site, int dict_slot, Entry entry) {
  return site.make<DictInsert>(dict_slot, entry);
}

Statement* make_unpacking(Site site, Expression* value, const Slots& targets, int star) {
  return site.make<Unpacking>(star, value, kept(site, targets));
}

Statement* make_parallel_write(Site site, const Expressions& values, const Slots& targets) {
  return site.make<ParallelWrite>(operands_of(site.arena, values), kept(site, targets));
}

Expression* make_primitive(Site site, Primitive primitive, const Expressions& operands) {
  return site.make<PrimitiveCall>(primitive, operands_of(site.arena, operands));
}

}  // namespace pyassay::tree
