// PickleBuffer, which marks memory that protocol 5 may send out of band.
// https://docs.python.org/3.12/library/pickle.html#pickle.PickleBuffer
#include "runtime/protocols/buffer.hpp"
#include "modules/pickle/pickle.hpp"

namespace pyassay::modules::pickle {
namespace {

struct PickleBuffer : Object {
  static constexpr Type& type = buffer_type;
  // Both are empty after release().
  Value exporter;
  // A memoryview, which keeps the exporter's memory in place.
  Value hold;
  void trace(Tracer& tracer) { tracer(exporter, hold); }
};

Result<Value> create(Thread& thread, Type&, View given) {
  // Never another PickleBuffer, which could be released first, or be the head of a long chain.
  const PickleBuffer* const wrapper = try_as<PickleBuffer>(given);
  const Value exporter = wrapper != nullptr && wrapper->exporter ? wrapper->exporter : Value(given);
  Buffer probe;
  TRY(probe.acquire(thread, exporter, buffer_flag::full_read_only));
  Value hold = TRY(make_memoryview(thread, exporter));
  return make<PickleBuffer>(exporter, std::move(hold));
}

Status get_buffer(Thread& thread, PickleBuffer& self, BufferInfo& info, int flags) {
  if (!self.exporter) {
    return thread.raise(ValueError, "operation forbidden on released PickleBuffer object");
  }
  Buffer buffer;
  TRY(buffer.acquire(thread, Value(self.exporter), flags));
  info = std::exchange(buffer.info(), {});
  return {};
}

Result<Value> raw(Thread& thread, PickleBuffer& self) {
  Buffer buffer;
  TRY(buffer.acquire(thread, self, buffer_flag::full_read_only));
  if (!buffer.info().is_contiguous('A')) {
    return thread.raise(BufferError, "cannot extract raw buffer from non-contiguous buffer");
  }
  BufferInfo bytes = std::exchange(buffer.info(), {});
  bytes.dimensions = 1;
  bytes.item_size = 1;
  bytes.format = "B";
  bytes.shape = bytes.strides = nullptr;
  return make_memoryview(std::move(bytes));
}

void let_go(Thread&, PickleBuffer& self) {
  self.exporter.reset();
  self.hold.reset();
}

const Member members[] = {
    constructor<&create, "PickleBuffer(buffer, /)">(),
    slot<Slot::GetBuffer, &get_buffer>(),
    method<&raw>("raw()", "A memoryview of the memory as plain bytes."),
    method<&let_go>("release()", "Let go of the underlying buffer."),
};

}  // namespace

Type buffer_type{
    layout_of<PickleBuffer>,
    "pickle.PickleBuffer",
    members,
    {.flags = type_flag::weak_referenceable, .doc = "A buffer that may be pickled out of band."}};

}  // namespace pyassay::modules::pickle
