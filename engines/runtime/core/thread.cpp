// The thread's pending exception, and what happens at a safe point.
#include "runtime/core/thread.hpp"

#include <cstdio>
#include <cstdlib>

#include "runtime/core/collection.hpp"
#include "runtime/core/quiet.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/protocols/calls.hpp"
#include "runtime/text/str.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

// Context chains stay acyclic: `exception` is cut out of the chain that it is about to head.
void link_context(BaseException& exception, BaseException& context) {
  BaseException* trailing = &context;
  bool advance_trailing = false;
  for (BaseException* link = &context; link->context;) {
    if (link->context.get() == &exception) {
      link->context = nullptr;
      break;
    }
    link = link->context.get();
    // A cycle that the program made itself.
    if (link == trailing) break;
    if (advance_trailing) trailing = trailing->context.get();
    advance_trailing = !advance_trailing;
  }
  exception.context = context;
}

}  // namespace

size_t StateTable::new_place(Destroyer destroyer) {
  if (++interpreter.state_place_count == capacity) {
    std::fputs("Fatal Python error: StateTable::capacity is too small\n", stderr);
    std::abort();
  }
  interpreter.state_destroyers[interpreter.state_place_count] = destroyer;
  return interpreter.state_place_count;
}

void StateTable::clear() {
  for (size_t place = 1; place <= interpreter.state_place_count; ++place) {
    if (pieces_[place] == nullptr) continue;
    interpreter.state_destroyers[place](std::exchange(pieces_[place], nullptr));
    // A finalizer may have made an earlier piece again.
    place = 0;
  }
}

Failure Thread::raise_formatted(Type& type, fmt::string_view format, fmt::format_args parts) {
  return raise_with(type, make_str(fmt::vformat(format, parts)));
}

Failure Thread::raise_with(Type& type, View argument) {
  const Ref<BaseException> replaced = take_exception();
  // Straight to the slot, which needs no more stack than a RecursionError leaves.
  const auto construct = type_of(type).slot<Slot::VectorCall>();
  const Arguments arguments{&argument, argument ? 1 : 0};
  Value instance = TRY(construct != nullptr ? construct(*this, type, arguments)
                                            : vectorcall(*this, type, arguments));
  if (!is<BaseException>(instance)) {
    return raise(TypeError, "calling {} should have returned an instance of BaseException, not {}",
                 type.name(), type_name(instance));
  }
  return raise(as_ref<BaseException>(std::move(instance)));
}

Failure Thread::raise(Ref<BaseException> exception) {
  BaseException* const context = handled_exception();
  if (context != nullptr && context != exception.get()) link_context(*exception, *context);
  return restore(std::move(exception));
}

Failure Thread::raise_no_memory() { return raise_with(MemoryError); }

Failure Thread::raise_recursion_error(const char* where) {
  const char* const limit = std::exchange(native_stack_limit, nullptr);
  const int32_t left = std::exchange(nesting_left, 50);
  const Failure failure = raise(RecursionError, "maximum recursion depth exceeded{}", where);
  native_stack_limit = limit;
  nesting_left = left;
  return failure;
}

bool Thread::pending_is(const Type& type) const {
  return pending_exception && is_instance_of(pending_exception, type);
}

bool Thread::catch_exception(const Type& type) {
  if (!pending_is(type)) return false;
  take_exception();
  return true;
}

BaseException* ThreadState::handled_exception() const {
  for (const HandledException* link = handled; link != nullptr; link = link->previous) {
    const Value& exception =
        link == &current_thread().outermost_handled ? outermost_handled.exception : link->exception;
    if (exception.is_object()) return try_as<BaseException>(exception);
  }
  return nullptr;
}

Status Thread::attend() {
  if (is_global_lock_requested()) let_others_run();
  return attend_without_switching();
}

Status Thread::attend_without_switching() {
  if (is_quiet) return {};
  attention = 0;
  if (is_global_lock_requested()) attention = 1;
  finish_deferred();
  if (std::exchange(memory_exhausted, false)) return raise_no_memory();
  collect_garbage_if_due(*this);
  return handle_signals != nullptr ? handle_signals(*this) : Status{};
}

}  // namespace pyassay::runtime
