// Finds the events of each bytecode instruction, and weaves their instructions into the IR.
#include "vm/observing/observed_form.hpp"

#include <algorithm>

#include "vm/fusion.hpp"
#include "vm/lowering/lowering.hpp"

namespace pyassay::vm {
namespace {

using compiler::Opcode;
using monitoring::Event;
using monitoring::Events;
using monitoring::set_of;

Events own_events(const FlowInstruction& instruction) {
  switch (instruction.opcode) {
    case Opcode::Resume: return set_of(instruction.operand == 0 ? Event::Start : Event::Resume);
    case Opcode::ReturnValue:
    case Opcode::ReturnConst: return set_of(Event::Instruction, Event::Return);
    case Opcode::YieldValue: return set_of(Event::Instruction, Event::Yield);
    default: return set_of(Event::Instruction);
  }
}

Events departure_of(Opcode opcode) {
  if (!compiler::is_jump(opcode) || opcode == Opcode::Send ||
      opcode == Opcode::JumpBackwardNoInterrupt) {
    return 0;
  }
  return set_of(compiler::is_unconditional_jump(opcode) ? Event::Jump : Event::Branch);
}

// A line can start where the line number changes, and wherever a jump or an exception arrives.
void find_events(std::vector<ObservedStep>& steps) {
  // What comes before the first RESUME only sets the frame up.
  auto step = std::ranges::find(steps, Opcode::Resume,
                                [](const ObservedStep& each) { return each.source.opcode; });
  for (int current_line = -1; step != steps.end(); ++step) {
    const FlowInstruction& source = step->source;
    step->events |= own_events(source);
    step->departure = departure_of(source.opcode);
    if (step->departure != 0 && source.target >= 0) {
      steps[source.target].events |= step->departure;
      if (compiler::falls_through(source.opcode)) step[1].events |= step->departure;
    }
    if (source.opcode == Opcode::Resume || source.opcode == Opcode::EndAsyncFor ||
        source.opcode == Opcode::EndSend || source.opcode == Opcode::EndFor) {
      continue;
    }
    if (step->line >= 0 && (step->line != current_line || source.starts_block))
      step->events |= set_of(Event::Line);
    current_line = step->line;
  }
}

// Whether events arise in the middle of the instruction.
bool needs_interception(const ir::Instruction& instruction, Opcode opcode) {
  return instruction.as<ir::Call>() || instruction.as<ir::CallMethod>() ||
         instruction.as<ir::CallSpread>() || instruction.as<ir::Iterate>() ||
         instruction.as<ir::Send>() || instruction.as<ir::LoadSuperAttribute>() ||
         instruction.as<ir::LoadSuperMethod>() ||
         (instruction.as<ir::Jump>() && compiler::is_unconditional_jump(opcode));
}

class Weaver {
 public:
  Weaver(const ir::Routine& plain, const std::vector<ObservedStep>& steps)
      : plain_(plain), steps_(steps), parts_(plain.parts()), arrivals_(steps.size()) {
    parts_.instructions.clear();
  }

  ir::Routine run(const Flow& flow) {
    for (uint32_t index = 0; index < steps_.size(); ++index) {
      const ObservedStep& step = steps_[index];
      if (step.source.depth < 0) continue;
      copy_until(step.state.arrival);
      current_ = index;
      arrivals_[index] = {static_cast<int>(parts_.instructions.size())};
      copy_until(step.state.next);
      parts_.instructions.emplace_back(ir::Observe{index},
                                       ir::Origin{step.source.offset, step.source.handler});
    }
    copy_until(static_cast<int>(plain_.instructions().size()));
    for (const ir::Instruction& instruction : parts_.instructions) {
      instruction.for_each<ir::Label>([&](const ir::Label& label) {
        const_cast<ir::Label&>(label) = arrive_at(label.instruction);
      });
    }
    for (size_t i = 0; i < flow.handlers.size(); ++i)
      parts_.handlers[i].target = arrive_at(flow.handlers[i].target);
    return {plain_.code(), std::move(parts_)};
  }

