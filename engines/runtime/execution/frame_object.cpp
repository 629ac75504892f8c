// Frame objects. https://docs.python.org/3.12/reference/datamodel.html#frame-objects
#include "runtime/execution/frame_object.hpp"

#include <span>

#include "runtime/core/member_appearance.hpp"
#include "runtime/execution/resumption.hpp"
#include "runtime/monitoring/hooks.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// Brings the mapping in `locals` up to date with the variables, and returns what locals() shows.
Result<Value> gather_locals(Thread& thread, const Code& code, Views variables,
                            Ref<Object>& locals) {
  if (!locals) locals = make_dict();
  const Value mapping = locals;
  const bool is_function = (code.flags & code_flag::optimized) != 0;
  Ref<Dict> hidden;
  for (int i = 0; i < variables.size(); ++i) {
    const uint8_t kind = (*code.variable_kinds)[i];
    // The variables of an enclosing function must not become attributes of a class.
    if ((kind & variable_kind::free) != 0 && !is_function) continue;
    Value value = variables[i];
    if ((kind & (variable_kind::cell | variable_kind::free)) != 0 && is<Cell>(value)) {
      value = as<Cell>(value).value;
    }
    Str& name = code.variable_name(i);
    if ((kind & variable_kind::hidden) != 0) {
      if (value && !hidden) hidden = make_dict();
      if (value) hidden->set(name, value);
    } else if (value) {
      TRY(set_item(thread, mapping, name, value));
    } else if (is_exactly<Dict>(mapping)) {
      as<Dict>(mapping).remove(name);
    } else if (delete_item(thread, mapping, name).failed() && !thread.catch_exception(KeyError)) {
      return Failure{};
    }
  }
  if (!hidden) return mapping;
  Ref<Dict> both = make_dict();
  TRY(both->merge(thread, mapping));
  TRY(both->merge(thread, hidden));
  return both;
}

// Copies the variables, since storing them may run code that finishes or clears the frame.
Result<Value> gather_safely(Thread& thread, FrameObject& self) {
  self.reveal();
  const Value* first = self.live != nullptr ? self.live->slots() : self.kept_variables();
  const std::vector<Value> variables(
      first, first + (self.live != nullptr ? self.code->variable_count : self.kept_count));
  Ref<Object>& place = self.live != nullptr ? self.live->locals : self.last_locals;
  if (!place) place = make_dict();
  Ref<Object> locals = place;
  return gather_locals(thread, *self.code, variables, locals);
}

void take_over(FrameObject& object, Frame& frame) {
  object.last_offset = frame.offset();
  object.last_locals = std::move(frame.locals);
  object.kept_count = frame.code->variable_count;
  for (int i = 0; i < object.kept_count; ++i) {
    object.kept_variables()[i].initialize(std::move(frame.slots()[i]));
  }
  if (frame.previous == nullptr) return;
  // The frame has just left the chain, so a hidden caller is at the top of it.
  Frame& caller =
      frame.previous->is_hidden() ? *innermost_frame(current_thread()) : *frame.previous;
  object.caller = frame_object_of(caller);
}

// The compiler has left out checks on variables that it knows to be bound, so none can be unbound.
Status assign_from(Thread& thread, View mapping, Frame& frame, int index) {
  const Code& code = *frame.code;
  const uint8_t kind = (*code.variable_kinds)[index];
  const bool is_outer =
      (kind & variable_kind::free) != 0 && (code.flags & code_flag::optimized) == 0;
  if (is_outer || (kind & variable_kind::hidden) != 0) return {};
  Str& name = code.variable_name(index);
  Value value = TRY(get_optional_item(thread, mapping, name));
  Value& variable = frame.slots()[index];
  if ((kind & (variable_kind::cell | variable_kind::free)) != 0 && is<Cell>(variable)) {
    as<Cell>(variable).value = std::move(value);
  } else if (value) {
    variable = std::move(value);
  } else if (variable) {
    variable = None;
    return warn(thread, RuntimeWarning, fmt::format("assigning None to unbound local '{}'", name),
                0);
  }
  return {};
}

Status clear(Thread& thread, FrameObject& self) {
  if (self.live == nullptr) {
    for (int i = 0; i < self.kept_count; ++i) self.kept_variables()[i].reset();
    self.trace_function.reset();
    return {};
  }
  reveal_all_frames();
  // Only a generator's frame can be alive without being on the chain.
  for (const Frame* frame = thread.frame; frame != nullptr; frame = frame->previous) {
    if (frame == self.live) return thread.raise(RuntimeError, "cannot clear an executing frame");
  }
  const Ref<Generator> generator = Generator::of(*self.live);
  if (finalize_generator(thread, *generator).failed()) report_unraisable(thread, generator);
  return {};
}

Value get_caller(Thread&, FrameObject& self) { return self.back().or_none(); }
Result<Value> get_locals(Thread& thread, FrameObject& self) {
  self.has_lent_locals = true;
  return self.locals(thread);
}
Dict& get_globals(Thread&, FrameObject& self) { return self.globals(); }
Dict& get_builtins(Thread&, FrameObject& self) { return *self.function->builtins; }
Code& get_code(Thread&, FrameObject& self) { return *self.code; }
int get_offset(Thread&, FrameObject& self) { return self.offset(); }

