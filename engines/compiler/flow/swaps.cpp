// Shortens runs of SWAP, and drops those that reordering the stores after them makes needless.
#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

// Rewrites a run of SWAPs and NOPs as the fewest SWAPs with the same effect, at the run's end.
void minimize(std::span<Instruction> run) {
  std::vector<int> origins(
      static_cast<std::size_t>(std::ranges::max(run, {}, &Instruction::operand).operand));
  std::iota(origins.begin(), origins.end(), 0);
  for (Instruction& swap : run) {
    if (swap.is(Opcode::Swap)) std::swap(origins.front(), origins[swap.operand - 1]);
    swap.erase();
  }
  auto output = run.rbegin();
  const auto swap_with_top = [&](int position) {
    if (position != 0) (output++)->replace(Opcode::Swap, position + 1);
  };
  // Each cycle of the permutation passes through the top of the stack, one item at a time.
  for (int first = 0; std::cmp_less(first, origins.size()); ++first) {
    if (origins[first] == first) continue;
    int position = first;
    do {
      swap_with_top(position);
      position = std::exchange(origins[position], position);
    } while (position != first);
    swap_with_top(first);
  }
}

bool stores_local(const Instruction& instruction) {
  return instruction.is(Opcode::StoreFast) || instruction.is(Opcode::StoreFastMaybeNull);
}

bool only_consumes_top(const Instruction& instruction) {
  return stores_local(instruction) || instruction.is(Opcode::PopTop);
}

// The instructions that consume the two items exchanged by the SWAP at `at`, and those between,
// if all are plain stores or pops on one line: a debugger must not see their order change.
std::optional<std::span<Instruction>> consumers_of(std::span<Instruction> code, std::size_t at) {
  std::optional<std::size_t> first;
  int remaining = code[at].operand;
  while (++at < code.size()) {
    if (first && has_line(code[*first].location) &&
        code[at].location.line != code[*first].location.line) {
      break;
    }
    if (code[at].is(Opcode::Nop)) continue;
    if (!only_consumes_top(code[at])) break;
    if (!first) first = at;
    if (--remaining == 0) return code.subspan(*first, at - *first + 1);
  }
  return std::nullopt;
}

bool is_only_store_of_its_variable(const Instruction& store, std::span<Instruction> code) {
  return !stores_local(store) || std::ranges::none_of(code, [&](const Instruction& other) {
    return &other != &store && stores_local(other) && other.operand == store.operand;
  });
}

void swap_consumers_instead(std::span<Instruction> code, std::size_t last) {
  for (std::size_t at = last + 1; at-- > 0;) {
    if (code[at].is(Opcode::Nop) || only_consumes_top(code[at])) continue;
    if (!code[at].is(Opcode::Swap)) return;
    const auto consumers = consumers_of(code, at);
    if (!consumers || !is_only_store_of_its_variable(consumers->front(), *consumers) ||
        !is_only_store_of_its_variable(consumers->back(), *consumers)) {
      return;
    }
    code[at].erase();
    std::swap(consumers->front(), consumers->back());
  }
}

}  // namespace

std::size_t simplify_swaps(std::span<Instruction> code, std::size_t start) {
  std::size_t end = start;
  int swaps = 0;
  for (; end < code.size() && (code[end].is(Opcode::Swap) || code[end].is(Opcode::Nop)); ++end) {
    if (code[end].is(Opcode::Swap)) ++swaps;
  }
  if (swaps > 1) minimize(code.subspan(start, end - start));
  const std::size_t last = swaps > 1 ? end - 1 : start;
  swap_consumers_instead(code, last);
  return last;
}

}  // namespace pyassay::compiler