  // For each of the plain routine's instructions, the first that stands for it.
  std::vector<size_t> copies;

 private:
  // Labels name steps until all are copied.
  void copy_until(int end) {
    const FlowInstruction& source = steps_[current_].source;
    while (std::ssize(copies) < end) {
      const ir::Instruction& original = plain_.instructions()[copies.size()];
      copies.push_back(parts_.instructions.size());
      if (needs_interception(original, source.opcode))
        parts_.instructions.emplace_back(ir::Intercept{current_}, original.origin);
      parts_.instructions.push_back(original);
      // So that it fuses with nothing.
      parts_.instructions.back().starts_block = true;
      parts_.instructions.back().for_each<ir::Label>(
          [&](const ir::Label& label) { const_cast<ir::Label&>(label) = {source.target}; });
    }
  }

  ir::Label arrive_at(int step) const { return arrivals_[step]; }

  const ir::Routine& plain_;
  const std::vector<ObservedStep>& steps_;
  ir::Parts parts_;
  std::vector<ir::Label> arrivals_;
  uint32_t current_ = 0;
};

void index_observed(ObservedForm& form, const std::vector<size_t>& copies) {
  std::vector<Instruction*> starts(copies.back() + 2);
  form.body->for_each_instruction([&](Instruction& instruction) {
    starts[form.body->origin_of(&instruction).instruction] = &instruction;
    if (instruction.operation == Operation::YieldFrom) {
      instruction.operation = Operation::ObservedYieldFrom;
    } else if (instruction.operation == Operation::Observe) {
      form.steps[instruction.step].observe = &instruction;
      instruction.events = form.steps[instruction.step].events;
    }
  });
  for (const size_t copy : copies) form.observed_starts.push_back(starts[copy]);
  form.body->link();
}

void index_plain(ObservedForm& form, LoweredBody& plain) {
  form.plain_starts.resize(form.observed_starts.size());
  plain.for_each_instruction([&](Instruction& instruction) {
    form.plain_starts[first_covered_by(plain, instruction)] = &instruction;
    if (general_of(instruction.operation) == Operation::Iterate) {
      const uint32_t offset = plain.origin_of(&instruction).offset;
      form.steps[form.step_by_offset[offset]].counter = instruction.counter;
    }
  });
}

}  // namespace

size_t first_covered_by(LoweredBody& plain, const Instruction& instruction) {
  // These are known by their subscript, which is what can fail, but begin with its slice.
  const bool has_slice = instruction.operation == Operation::GetSteppedSlice ||
                         instruction.operation == Operation::DeleteSlice;
  return plain.origin_of(&instruction).instruction - (has_slice ? 1 : 0);
}

Result<std::shared_ptr<ObservedForm>> make_observed_form(Thread& thread, Code& code,
                                                         LoweredBody& plain) {
  StateMap map;
  const ir::Routine routine = TRY(lower(thread, code, &map));
  const std::vector<Location> locations = code.locations();
  auto form = std::make_shared<ObservedForm>();
  for (size_t index = 0; index < map.states.size(); ++index) {
    const FlowInstruction& source = map.flow.instructions[index];
    const int line = source.offset < locations.size() ? locations[source.offset].line : -1;
    form->steps.push_back({source, std::move(map.states[index]), line});
    form->step_by_offset.resize(source.end, static_cast<uint32_t>(index));
  }
  find_events(form->steps);
  Weaver weaver(routine, form->steps);
  const ir::Routine observed = weaver.run(map.flow);
  form->body = std::make_unique<LoweredBody>(code, TRY(fuse(thread, observed)));
  form->body->is_observed_form = true;
  index_observed(*form, weaver.copies);
  index_plain(*form, plain);
  return form;
}

}  // namespace pyassay::vm
