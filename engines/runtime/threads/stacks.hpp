// A thread's two stacks: the native one, and the region that holds its Python frames.
#pragma once

#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

// Maps the frame stack and finds the end of the native one.
void initialize_main_stacks(ThreadState& state);

size_t native_stack_size_for_new_thread(size_t least);
// Not for the main thread.
const char* native_stack_limit_of_this_thread();

size_t frame_stack_size_for_new_thread(int recursion_limit);
// Settles for less than `size` if it must. False if it got nothing.
bool map_frame_stack(ThreadState& state, size_t size);
void unmap_frame_stack(ThreadState& state);
// Makes `bytes` available above stack_top.
Status grow_frame_stack(Thread& thread, size_t bytes);

}  // namespace pyassay::runtime
