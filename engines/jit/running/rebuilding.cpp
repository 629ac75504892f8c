// Reading an exit's tables.
#include "jit/running/rebuilding.hpp"

#include "jit/machine/thunks.hpp"
#include "jit/tiering/body.hpp"
#include "runtime/core/quiet.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/numbers/int.hpp"

namespace pyassay::jit {
namespace {

class Reader {
 public:
  Reader(const Unit& unit, const ExitRecord& exit, const SavedRegisters* registers,
         const uint64_t* stack)
      : unit_(unit),
        snapshot_(unit.snapshots[exit.snapshot]),
        in_registers_(unit[exit.registers]),
        registers_(registers),
        stack_(stack) {}

  uint64_t bits_of(uint16_t number) const {
    const ValueRecord& record = unit_.values[number];
    if (record.kind == ValueRecord::Kind::Constant) return record.detail;
    for (size_t i = 0; i < in_registers_.size(); i += 2) {
      if (in_registers_[i] == number) return (*registers_)[in_registers_[i + 1]];
    }
    return stack_[record.detail / sizeof(uint64_t)];
  }

  Value value_of(uint16_t number) {
    const ValueRecord& record = unit_.values[number];
    const bool is_virtual = record.kind == ValueRecord::Kind::Virtual;
    if (!is_virtual && record.form == Form::Tagged) return View::from_bits(bits_of(number));
    // What is made here is made once, so that it has one identity.
    for (const auto& [known, value] : made_) {
      if (known == number) return value;
    }
    Value value = is_virtual ? make_virtual(number) : box(record.form, bits_of(number));
    if (value.is_object()) made_.emplace_back(number, value);
    return value;
  }

 private:
  static Value box(Form form, uint64_t bits) {
    if (form == Form::Truth) return boolean(bits != 0);
    return form == Form::Int ? make_int(static_cast<int64_t>(bits))
                             : make_float(std::bit_cast<double>(bits));
  }

  const Blueprint& blueprint_of(uint16_t number) const {
    return *std::bit_cast<const Blueprint*>(unit_.values[number].detail);
  }

  Value make_virtual(uint16_t number) {
    const uint16_t* entry = unit_[snapshot_.objects].data();
    while (*entry != number) entry += 1 + blueprint_of(*entry).fields.size();
    const uint16_t* const fields = entry + 1;
    const Blueprint& blueprint = blueprint_of(number);
    switch (blueprint.kind) {
      case Blueprint::Kind::Method: return type_of(value_of(fields[0])).lookup(*blueprint.name);
      case Blueprint::Kind::UnsignedInt: return make_unsigned_int(bits_of(fields[0]));
      case Blueprint::Kind::WideInt: return compute(blueprint.op, fields[0], fields[1]);
      case Blueprint::Kind::Object: break;
    }
    char* const start =
        static_cast<char*>(allocate(blueprint.prefix + blueprint.size)) + blueprint.prefix;
    for (size_t i = 0; i < blueprint.fields.size(); ++i)
      fill(start, blueprint.fields[i], fields[i]);
    Object* const object = new (start) Object{1, 0, blueprint.type};
    if (blueprint.type->has(type_flag::heap)) retain(blueprint.type);
    if (blueprint.is_tracked()) track(object);
    return Value::adopt(*object);
  }

  void fill(char* object, const Field& field, uint16_t number) {
    if (field.offset == Blueprint::unstored) return;
    const uint64_t bits =
        field.form == Form::Tagged ? value_of(number).leak().bits() : bits_of(number);
    const bool is_byte = field.width == Width::Unsigned8;
    std::memcpy(object + field.offset, &bits, is_byte ? 1 : sizeof bits);
  }

  Value compute(BinaryOperator op, uint16_t left, uint16_t right) {
    Thread& thread = current_thread();
    Ref<BaseException> pending = thread.take_exception();
    Result<Value> result = binary_operation(thread, op, value_of(left), value_of(right));
    thread.pending_exception = std::move(pending);
    if (!result.failed()) return result.take();
    // The thread raises MemoryError at its next safe point.
    thread.memory_exhausted = true;
    thread.attention = 1;
    return View::small(0);
  }

  const Unit& unit_;
  const SnapshotRecord& snapshot_;
  std::span<const uint16_t> in_registers_;
  const SavedRegisters* registers_;
  const uint64_t* stack_;
  std::vector<std::pair<uint16_t, Value>> made_;
};

// It cannot go on the frame stack, which may have newer frames on top.
Frame& make_loose_frame(Value function, Code& code) {
  Dict* const globals = as<Function>(function).globals.get();
  return *new (allocate(frame_size(code))) Frame{
      nullptr, as_ref<Function>(std::move(function)), &code, globals, nullptr, nullptr, {}, {}};
}

// Gives the values that follow this frame's.
const uint16_t* rebuild_frame(const Unit& unit, Reader& reader, const Position& position,
                              const uint16_t* values, Frame& host, Rebuilt& rebuilt) {
  if (position.caller != nullptr)
    values = rebuild_frame(unit, reader, *position.caller, values, host, rebuilt);
  Code& code = position.body->code;
  const bool is_host = position.caller == nullptr && rebuilt.has_host;
  Frame& frame = is_host                 ? host
                 : position.is_generator ? as<Generator>(reader.value_of(*values)).frame()
                                         : make_loose_frame(reader.value_of(*values), code);
  ++values;
  if (!is_host) {
    frame.previous = rebuilt.frames.empty() ? &host : rebuilt.frames.back().frame;
    vm::set_continuation(frame, vm::Continuation::Native);
  }
  frame.position = position.body->profile->outline.start_of(position.index);
  for (int slot = 0; slot < code.slot_count; ++slot, ++values) {
    if (unit.values[*values].kind != ValueRecord::Kind::Resident)
      frame.slots()[slot].initialize(reader.value_of(*values));
  }
  RebuiltFrame& record = rebuilt.frames.emplace_back(&frame, position);
  for (int i = 0; i < position.held_count; ++i) record.held.push_back(reader.value_of(*values++));
  return values;
}

}  // namespace

Rebuilt rebuild(const Unit& unit, const ExitRecord& exit, const SavedRegisters* registers,
                uint64_t* stack, Frame& host) {
  uint64_t* const return_address = stack + unit.frame_size / sizeof(uint64_t);
  Rebuilt rebuilt{{}, {}, *return_address == thunks().after_entering, unit.frame_size};
  const Quiet quiet;
  Reader reader(unit, exit, registers, stack);
  const SnapshotRecord& snapshot = unit.snapshots[exit.snapshot];
  const uint16_t* const values = unit[snapshot.values].data();
  if (snapshot.position != nullptr) {
    rebuild_frame(unit, reader, *snapshot.position, values, host, rebuilt);
  } else {
    rebuilt.result = reader.value_of(*values);
  }
  for (const uint16_t number : unit[exit.owned]) release(View::from_bits(reader.bits_of(number)));
  if (!rebuilt.has_host) host.continuation = return_address + 1;
  return rebuilt;
}

}  // namespace pyassay::jit
