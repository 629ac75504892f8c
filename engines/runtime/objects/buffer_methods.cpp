// __buffer__ and __release_buffer__: the buffer protocol as Python code takes part in it.
#include "runtime/native.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::runtime {
namespace {

// Owns the memoryview that __buffer__ returned, for as long as a consumer reads from it.
struct ExportedView : Object {
  static Type type;
  Value exporter;
  Value view;
  Buffer held = {};
  void trace(Tracer& tracer) { tracer(exporter); }
};

bool releases_by_method(View exporter) {
  return type_of(exporter).slot<Slot::ReleaseBuffer>() == &release_buffer_by_method;
}

void call_release_method(Thread& thread, View exporter, View view) {
  Result<Value> result = call_special(thread, exporter, "__release_buffer__"_name, view);
  if (!result.failed()) {
    result.take();
    return;
  }
  report_unraisable(thread, {}, fmt::format("in __release_buffer__ of {}", type_name(exporter)));
}

// view.obj, or empty if the view has been released.
Result<Value> exporter_of(Thread& thread, View view) {
  const Result<Value> exporter = get_attribute(thread, view, "obj"_name);
  if (exporter.failed() && thread.catch_exception(ValueError)) return Value();
  return exporter;
}

Status release_exported(Thread& thread, ExportedView& self, BufferInfo&) {
  self.held.release();
  const Value exporter = std::move(self.exporter);
  const Value view = std::move(self.view);
  if (!exporter || !releases_by_method(exporter)) return {};
  // A view of the exporter's own native memory reports its release by itself.
  if (TRY(exporter_of(thread, view)) != exporter) call_release_method(thread, exporter, view);
  return {};
}

const Member members[] = {slot<Slot::ReleaseBuffer, &release_exported>()};

Type ExportedView::type{layout_of<ExportedView>, "_buffer_wrapper", members};

}  // namespace

Status get_buffer_by_method(Thread& thread, View self, BufferInfo& info, int flags) {
  const Value view = TRY(call_special(thread, self, "__buffer__"_name, View::small(flags)));
  if (!view || &type_of(view) != &memoryview_type) {
    return thread.raise(TypeError, "__buffer__ returned non-memoryview object");
  }
  Ref<ExportedView> exported = make<ExportedView>(self, view);
  TRY(exported->held.acquire(thread, view, flags));
  info = exported->held.info();
  info.owner = std::move(exported);
  return {};
}

Status release_buffer_by_method(Thread& thread, View self, BufferInfo& info) {
  const Value view = make_memoryview(info.data, info.length, info.is_read_only);
  call_release_method(thread, self, view);
  // If the method has lent the view out, this fails, and the native memory stays held for good.
  TRY(release_memoryview(thread, view));
  const auto release_native = native_base_of(type_of(self)).slot<Slot::ReleaseBuffer>();
  return release_native != nullptr ? release_native(thread, self, info) : Status{};
}

Result<Value> view_native_buffer(Thread& thread, Type& owner, View self, View flags) {
  const int64_t wanted = TRY(to_size(thread, flags, &OverflowError));
  if (wanted != static_cast<int>(wanted)) {
    return thread.raise(OverflowError, "buffer flags out of range");
  }
  BufferInfo info;
  TRY(owner.slot<Slot::GetBuffer>()(thread, self, info, static_cast<int>(wanted)));
  if (!info.owner) info.owner = self;
  return make_memoryview(std::move(info));
}

Status release_native_buffer(Thread& thread, View self, View view) {
  if (&type_of(view) != &memoryview_type) {
    return thread.raise(TypeError, "expected a memoryview object");
  }
  const Value exporter = TRY(exporter_of(thread, view));
  if (!exporter) return thread.raise(ValueError, "memoryview's buffer has already been released");
  if (exporter.is_none()) return {};
  if (exporter != self) {
    return thread.raise(ValueError, "memoryview's buffer does not point to this object");
  }
  return release_memoryview(thread, view);
}

}  // namespace pyassay::runtime
