// Nodes for attributes and subscripts.
#include "runtime/containers/list.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/protocols/shortcuts.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {
namespace {

using Plan = AttributeCache::Kind;

template <class Owner>
struct AttributeRead : Expression {
  Owner owner;
  Str* name;
  AttributeCache cache;

  PYASSAY_INLINE Result<Value> run(Frame& frame) {
    const auto object = TRY(owner(frame));
    if (cache.kind == Plan::InlineSlot) [[likely]] {
      if (const View value = try_load_inline_slot(object, cache)) [[likely]]
        return value;
    } else if (cache.kind == Plan::PrefixSlot) {
      if (const View value = try_load_prefix_slot(object, cache)) return value;
    }
    mark(frame);
    return load_attribute(current_thread(), object, *name, cache);
  }
};

template <class Owner>
struct AttributeWrite : Statement {
  Operand source;
  Owner owner;
  Str* name;
  AttributeCache cache;

  PYASSAY_INLINE Flow run(Frame& frame) {
    Value value = TRY(source(frame));
    const auto object = TRY(owner(frame));
    if (cache.kind == Plan::InlineSlot) [[likely]] {
      if (Value* const place = try_place_inline_slot(object, cache)) [[likely]] {
        *place = std::move(value);
        return Flow::Normal;
      }
    } else if (cache.kind == Plan::PrefixSlot && has_type_version(object, cache.version)) {
      prefix_value(*object.object(), cache.index) = std::move(value);
      return Flow::Normal;
    }
    mark(frame);
    TRY(releasing(store_attribute(current_thread(), object, *name, value, cache), value));
    return Flow::Normal;
  }
};

template <class Sequence>
PYASSAY_INLINE Value* find_place(View container, View key) {
  if (!is_exactly<Sequence>(container)) return nullptr;
  const int64_t position = position_in(as<Sequence>(container).size(), key);
  return position >= 0 ? &as<Sequence>(container)[position] : nullptr;
}

[[gnu::noinline]] Result<Value> read_item(const Node& node, Frame& frame, View container,
                                          View key) {
  node.mark(frame);
  if (Dict* const dict = try_as_exactly<Dict>(container)) {
    if (const View value = TRY(dict->find(current_thread(), key))) return value;
    return raise_key_error(current_thread(), key);
  }
  if (const Str* const text = try_as_exactly<Str>(container); text != nullptr && text->width == 1) {
    const int64_t position = position_in(text->size(), key);
    if (position >= 0) return *interpreter.latin1_characters[(*text)[position]];
  }
  return get_item(current_thread(), container, key);
}

template <class Container, class Key>
struct ItemRead : Expression {
  Container container;
  Key key;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    auto object = TRY(container(frame));
    auto index = TRY(key(frame));
    const Value* place = find_place<List>(object, index);
    if (place == nullptr) place = find_place<Tuple>(object, index);
    if (place == nullptr) return releasing(read_item(*this, frame, object, index), object, index);
    forget(index);
    return *place;
  }
};

struct SliceDisplay : Expression {
  Operand start;
  Operand stop;
  Operand step;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    Value first = TRY(start(frame));
    Value last = TRY(stop(frame));
    Value stride = TRY(step(frame));
    return make<Slice>(std::move(first), std::move(last), std::move(stride));
  }
};

struct SliceRead : Expression {
  Operand container;
  Operand start;
  Operand stop;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const Value object = TRY(container(frame));
    Value first = TRY(start(frame));
    Value last = TRY(stop(frame));
    mark(frame);
    return releasing(get_slice(current_thread(), object, first, last), first, last);
  }
};

template <class Container, class Key>
struct ItemWrite : Statement {
  Operand source;
  Container container;
  Key key;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value value = TRY(source(frame));
    auto object = TRY(container(frame));
    auto index = TRY(key(frame));
    if (Value* const place = find_place<List>(object, index)) {
      forget(index);
      *place = std::move(value);
      return Flow::Normal;
    }
    mark(frame);
    if (is_exactly<Dict>(object)) {
      TRY(releasing(as<Dict>(object).set(current_thread(), index, std::move(value)), object,
                    index));
    } else {
      TRY(releasing(set_item(current_thread(), object, index, value), value, object, index));
    }
    return Flow::Normal;
  }
};

}  // namespace

Expression* make_attribute_read(Site site, Expression* object, Str& name) {
  return with_local(object, [&](auto owner) -> Expression* {
    return site.make<AttributeRead<decltype(owner)>>(owner, &name);
  });
}

Statement* make_attribute_write(Site site, Expression* value, Expression* object, Str& name) {
  return with_local(object, [&](auto owner) -> Statement* {
    return site.make<AttributeWrite<decltype(owner)>>(Operand(value), owner, &name);
  });
}

Expression* make_item_read(Site site, Expression* container, Expression* key) {
  return with_pair(container, key, [&](auto a, auto b) -> Expression* {
    return site.make<ItemRead<decltype(a), decltype(b)>>(a, b);
  });
}

Expression* make_slice(Site site, Expression* start, Expression* stop, Expression* step) {
  return site.make<SliceDisplay>(Operand(start), Operand(stop), Operand(step));
}

Expression* make_slice_read(Site site, Expression* container, Expression* start, Expression* stop) {
  return site.make<SliceRead>(Operand(container), Operand(start), Operand(stop));
}

Statement* make_item_write(Site site, Expression* value, Expression* container, Expression* key) {
  return with_pair(container, key, [&](auto a, auto b) -> Statement* {
    return site.make<ItemWrite<decltype(a), decltype(b)>>(Operand(value), a, b);
  });
}

}  // namespace pyassay::tree
