// The events between two bytecode instructions, and the moves between forms that happen there.
#include <algorithm>

#include "runtime/native.hpp"
#include "vm/observing/observed_form.hpp"
#include "vm/observing/observing.hpp"

namespace pyassay::vm {
namespace {

using compiler::Opcode;
using monitoring::Event;
using monitoring::is_watched;
using monitoring::report;
using monitoring::set_of;

int offset_of(uint32_t unit) { return 2 * static_cast<int>(unit); }

View read(const Frame& frame, ir::Input entry) {
  return entry.is_register() ? View(frame.slots()[entry.index]) : ir::value_of(*frame.code, entry);
}

Status report_departure(Thread& thread, Frame& frame, const ObservedStep& from,
                        const ObservedStep& to) {
  const Event event = from.departure == set_of(Event::Jump) ? Event::Jump : Event::Branch;
  if (!is_watched(frame, event)) return {};
  const View destination = View::small(offset_of(to.source.start));
  const bool repeats_line = &to <= &from && to.line == from.line;
  return report(
      thread, frame,
      {event, offset_of(from.source.offset), {&destination, 1}, repeats_line ? to.line : -1});
}

Status report_step(Thread& thread, Frame& frame, const ObservedForm& form,
                   const ObservedStep& step) {
  const ObservedStep& previous =
      form.step_at(LoweredBody::of(frame).origin_of(position_of(frame)).offset);
  frame.position = step.observe;
  const auto has = [&](Event event) {
    return (step.events & set_of(event)) != 0 && is_watched(frame, event);
  };
  const FlowInstruction& source = step.source;
  if ((previous.departure & step.events) != 0) TRY(report_departure(thread, frame, previous, step));
  if (has(Event::Line) && (previous.line != step.line || previous.source.opcode == Opcode::Resume))
    TRY(report(thread, frame, {Event::Line, offset_of(source.start), {}, step.line}));
  // Each EXTENDED_ARG counts as an instruction.
  for (uint32_t unit = source.start; unit <= source.offset && has(Event::Instruction); ++unit)
    TRY(report(thread, frame, {Event::Instruction, offset_of(unit)}));
  if (has(Event::Start)) return report(thread, frame, Event::Start);
  if (has(Event::Resume)) return report(thread, frame, Event::Resume);
  if (!has(Event::Return) && !has(Event::Yield)) return {};
  const Value result = source.opcode == Opcode::ReturnConst
                           ? View((*frame.code->constants)[source.operand])
                           : read(frame, step.state.stack.back());
  return report(thread, frame, has(Event::Return) ? Event::Return : Event::Yield, result);
}

// The steps whose events are due before the IR's instruction `next`, in order. The frame has
// either jumped there, or gone straight on from the instruction `previous`.
std::vector<const ObservedStep*> steps_due(const ObservedForm& form, int next,
                                           std::optional<int> previous) {
  std::vector<const ObservedStep*> due;
  auto step = std::ranges::upper_bound(form.steps, next, {},
                                       [](const ObservedStep& each) { return each.state.next; });
  while (step != form.steps.begin()) {
    if ((--step)->observe == nullptr) continue;
    const bool was_fused =
        previous && step->state.next > *previous && !compiler::is_jump(step->source.opcode);
    if (step->state.next != next && !was_fused) break;
    due.push_back(&*step);
    if (!previous && step->source.starts_block) break;
  }
  std::ranges::reverse(due);
  return due;
}

}  // namespace

Instruction* divert(Thread& thread, Site site) {
  Frame& frame = *site.frame;
  LoweredBody& body = LoweredBody::of(frame);
  if (!is_watched(frame)) body.stop_observing();
  if (!is_watched(frame) || monitoring::is_in_callback(thread)) return site.ip;
  if (!body.observed) {
    Result<std::shared_ptr<ObservedForm>> made = make_observed_form(thread, *frame.code, body);
    if (made.failed()) return nullptr;
    body.observed = made.take();
    body.observed_body = body.observed->body.get();
  }
  const ObservedForm& form = *body.observed;
  const Instruction* const last = position_of(frame);
  if (site.ip == body.entry && last == body.entry) return form.body->first_instruction();

  const auto next = static_cast<int>(first_covered_by(body, *site.ip));
  std::optional<int> previous;
  if (last + last->units == site.ip) previous = static_cast<int>(body.origin_of(last).instruction);
  for (const ObservedStep* step : steps_due(form, next, previous)) {
    if (step->state.next == next) return step->observe;
    // Fusion has done its work already, such as storing the result of a call.
    if (report_step(thread, frame, form, *step).failed()) return nullptr;
  }
  return form.observed_starts[next];
}

Instruction* observe(Thread& thread, Site site) {
  Frame& frame = *site.frame;
  const ObservedForm& form = *LoweredBody::of(frame).observed;
  const ObservedStep& step = form.steps[site.ip->step];
  if (is_watched(frame))
    return report_step(thread, frame, form, step).failed() ? nullptr : site.ip + 1;
  site.save_position();
  Instruction* const plain = form.plain_starts[step.state.next];
  // A frame that came back at its entry would be taken for a new one.
  return plain != nullptr && plain != frame.code->entry ? plain : site.ip + 1;
}

std::vector<View> LoweredBody::operand_stack(const Frame& frame) const {
  std::vector<View> stack;
  const Instruction& at = *position_of(frame);
  if (at.operation != Operation::Observe) return stack;
  for (const ir::Input entry : observed->steps[at.step].state.stack)
    stack.push_back(read(frame, entry));
  return stack;
}

Instruction* LoweredBody::observed_instruction_at(uint64_t offset) const {
  if (!observed || offset >= observed->step_by_offset.size()) return nullptr;
  return observed->step_at(static_cast<uint32_t>(offset)).observe;
}

}  // namespace pyassay::vm
