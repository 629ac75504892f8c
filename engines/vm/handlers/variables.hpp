// Handlers for registers, cells and global names.
#pragma once

#include "runtime/execution/statements.hpp"
#include "vm/handlers/machine.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE Step move(Machine& m) { return m.finish(m.take(m.a)); }

PYASSAY_INLINE Step clear(Machine& m) {
  m.save_position();
  m.slot(m.a).reset();
  return m.advance();
}

PYASSAY_INLINE Step swap(Machine& m) {
  std::swap(static_cast<View&>(m.slot(m.a)), static_cast<View&>(m.slot(m.b)));
  return m.advance();
}

PYASSAY_INLINE Step unbound(Machine& m, Operand variable) {
  static_cast<void>(raise_unbound(m.thread, m.site(), variable));
  return Step::Failed;
}

PYASSAY_INLINE Step check_bound(Machine& m) { return m.slot(m.a) ? m.advance() : unbound(m, m.a); }

PYASSAY_INLINE Step make_cell(Machine& m) {
  Value& variable = m.slot(m.a);
  variable.initialize(make<Cell>(Value::adopt(variable.leak())));
  return m.advance();
}

PYASSAY_INLINE Step copy_free_variables(Machine& m) {
  const Value* const cells = m.frame->function->closure->data();
  Value* const variables = &m.slot(m.a);
  for (int64_t i = 0, count = m.ip->count; i < count; ++i)
    variables[i].initialize(*cells[i].object());
  return m.advance();
}

PYASSAY_INLINE Step load_cell(Machine& m) {
  const View value = as<Cell>(m.slot(m.a)).value;
  if (!value) [[unlikely]]
    return unbound(m, m.a);
  return m.finish(value);
}

PYASSAY_INLINE Step load_two_cells(Machine& m) {
  if (const Step step = load_cell(m); step != Step::Next) [[unlikely]]
    return step;
  const View second = as<Cell>(m.slot(m.ip->a)).value;
  if (!second) [[unlikely]]
    return Step::Next;
  m.store_result(second);
  return m.advance();
}

PYASSAY_INLINE Step store_cell(Machine& m) {
  as<Cell>(m.slot(m.b)).value = m.take(m.a);
  return m.advance();
}

// Code with a namespace of its own can use the cache when that namespace is the globals.
template <bool has_namespace>
PYASSAY_INLINE bool uses_globals(const Frame& frame) {
  return !has_namespace || frame.locals.get() == frame.globals;
}

template <bool has_namespace, bool may_be_builtin>
PYASSAY_INLINE bool has_cached_name(const Machine& m) {
  const GlobalCache& cache = m.ip->payload<GlobalSite>().cache;
  if (!uses_globals<has_namespace>(*m.frame)) [[unlikely]]
    return false;
  if (m.frame->globals->keys_version != cache.globals_version) [[unlikely]]
    return false;
  const bool is_builtin = may_be_builtin && (!has_namespace || cache.builtins_version != 0);
  return !is_builtin || m.frame->builtins().keys_version == cache.builtins_version;
}

template <bool has_namespace, bool may_be_builtin>
PYASSAY_INLINE Step load_cached_name(Machine& m) {
  if (!has_cached_name<has_namespace, may_be_builtin>(m)) [[unlikely]]
    return Step::Miss;
  return m.finish(*m.ip->payload<GlobalSite>().cache.address, 2);
}

template <bool has_namespace>
PYASSAY_INLINE Step store_cached_name(Machine& m) {
  const GlobalCache& cache = m.ip->payload<GlobalSite>().cache;
  if (!uses_globals<has_namespace>(*m.frame) ||
      m.frame->globals->keys_version != cache.globals_version) [[unlikely]] {
    return Step::Miss;
  }
  *cache.address = m.take(m.a);
  return m.advance(2);
}

}  // namespace pyassay::vm::handlers
