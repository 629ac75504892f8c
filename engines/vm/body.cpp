// Running a lowered code object, and telling where its frames are.
#include "vm/body.hpp"

#include "vm/interpreter.hpp"

namespace pyassay::vm {
namespace {

LoweredBody*& newest_body() {
  return interpreter.state.once([]() -> LoweredBody* { return nullptr; });
}

template <class T>
std::span<T> copy_to(void* place, std::span<T> items) {
  return {static_cast<T*>(std::memcpy(place, items.data(), items.size_bytes())), items.size()};
}

}  // namespace

LoweredBody::LoweredBody(const Code& code, Draft draft)
    : stream(draft.stream),
      origins(draft.origins),
      stack_size(draft.stack_size),
      code_(code),
      next_(newest_body()) {
  handlers = std::move(draft.handlers);
  temporary_count = draft.temporary_count;
  stream = copy_to(allocate(stream.size_bytes() + origins.size_bytes()), stream);
  origins = copy_to(stream.data() + stream.size(), origins);
  entry = &stream[draft.first_instruction];
  link();
  if (next_ != nullptr) next_->previous_ = this;
  newest_body() = this;
}

LoweredBody::~LoweredBody() {
  deallocate(stream.data());
  (previous_ != nullptr ? previous_->next_ : newest_body()) = next_;
  if (next_ != nullptr) next_->previous_ = previous_;
}

void LoweredBody::link() {
  for (size_t unit = static_cast<const Instruction*>(entry) - stream.data(); unit < stream.size();
       unit += stream[unit].units) {
    stream[unit].handler = handler_for(stream[unit]);
  }
}

void LoweredBody::relink_all() {
  for (LoweredBody* body = newest_body(); body != nullptr; body = body->next_) body->link();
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
  if (at.operation != Operation::YieldFrom) return {};
  return frame.slots()[at.b.slot()];
}

bool LoweredBody::is_guarded(const Frame& frame) const {
  const Instruction& at = *position_of(frame);
  return (at.operation == Operation::Yield || at.operation == Operation::YieldFrom) &&
         at.is_guarded;
}

int LoweredBody::offset(const Frame& frame) const {
  return 2 * static_cast<int>(origins[position_of(frame) - stream.data()].offset);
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