View get_line(Thread&, FrameObject& self) {
  const int line = self.line();
  return line < 0 ? None : View::small(line);
}

Status set_line(Thread& thread, FrameObject&, View line) {
  if (!line) return thread.raise(AttributeError, "cannot delete attribute");
  if (!is_exact_int(line)) return thread.raise(ValueError, "lineno must be an integer");
  if (monitoring::is_in_callback(thread))
    return thread.raise(ValueError, "pyassay's engines cannot jump to another line");
  return thread.raise(ValueError, "f_lineno can only be set in a trace function");
}

template <bool FrameObject::* flag>
bool get_flag(Thread&, FrameObject& self) {
  return self.*flag;
}

template <bool FrameObject::* flag>
Status set_flag(Thread& thread, FrameObject& self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete numeric/char attribute");
  if (!value.is_bool()) return thread.raise(TypeError, "attribute value type must be bool");
  self.*flag = value == True;
  return {};
}

Status set_opcode_tracing(Thread& thread, FrameObject& self, View value) {
  TRY(set_flag<&FrameObject::traces_opcodes>(thread, self, value));
  if (self.traces_opcodes) monitoring::trace_instructions();
  return {};
}

Result<std::string> describe(Thread& thread, FrameObject& self) {
  return fmt::format("<frame at {:#x}, file {}, line {}, code {}>", View(self).bits(),
                     TRY(repr(thread, self.code->filename)), self.line(), self.code->name);
}

const Member members[] = {
    slot<Slot::Repr, &describe>(),
    method<&clear>("clear()", "Drop the variables of a frame that is not running."),
    attribute<&get_caller>("f_back"),
    attribute<&get_locals>("f_locals"),
    attribute<&get_line, &set_line>("f_lineno"),
    attribute<&get_offset>("f_lasti"),
    attribute<&get_globals>("f_globals"),
    attribute<&get_builtins>("f_builtins"),
    attribute<&get_code>("f_code"),
    shown_as_attribute(writable_field<&FrameObject::trace_function>("f_trace")),
    shown_as_field(
        attribute<&get_flag<&FrameObject::traces_lines>, &set_flag<&FrameObject::traces_lines>>(
            "f_trace_lines")),
    attribute<&get_flag<&FrameObject::traces_opcodes>, &set_opcode_tracing>("f_trace_opcodes"),
};

}  // namespace

Type FrameObject::type{layout_of<FrameObject>, "frame", members};

FrameObject::FrameObject(Frame& frame) : live(&frame), function(frame.function), code(frame.code) {}

FrameObject::~FrameObject() {
  for (int i = 0; i < kept_count; ++i) release(kept_variables()[i]);
}

void FrameObject::trace(Tracer& tracer) {
  tracer(function, caller, last_locals, trace_function);
  tracer.each(kept_variables(), kept_count);
}

int FrameObject::line() const {
  if (traced_line >= 0) return traced_line;
  reveal();
  return live != nullptr ? live->line() : code->location_at(last_offset).line;
}

Ref<FrameObject> FrameObject::back() const {
  if (live == nullptr) return caller;
  return live->previous != nullptr ? frame_object_of(*caller_of(*live)) : nullptr;
}

Result<Value> FrameObject::locals(Thread& thread) { return gather_safely(thread, *this); }

void FrameObject::take_locals_back(Thread& thread) {
  has_lent_locals = false;
  if (!live->locals) return;
  const Value mapping = live->locals;
  Ref<BaseException> pending = thread.take_exception();
  for (int i = 0; i < code->variable_count; ++i) {
    if (assign_from(thread, mapping, *live, i).failed()) report_unraisable(thread, *this);
  }
  thread.pending_exception = std::move(pending);
}

Ref<FrameObject> frame_object_of(Frame& frame) {
  if (!frame.object) {
    void* const block = allocate(sizeof(FrameObject) + frame.code->variable_count * sizeof(Value));
    frame.object = construct_in<FrameObject>(block, FrameObject::type, false, frame);
  }
  return frame.object;
}

void frame_has_moved(Frame& frame) {
  if (frame.object) frame.object->live = &frame;
}

Result<Value> frame_locals(Thread& thread, Frame& frame) {
  return gather_locals(thread, *frame.code, {frame.slots(), frame.code->variable_count},
                       frame.locals);
}

void release_frame(Frame& frame) {
  const int slot_count = frame.code->slot_count;
  if (const Ref<FrameObject> object = std::move(frame.object)) {
    if (object->references > 1) take_over(*object, frame);
    object->live = nullptr;
  }
#pragma GCC unroll 2
  for (Value& slot : std::span(frame.slots(), slot_count)) slot.reset();
  frame.locals = nullptr;
  frame.function = nullptr;
}

}  // namespace pyassay::runtime
