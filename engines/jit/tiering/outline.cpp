// Following the register IR's paths to find its loops and the temporaries in use.
#include "jit/tiering/outline.hpp"

#include "vm/observing/observed_form.hpp"

namespace pyassay::jit {

Outline::Outline(ir::Routine routine, vm::LoweredBody& body)
    : routine_(std::move(routine)), body_(body), places_(routine_.instructions().size()) {
  body.for_each_instruction([this](vm::Instruction& instruction) {
    const size_t index = vm::first_covered_by(body_, instruction);
    places_[index].start = &instruction;
    const auto* const loop = routine_.instructions()[index].as<ir::Iterate>();
    if (loop != nullptr && instruction.counter != 0)
      counters_.emplace_back(loop->iterator.slot, instruction.counter);
  });
  list_operands();
  follow_paths();
  nest_loops();
  Slots read;
  for (int index = 0; index < size(); ++index) {
    if (generator_start_ >= 0) note_accesses(index, assigned_in_generator_, read);
    if ((*this)[index].as<ir::MakeGenerator>()) generator_start_ = index;
  }
}

void Outline::list_operands() {
  const auto add = [this]<class Type>(const char*, const Type& field) {
    if constexpr (std::is_base_of_v<ir::Input, Type>) inputs_.push_back(field);
    if constexpr (std::is_same_v<ir::Output, Type>) outputs_.push_back(field.slot);
    if constexpr (std::is_same_v<ir::Inputs, Type>) {
      for (const ir::Input input : routine_[field]) inputs_.push_back(input);
    }
    if constexpr (std::is_same_v<ir::Outputs, Type>) {
      for (const ir::Output output : routine_[field]) outputs_.push_back(output.slot);
    }
  };
  for (int index = 0; index < size(); ++index) {
    (*this)[index].visit([&](const auto& action) { for_each_field(action, add); });
    places_[index].inputs_end = static_cast<uint32_t>(inputs_.size());
    places_[index].outputs_end = static_cast<uint32_t>(outputs_.size());
  }
}

std::span<const ir::Input> Outline::inputs_of(int index) const {
  return std::span(inputs_)
      .first(places_[index].inputs_end)
      .subspan(index > 0 ? places_[index - 1].inputs_end : 0);
}

std::span<const int> Outline::outputs_of(int index) const {
  return std::span(outputs_)
      .first(places_[index].outputs_end)
      .subspan(index > 0 ? places_[index - 1].outputs_end : 0);
}

void Outline::follow_paths() {
  std::vector<int> waiting;
  const auto reach = [&](int index, const Slots& occupied) {
    if (index >= size() || std::exchange(places_[index].is_reached, true)) return;
    places_[index].occupied = occupied;
    waiting.push_back(index);
  };
  for (reach(0, {}); !waiting.empty();) {
    const int index = waiting.back();
    waiting.pop_back();
    const ir::Instruction& instruction = (*this)[index];
    Slots occupied = places_[index].occupied;
    for (const ir::Input input : inputs_of(index)) {
      if (input.kind == ir::Input::Kind::Owned) occupied[input.index] = false;
    }
    instruction.for_each<ir::Label>([&](ir::Label label) {
      Slots there = occupied;
      if (const auto* const loop = instruction.as<ir::Iterate>())
        there[loop->iterator.slot] = false;
      reach(label.instruction, there);
      // A `yield from` goes back only after its generator has been suspended.
      if (label.instruction > index || (*this)[label.instruction].as<ir::Send>()) return;
      const auto known = std::ranges::find(loops_, label.instruction, &Loop::head);
      if (known == loops_.end()) return loops_.push_back({label.instruction, index});
      known->end = std::max(known->end, index);
    });
    for (const int output : outputs_of(index)) occupied[output] = true;
    if ((instruction.effects() & ir::effect::ends) == 0) reach(index + 1, occupied);
  }
}

// A `continue` in a `while` loop goes to a test that comes before the loop's own head.
void Outline::nest_loops() {
  std::ranges::sort(loops_, {}, &Loop::head);
  for (size_t outer = loops_.size(); outer-- > 0;) {
    Loop& loop = loops_[outer];
    for (size_t inner = outer + 1; inner < loops_.size() && loop.holds(loops_[inner].head);
         ++inner) {
      loop.end = std::max(loop.end, loops_[inner].end);
      loop.has_inner_loop = true;
    }
    places_[loop.head].loop = static_cast<int16_t>(outer);
    for (int index = loop.head; index <= loop.end; ++index)
      note_accesses(index, loop.assigned, loop.read);
  }
}

void Outline::note_accesses(int index, Slots& assigned, Slots& read) const {
  const ir::Instruction& instruction = (*this)[index];
  for (const ir::Input input : inputs_of(index)) {
    if (input.is_register()) read[input.index] = true;
    if (input.kind == ir::Input::Kind::Owned) assigned[input.index] = true;
  }
  for (const int output : outputs_of(index)) assigned[output] = true;
  instruction.for_each<ir::Place>([&](ir::Place place) {
    assigned[place.slot] = read[place.slot] = true;
    if (const int counter = counter_for(place.slot); counter != 0 && instruction.as<ir::Iterate>())
      assigned[counter] = read[counter] = true;
  });
}

int Outline::resolve(int index) const {
  const auto* const jump = start_of(index) == nullptr ? (*this)[index].as<ir::Jump>() : nullptr;
  return jump != nullptr ? jump->target.instruction : index;
}

int Outline::index_of(const vm::Instruction& instruction) const {
  const auto index = static_cast<int>(vm::first_covered_by(body_, instruction));
  const auto* const jump = (*this)[index].as<ir::Jump>();
  return jump != nullptr && instruction.operation != vm::Operation::Jump ? jump->target.instruction
                                                                         : index;
}

const Loop* Outline::loop_at(int index) const {
  return places_[index].loop >= 0 ? &loops_[places_[index].loop] : nullptr;
}

int Outline::counter_for(int slot) const {
  const auto found = std::ranges::find(counters_, slot, &std::pair<int, int>::first);
  return found != counters_.end() ? found->second : 0;
}

}  // namespace pyassay::jit
