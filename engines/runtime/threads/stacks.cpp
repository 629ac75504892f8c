// Sizes and maps the stacks.
#include "runtime/threads/stacks.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>

namespace pyassay::runtime {
namespace {

// Address space only; it counts against memory limits as it is made accessible, step by step.
constexpr size_t main_frame_stack = size_t{4} << 30;
constexpr size_t largest_other_frame_stack = size_t{1} << 30;
constexpr size_t frame_stack_step = size_t{256} * 1024;
// push_frame() may write a few slots past a frame's end.
constexpr size_t frame_stack_margin = 64;
// Linux keeps at least 128 MB free below the main stack, whatever the limit was at start-up.
constexpr rlim_t wanted_native_stack = rlim_t{112} << 20;
// Room for the deepest recursion that is bounded by other means, such as a walk of a syntax tree.
constexpr size_t native_stack_margin = size_t{4} << 20;

size_t without_margin(size_t size) { return size - std::min(native_stack_margin, size / 2); }

// The limit is only checked when the stack grows. So the stack is extended at once, which takes no
// memory, and programs and their children find the limit as it was.
size_t extend_main_stack(const char* top, rlim_t most) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  const rlimit raised{std::min({wanted_native_stack, most, limit.rlim_max}), limit.rlim_max};
  if (limit.rlim_cur >= raised.rlim_cur || setrlimit(RLIMIT_STACK, &raised) != 0)
    return std::min<rlim_t>(limit.rlim_cur, rlim_t{1} << 30);
  // The arguments and the environment lie above, and take at most a quarter of the old limit.
  const size_t size = raised.rlim_cur - limit.rlim_cur / 4 - limit.rlim_cur / 32;
  // Where the kernel reads, a stack that cannot grow is an error and not a signal.
  const bool has_grown = access(top - size, F_OK) == 0 || errno != EFAULT;
  setrlimit(RLIMIT_STACK, &limit);
  return has_grown ? std::max<size_t>(size, limit.rlim_cur) : limit.rlim_cur;
}

}  // namespace

void initialize_main_stacks(ThreadState& state) {
  // Where address space is limited, the heap and other threads need most of it.
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  const char* const top = static_cast<const char*>(__builtin_frame_address(0));
  state.native_stack_limit = top - without_margin(extend_main_stack(top, limit.rlim_cur / 8));
  map_frame_stack(state, std::clamp<size_t>(std::bit_floor(limit.rlim_cur / 16),
                                            4 * frame_stack_step, main_frame_stack));
}

size_t native_stack_size_for_new_thread(size_t least) {
  constexpr size_t usual = size_t{8} << 20;
  return std::max(least, usual) + native_stack_margin;
}

const char* native_stack_limit_of_this_thread() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return nullptr;
  void* lowest = nullptr;
  size_t size = 0;
  pthread_attr_getstack(&attributes, &lowest, &size);
  pthread_attr_destroy(&attributes);
  return static_cast<const char*>(lowest) + (size - without_margin(size));
}

// Address space is free unless it is limited, and then there may be many threads to share it.
size_t frame_stack_size_for_new_thread(int recursion_limit) {
  constexpr size_t large_frame = 512;
  constexpr size_t smallest = size_t{4} << 20;
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  if (limit.rlim_cur == RLIM_INFINITY) return largest_other_frame_stack;
  const size_t size =
      std::clamp(std::bit_ceil(recursion_limit * large_frame), smallest, largest_other_frame_stack);
  // The allocator reserves a region for each thread. One that lacks it could not even say that it
  // has started, and would be awaited for ever.
  constexpr size_t for_allocator = size_t{256} << 20;
  void* const trial = mmap(nullptr, size + for_allocator, PROT_NONE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (trial == MAP_FAILED) return 0;
  munmap(trial, size + for_allocator);
  return size;
}

bool map_frame_stack(ThreadState& state, size_t size) {
  for (; size >= frame_stack_step; size /= 2) {
    void* const region =
        mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (region == MAP_FAILED) continue;
    state.stack_top = state.stack_limit = state.stack_accessible = static_cast<char*>(region);
    state.stack_end = state.stack_top + size;
    return true;
  }
  return false;
}

// With no frames, the top is at the start.
void unmap_frame_stack(ThreadState& state) {
  if (state.stack_top != nullptr) munmap(state.stack_top, state.stack_end - state.stack_top);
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

}  // namespace pyassay::runtime
