// Running a lowered code object, and telling where its frames are.
#include "vm/body.hpp"

#include "vm/interpreter.hpp"

namespace pyassay::vm {
namespace {

bool is_delegating(const Instruction& at) {
  return at.operation == Operation::YieldFrom || at.operation == Operation::ObservedYieldFrom;
}

template <class T>
std::span<T> copy_to(void* place, std::span<T> items) {
  return {static_cast<T*>(std::memcpy(place, items.data(), items.size_bytes())), items.size()};
}

}  // namespace

LoweredBody::LoweredBody(const Code& code, Draft draft)
    : stream(draft.stream), origins(draft.origins), stack_size(draft.stack_size), code_(code) {
  handlers = std::move(draft.handlers);
  temporary_count = draft.temporary_count;
  stream = copy_to(allocate(stream.size_bytes() + origins.size_bytes()), stream);
  origins = copy_to(stream.data() + stream.size(), origins);
  entry = &stream[draft.first_instruction];
  link();
}

LoweredBody::~LoweredBody() { deallocate(stream.data()); }

void LoweredBody::link(Instruction& instruction) {
  instruction.handler = handler_for(instruction);
  if (!holds(&instruction)) return;
  if (Origin& origin = origin_of(&instruction); origin.detoured_handler != 0) {
    origin.detoured_handler = handler_number_of(instruction);
    if (active_counts() == nullptr) instruction.handler = detouring_handler();
  }
  if (is_diverted_) instruction.handler = diverting_handler();
}

void LoweredBody::set_detour(Instruction& instruction, bool has_one) {
  origin_of(&instruction).detoured_handler = has_one ? 1 : 0;
  link(instruction);
}

void LoweredBody::link() {
  for_each_instruction([this](Instruction& instruction) { link(instruction); });
}

void LoweredBody::relink_all() {
  for (Body* body = newest(); body != nullptr; body = body->older())
    static_cast<LoweredBody*>(body)->link();
}

void LoweredBody::start_observing() {
  if (!is_observed_form && !std::exchange(is_diverted_, true)) link();
}

void LoweredBody::stop_observing() {
  if (std::exchange(is_diverted_, false)) link();
}

Result<Value> LoweredBody::run(Thread& thread, Frame& frame) {
  TRY(thread.safe_point());
  return interpret(&thread, {&frame, position_of(frame)}, false);
}

Result<Value> LoweredBody::resume(Thread& thread, Frame& frame, View sent) {
  set_continuation(frame, Continuation::Native);
  Site site{&frame, position_of(frame)};
  if (!sent) return interpret(&thread, site, true);
  site.store_or_discard_result(sent);
  ++site.ip;
  return interpret(&thread, site, false);
}

View LoweredBody::delegate(const Frame& frame) const {
  const Instruction& at = *position_of(frame);
  if (!is_delegating(at)) return {};
  return frame.slots()[at.b.slot()];
}

bool LoweredBody::is_guarded(const Frame& frame) const {
  const Instruction& at = *position_of(frame);
  return (at.operation == Operation::Yield || is_delegating(at)) && at.is_guarded;
}

int LoweredBody::offset(const Frame& frame) const {
  return 2 * static_cast<int>(of(frame).origin_of(position_of(frame)).offset);
}

Ref<Bytes> LoweredBody::adaptive_bytecode() const {
  std::string bytecode(code_.bytecode->view());
  for (const Origin& origin : origins) {
    if (origin.shown_opcode != 0) {
      bytecode[size_t{2} * origin.offset] = static_cast<char>(origin.shown_opcode);
    }
  }
  return make_bytes(bytecode);
}

}  // namespace pyassay::vm
