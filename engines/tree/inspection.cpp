// Which node a frame is running, for a profiler.
#include "runtime/execution/inspection.hpp"

#include <bit>

#include "tree/body.hpp"

// The linker puts these around the program's machine code.
extern "C" const char __executable_start[], etext[];  // NOLINT

namespace pyassay::tree {

// A node's function has the node in a register, and so do those of the nodes around it. The
// innermost is the one that starts last in the source.
int TreeBody::sampled_offset(const Frame& frame, NativeStack& stack) const {
  const auto node_at = [&](const void* address) -> const Node* {
    if (!arena.holds(address, sizeof(Pattern))) return nullptr;
    // The arena also has lists, and a register may point into the middle of a node.
    const auto* const node = static_cast<const Pattern*>(address);
    const auto* const function = std::bit_cast<const char*>(node->function);
    const bool is_node =
        node->place < locations.size() && function >= __executable_start && function < etext;
    return is_node ? node : nullptr;
  };
  const auto start_of = [&](const Node& node) {
    const Location& location = locations[node.place];
    return std::tuple(location.line, location.column, -location.end_line, -location.end_column);
  };
  const Node* innermost = nullptr;
  // Frames further out may belong to another call of the same function.
  int frames_left = 2;
  for (const NativeStack::Registers& registers : stack.frames) {
    for (const void* const address : registers) {
      const Node* const node = node_at(address);
      if (node != nullptr && (innermost == nullptr || start_of(*node) > start_of(*innermost))) {
        innermost = node;
      }
    }
    if (innermost != nullptr && --frames_left == 0) break;
  }
  if (innermost == nullptr) return offset(frame);
  // A node that ends in a call to the runtime has marked itself, and need not keep its address.
  const Node& marked = *static_cast<const Node*>(frame.position);
  const bool is_inside = start_of(marked) > start_of(*innermost) &&
                         locations[marked.place].line == locations[innermost->place].line &&
                         node_at(stack.frames.front().back()) == nullptr;
  return 2 * static_cast<int>(is_inside ? marked.place : innermost->place);
}

}  // namespace pyassay::tree
