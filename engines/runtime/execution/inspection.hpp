// What a body tells a profiler: where a frame is at any moment, and what runs for its bytecode.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pyassay::runtime {

// An engine keeps its place in a register, and stores it in the frame only before it calls out. A
// signal handler can still find it, among the registers of the native frames that it interrupted.
struct NativeStack {
  static constexpr std::size_t register_count = 11;
  // Those that calls preserve, always in the same order. The last holds a function's first
  // argument, and is known only in the innermost frame. Null where not known.
  using Registers = std::array<const void*, register_count>;

  // The innermost first.
  std::span<const Registers> frames;
  // For each of those, where it is and the top of its stack.
  struct Point {
    uint64_t address;
    uint64_t stack_pointer;
  };
  std::span<const Point> points;
  // For the body's own use, from one sample to the next.
  std::array<uint32_t, register_count> votes{};
};

struct Code;

struct CodePlace {
  Code* code;
  // As f_lasti.
  int offset;
};

struct RunningOperation {
  // Of the bytecode that it stands for, as f_lasti.
  int offset = 0;
  std::string_view name;
  std::string operands;
  bool is_specialized = false;
  // Of its first runs under Executor::count, and those of them in which it took the general path
  // although it could specialise.
  int runs = 0;
  int general_runs = 0;
};

}  // namespace pyassay::runtime
