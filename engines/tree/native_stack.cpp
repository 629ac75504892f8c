// Maps stack segments and switches to them.
#include "tree/native_stack.hpp"

#include <sys/mman.h>
#include <ucontext.h>

#include <utility>

namespace pyassay::tree {
namespace {

using namespace runtime;

constexpr size_t segment_size = size_t{16} << 20;
// What may still be used once the stack counts as low: a whole tree's depth, and native code.
constexpr size_t segment_margin = size_t{4} << 20;

struct PendingCall {
  Function& function;
  const Arguments& arguments;
  Result<Value> result = Failure{};
};

struct Segments {
  PendingCall* pending_call = nullptr;
  // Kept, so that recursion which hovers at the end of a segment does not map one for each call.
  void* spare = nullptr;

  ~Segments() {
    if (spare != nullptr) munmap(spare, segment_size);
  }
};

void run_pending_call() {
  PendingCall& call = *current_thread().state.of<Segments>().pending_call;
  call.result = call_function(current_thread(), call.function, call.arguments);
}

[[gnu::noinline]] void run_on(void* segment) {
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack.ss_sp = segment;
  callee.uc_stack.ss_size = segment_size;
  callee.uc_link = &caller;
  makecontext(&callee, &run_pending_call, 0);
  swapcontext(&caller, &callee);
}

}  // namespace

Result<Value> call_on_new_stack(Thread& thread, Function& function, const Arguments& arguments) {
  auto& [pending_call, spare_segment] = thread.state.of<Segments>();
  void* segment = std::exchange(spare_segment, nullptr);
  if (segment == nullptr) {
    segment = mmap(nullptr, segment_size, PROT_READ | PROT_WRITE,
                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (segment == MAP_FAILED) return thread.raise_no_memory();
  }
  PendingCall call{function, arguments};
  pending_call = &call;
  const char* const limit =
      std::exchange(thread.native_stack_limit, static_cast<char*>(segment) + segment_margin);
  run_on(segment);
  pending_call = nullptr;
  thread.native_stack_limit = limit;
  if (void* const surplus = std::exchange(spare_segment, segment)) munmap(surplus, segment_size);
  return call.result;
}

}  // namespace pyassay::tree
