// The thread's frames, limits and pending exception.
#include "runtime/core/thread.hpp"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "runtime/core/collection.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/protocols/calls.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {
namespace {

// Address space only; it counts against memory limits as it is made accessible, step by step.
constexpr size_t largest_frame_stack = size_t{4} << 30;
constexpr size_t frame_stack_step = size_t{256} * 1024;
// push_frame() may write a few slots past a frame's end.
constexpr size_t frame_stack_margin = 64;
// Linux keeps at least 128 MB free below the main stack, whatever the limit was at start-up.
constexpr rlim_t wanted_native_stack = rlim_t{112} << 20;
// Room for the deepest recursion that is bounded by other means, such as a walk of a syntax tree.
constexpr rlim_t native_stack_margin = rlim_t{4} << 20;

size_t usable_native_stack() {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  if (limit.rlim_cur < wanted_native_stack) {
    const rlimit raised{std::min(wanted_native_stack, limit.rlim_max), limit.rlim_max};
    if (setrlimit(RLIMIT_STACK, &raised) == 0) limit = raised;
  }
  const rlim_t size = std::min<rlim_t>(limit.rlim_cur, rlim_t{1} << 30);
  return size - std::min(native_stack_margin, size / 2);
}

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

size_t StateTable::new_place() {
  if (++interpreter.state_place_count == capacity) {
    std::fputs("Fatal Python error: StateTable::capacity is too small\n", stderr);
    std::abort();
  }
  return interpreter.state_place_count;
}

void initialize_thread(Thread& thread) {
  thread.native_stack_limit =
      static_cast<const char*>(__builtin_frame_address(0)) - usable_native_stack();
  for (size_t size = largest_frame_stack; size >= frame_stack_step; size /= 2) {
    void* const region =
        mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (region == MAP_FAILED) continue;
    thread.stack_top = thread.stack_limit = thread.stack_accessible = static_cast<char*>(region);
    thread.stack_end = thread.stack_top + size;
    break;
  }
}

Status grow_frame_stack(Thread& thread, size_t bytes) {
  const size_t growth = (bytes / frame_stack_step + 2) * frame_stack_step;
  if (growth > static_cast<size_t>(thread.stack_end - thread.stack_accessible) ||
      mprotect(thread.stack_accessible, growth, PROT_READ | PROT_WRITE) != 0) {
    return thread.raise_no_memory();
  }
  thread.stack_accessible += growth;
  thread.stack_limit = thread.stack_accessible - frame_stack_margin;
  return {};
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

BaseException* Thread::handled_exception() const {
  for (const HandledException* link = handled; link != nullptr; link = link->previous) {
    if (link->exception.is_object()) return try_as<BaseException>(link->exception);
  }
  return nullptr;
}

Status Thread::attend() {
  attention = 0;
  if (std::exchange(memory_exhausted, false)) return raise_no_memory();
  collect_garbage_if_due(*this);
  return handle_signals != nullptr ? handle_signals(*this) : Status{};
}

}  // namespace pyassay::runtime
