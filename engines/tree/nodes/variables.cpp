// Nodes that read, write and delete variables.
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {
namespace {

PYASSAY_INLINE Value& contents_of(Frame& frame, int slot) {
  return as<Cell>(frame.slots()[slot]).value;
}

[[gnu::cold]] Failure fail_unbound(const Node& node, Frame& frame, int slot) {
  node.mark(frame);
  return raise_unbound_variable(current_thread(), *frame.code, slot);
}

PYASSAY_INLINE bool runs_in_globals(const Frame& frame) {
  return frame.locals.get() == frame.globals;
}

struct SlotTake : Expression {
  int32_t slot;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const { return std::move(frame.slots()[slot]); }
};

struct CellRead : Expression {
  int32_t slot;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const View value = contents_of(frame, slot);
    if (!value) [[unlikely]]
      return fail_unbound(*this, frame, slot);
    return value;
  }
};

struct NameRead : GlobalRead {
  PYASSAY_INLINE Result<Value> run(Frame& frame) {
    if (runs_in_globals(frame)) return GlobalRead::run(frame);
    mark(frame);
    return load_name(current_thread(), frame, *name);
  }
};

struct ReadThrough : Expression {
  Expression* mapping;
  Str* name;
  Expression* otherwise;

  Result<Value> run(Frame& frame) const {
    const Value names = TRY((*mapping)(frame));
    mark(frame);
    if (Value found = TRY(get_optional_item(current_thread(), names, *name))) return found;
    return (*otherwise)(frame);
  }
};

template <class Source>
struct SlotWrite : Statement {
  int32_t slot;
  Source source;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value value = TRY(source(frame));
    frame.slots()[slot] = std::move(value);
    return Flow::Normal;
  }
};

struct SlotBinding : Expression {
  int32_t slot;
  Expression* source;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    Value value = TRY((*source)(frame));
    frame.slots()[slot] = value;
    return value;
  }
};

struct CellWrite : Statement {
  int32_t slot;
  Operand source;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value value = TRY(source(frame));
    contents_of(frame, slot) = std::move(value);
    return Flow::Normal;
  }
};

struct NameWrite : Statement {
  Str* name;
  Expression* source;
  bool is_global;
  GlobalCache cache;

  PYASSAY_INLINE Flow run(Frame& frame) {
    Value value = TRY((*source)(frame));
    mark(frame);
    Dict& globals = *frame.globals;
    if (!is_global && !(runs_in_globals(frame) && is_exactly<Dict>(globals))) {
      TRY(store_name(current_thread(), frame, *name, value));
    } else if (globals.keys_version == cache.globals_version) {
      *cache.address = std::move(value);
    } else {
      if (cache.fill(globals, frame.builtins(), *name) && cache.builtins_version != 0) cache = {};
      globals.set(*name, std::move(value));
    }
    return Flow::Normal;
  }
};

struct SlotClear : Statement {
  int32_t slot;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    frame.slots()[slot].reset();
    return Flow::Normal;
  }
};

struct VariableDelete : Statement {
  int32_t slot;
  bool is_cell;

  Flow run(Frame& frame) const {
    Value& variable = is_cell ? contents_of(frame, slot) : frame.slots()[slot];
    if (!variable) return fail_unbound(*this, frame, slot);
    mark(frame);
    variable.reset();
    return Flow::Normal;
  }
};

struct NewCell : Statement {
  int32_t slot;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value& variable = frame.slots()[slot];
    variable.initialize(make<Cell>(Value::adopt(variable.leak())));
    return Flow::Normal;
  }
};

struct ClosureCopy : Statement {
  int32_t first_slot;
  int32_t count;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    const Value* const cells = frame.function->closure->data();
    for (int i = 0; i < count; ++i) frame.slots()[first_slot + i].initialize(*cells[i].object());
    return Flow::Normal;
  }
};

Expression* shaped(Expression* expression, Expression::Shape shape) {
  expression->shape = shape;
  return expression;
}

}  // namespace

Failure LocalRead::fail(Frame& frame) const { return fail_unbound(*this, frame, slot); }

Result<Value> GlobalRead::refill(Frame& frame) {
  if (cache.fill(*frame.globals, frame.builtins(), *name)) return *cache.address;
  mark(frame);
  return load_global(current_thread(), frame, *name);
}

Expression* make_constant(Site site, View value) {
  return shaped(site.make<ConstantRead>(value), Expression::Shape::Constant);
}

Expression* make_slot_read(Site site, int slot, bool is_steady) {
  return shaped(site.make<LocalRead>(slot),
                is_steady ? Expression::Shape::Local : Expression::Shape::Other);
}

Expression* make_slot_take(Site site, int slot) { return site.make<SlotTake>(slot); }
Expression* make_cell_read(Site site, int slot) { return site.make<CellRead>(slot); }
Expression* make_global_read(Site site, Str& name) {
  return shaped(site.make<GlobalRead>(&name), Expression::Shape::Global);
}

Expression* make_name_read(Site site, Str& name) {
  auto* const node = site.make<NameRead>();
  node->name = &name;
  return node;
}

Expression* make_read_through(Site site, Expression* mapping, Str& name, Expression* otherwise) {
  return site.make<ReadThrough>(mapping, &name, otherwise);
}

Expression* make_slot_binding(Site site, int slot, Expression* value) {
  return site.make<SlotBinding>(slot, value);
}

Statement* make_slot_write(Site site, int slot, Expression* value) {
  return with_local_or_constant(value, [&](auto source) -> Statement* {
    return site.make<SlotWrite<decltype(source)>>(slot, source);
  });
}

Statement* make_cell_write(Site site, int slot, Expression* value) {
  return site.make<CellWrite>(slot, Operand(value));
}

Statement* make_name_write(Site site, Str& name, Expression* value, bool is_global) {
  return site.make<NameWrite>(&name, value, is_global);
}

Statement* make_slot_clear(Site site, int slot) { return site.make<SlotClear>(slot); }
Statement* make_variable_delete(Site site, int slot, bool is_cell) {
  return site.make<VariableDelete>(slot, is_cell);
}
Statement* make_new_cell(Site site, int slot) { return site.make<NewCell>(slot); }
Statement* make_closure_copy(Site site, int first_slot, int count) {
  return site.make<ClosureCopy>(first_slot, count);
}

}  // namespace pyassay::tree
