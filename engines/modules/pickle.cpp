// _pickle: PickleBuffer, which protocol 5 needs. Its other names are the library's own, in Python.
// https://docs.python.org/3.12/library/pickle.html#pickle.PickleBuffer
#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules {
namespace {

struct PickleBuffer : Object {
  static Type type;
  // Both are empty after release().
  Value exporter;
  // A memoryview, which keeps the exporter's memory in place.
  Value hold;
  void trace(Tracer& tracer) { tracer(exporter, hold); }
};

Result<Value> create(Thread& thread, Type&, View exporter) {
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

Type PickleBuffer::type{
    layout_of<PickleBuffer>,
    "pickle.PickleBuffer",
    members,
    {.flags = type_flag::weak_referenceable, .doc = "A buffer that may be pickled out of band."}};

// `pickle` defines each of these before it asks this module for them.
Result<Value> from_library(Thread& thread, Str& name) {
  for (const char* const shared : {"PickleError", "PicklingError", "UnpicklingError"}) {
    if (name.equals(shared)) return import_attribute(thread, "pickle", name);
  }
  for (const char* const hidden : {"Pickler", "Unpickler", "dump", "dumps", "load", "loads"}) {
    if (name.equals(hidden)) {
      return import_attribute(thread, "pickle", intern(fmt::format("_{}", name)));
    }
  }
  return thread.raise(AttributeError, "module '_pickle' has no attribute '{}'", name);
}

const Member functions[] = {
    function<&from_library>("__getattr__(name, /)", "Fetch one of pickle's classes or functions."),
};

Status populate(Thread&, Module& module) {
  module.add(PickleBuffer::type);
  return {};
}

}  // namespace

extern const NativeModule pickle_module{"_pickle", "The native part of pickle.", functions,
                                        &populate};

}  // namespace pyassay::modules
