// Traceback objects.
#include "runtime/errors/traceback.hpp"

#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

Result<Ref<Traceback>> create(Thread& thread, Type&, View next, FrameObject& frame, int offset,
                              int line) {
  if (!next.is_none() && !is<Traceback>(next)) {
    return thread.raise(TypeError, "expected traceback object or None, got '{}'", type_name(next));
  }
  return make<Traceback>(try_as<Traceback>(next), frame, offset, line);
}

View get_next(Thread&, Traceback& self) { return self.next.or_none(); }
Status set_next(Thread& thread, Traceback& self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete tb_next attribute");
  if (!value.is_none() && !is<Traceback>(value)) {
    return thread.raise(TypeError, "expected traceback object, got '{}'", type_name(value));
  }
  for (const Traceback* entry = try_as<Traceback>(value); entry != nullptr;
       entry = entry->next.get()) {
    if (entry == &self) return thread.raise(ValueError, "traceback loop detected");
  }
  self.next = try_as<Traceback>(value);
  return {};
}

View get_line(Thread&, Traceback& self) {
  const int line = line_of(self);
  return line < 0 ? None : View::small(line);
}

Ref<List> list_attributes(Thread&, Traceback&) {
  const View names[] = {"tb_frame"_name, "tb_next"_name, "tb_lasti"_name, "tb_lineno"_name};
  return make_list({names, 4});
}

const Member members[] = {
    constructor<&create, "traceback(tb_next, tb_frame, tb_lasti, tb_lineno)">(),
    method<&list_attributes>("__dir__()", "The names of the attributes."),
    attribute<&get_next, &set_next>("tb_next"),
    attribute<&get_line>("tb_lineno"),
    field<&Traceback::frame>("tb_frame"),
    field<&Traceback::offset>("tb_lasti"),
};

}  // namespace

Type Traceback::type{layout_of<Traceback>,
                     "traceback",
                     members,
                     {.doc = "One of the frames that an exception has passed through."}};

void add_traceback(Thread& thread, Frame& frame) {
  // Unwinding has no safe points, and a deep stack's traceback may be what uses the memory up.
  if (std::exchange(thread.memory_exhausted, false)) {
    thread.pending_exception->traceback = nullptr;
    static_cast<void>(thread.raise_no_memory());
  }
  BaseException& exception = *thread.pending_exception;
  exception.traceback =
      make<Traceback>(std::move(exception.traceback), frame_object_of(frame), frame.offset());
}

int line_of(Traceback& entry) {
  if (entry.line == -1) {
    Code& code = *entry.frame->code;
    entry.line = entry.offset < 0 ? code.first_line : code.location_at(entry.offset).line;
  }
  return entry.line;
}

}  // namespace pyassay::runtime
