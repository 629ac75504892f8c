// What a lowered body tells a profiler.
#include "runtime/execution/inspection.hpp"

#include <algorithm>

#include "runtime/native.hpp"
#include "vm/body.hpp"
#include "vm/ir/printer.hpp"
#include "vm/lowering/lowering.hpp"

namespace pyassay::vm {
namespace {

// Only the general path of an instruction that could specialise uses up its patience.
bool took_general_path(const Origin& origin, const Instruction& instruction) {
  return origin.runs > 0 && origin.last_patience != instruction.patience;
}

// The IR prints as "OUTPUTS = Title OPERANDS".
std::string operands_in(std::string_view text) {
  const size_t equals = text.find(" = ");
  const bool has_outputs = equals != std::string_view::npos && text.find('=') > equals;
  const size_t blank = text.find(' ', has_outputs ? equals + 3 : 0);
  return std::string(blank == std::string_view::npos ? "" : text.substr(blank + 1));
}

}  // namespace

void LoweredBody::note_run(const Instruction& instruction) {
  Origin& origin = origin_of(&instruction);
  if (origin.runs == UINT8_MAX) return;
  origin.general_runs += took_general_path(origin, instruction) ? 1 : 0;
  origin.last_patience = instruction.patience;
  ++origin.runs;
}

// The compiler chooses which register holds the interpreter's place. It is the one that most often
// points at an instruction, since a stale copy in another soon goes.
int LoweredBody::sampled_offset(const Frame& frame, NativeStack& stack) const {
  const auto unit_at = [&](const void* address) {
    const auto distance = std::bit_cast<uint64_t>(address) - std::bit_cast<uint64_t>(stream.data());
    const bool is_instruction = address >= entry && distance % sizeof(Instruction) == 0;
    return is_instruction ? distance / sizeof(Instruction) : stream.size();
  };
  const size_t preserved = NativeStack::register_count - 1;
  for (size_t at = 0; at < preserved && !stack.frames.empty(); ++at) {
    if (unit_at(stack.frames.front()[at]) < stream.size()) ++stack.votes[at];
  }
  const auto chosen = std::ranges::max_element(stack.votes) - stack.votes.begin();
  for (const NativeStack::Registers& registers : stack.frames) {
    const size_t unit = unit_at(registers[chosen]);
    if (unit < stream.size()) return 2 * static_cast<int>(origins[unit].offset);
  }
  return offset(frame);
}

Result<std::vector<RunningOperation>> LoweredBody::operations(Thread& thread, Code& code) const {
  const ir::Routine routine = TRY(lower(thread, code));
  std::vector<RunningOperation> running;
  for (size_t unit = static_cast<const Instruction*>(entry) - stream.data(); unit < stream.size();
       unit += stream[unit].units) {
    const Instruction& instruction = stream[unit];
    const Origin& origin = origins[unit];
    const bool last_was_general = origin.runs < UINT8_MAX && took_general_path(origin, instruction);
    running.push_back(
        {2 * static_cast<int>(origin.offset), info(instruction.operation).name,
         operands_in(TRY(ir::print(thread, routine, routine.instructions()[origin.instruction]))),
         general_of(instruction.operation) != instruction.operation, origin.runs,
         origin.general_runs + (last_was_general ? 1 : 0)});
  }
  return running;
}

}  // namespace pyassay::vm
