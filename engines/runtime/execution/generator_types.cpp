// The generator and coroutine types.
// https://docs.python.org/3.12/reference/expressions.html#generator-iterator-methods
#include "runtime/execution/frame_object.hpp"
#include "runtime/execution/resumption.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// What a coroutine's __await__() returns: the coroutine as an iterator.
struct CoroutineWrapper : Object {
  static Type type;
  Ref<Generator> coroutine;
  void trace(Tracer& tracer) { tracer(coroutine); }
};

Generator& driven_by(View self) {
  return is_exactly<CoroutineWrapper>(self) ? *as<CoroutineWrapper>(self).coroutine
                                            : as<Generator>(self);
}

Result<Value> advance_wrapper(Thread& thread, CoroutineWrapper& self) {
  return advance_generator(thread, *self.coroutine);
}

Result<Value> send_value(Thread& thread, View self, View value) {
  bool finished = false;
  const Result<Value> step = send_to(thread, driven_by(self), value, finished);
  return step_for_python(thread, step, finished);
}

Result<Value> throw_exception(Thread& thread, View self, Views exception) {
  TRY(check_thrown(thread, "throw", exception));
  bool finished = false;
  const Result<Value> step = throw_into(thread, driven_by(self), exception, finished);
  return step_for_python(thread, step, finished);
}

Status close(Thread& thread, View self) { return close_generator(thread, driven_by(self)); }

Ref<CoroutineWrapper> await(Thread&, Generator& self) { return make<CoroutineWrapper>(self); }

bool is_running(Thread&, Generator& self) { return self.state == Generator::State::Running; }

std::string describe(Thread&, Generator& self) {
  return fmt::format("<{} object {} at {:#x}>", type_name(self), self.qualified_name,
                     View(self).bits());
}

int64_t size_in_memory(Thread&, Generator& self) {
  return static_cast<int64_t>(self.allocation_size());
}

template <Ref<Str> Generator::* field>
Str& get_name(Thread&, Generator& self) {
  return *(self.*field);
}

template <Ref<Str> Generator::* field>
Status set_name(Thread& thread, Generator& self, View value) {
  if (!is<Str>(value)) {
    return thread.raise(TypeError, "{} must be set to a string object",
                        field == &Generator::name ? "__name__" : "__qualname__");
  }
  self.*field = as<Str>(value);
  return {};
}

const Member resumable_rows[] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::Finalize, &finalize_generator>(),
    method<&size_in_memory>("__sizeof__()", "The size of the object and its frame in bytes."),
    attribute<&get_name<&Generator::name>, &set_name<&Generator::name>>("__name__",
                                                                        "The function's name."),
    attribute<&get_name<&Generator::qualified_name>, &set_name<&Generator::qualified_name>>(
        "__qualname__", "The function's qualified name."),
};

const Member driving_rows[] = {
    method<&send_value>("send(value, /)", "Resume with a value; give the next one yielded."),
    method<&throw_exception>("throw(*args)", "Resume by raising an exception at the pause."),
    method<&close>("close()", "Raise GeneratorExit at the pause, and expect no more values."),
};
const Members driving_members = driving_rows;

const Member generator_members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &advance_generator>(),
    attribute<&generator_delegate>("gi_yieldfrom", "What `yield from` is iterating over, or None."),
    attribute<&is_running>("gi_running"),
    attribute<&generator_frame>("gi_frame"),
    attribute<&is_generator_suspended>("gi_suspended"),
    attribute<&generator_code>("gi_code"),
};

const Member coroutine_members[] = {
    slot<Slot::Await, &await>(),
    attribute<&generator_delegate>("cr_await", "What is being awaited, or None."),
    attribute<&is_running>("cr_running"),
    attribute<&generator_frame>("cr_frame"),
    attribute<&is_generator_suspended>("cr_suspended"),
    attribute<&generator_code>("cr_code"),
    field<&Generator::origin_or_finalizer>("cr_origin"),
};

const Member wrapper_members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &advance_wrapper>(),
};

Type CoroutineWrapper::type{layout_of<CoroutineWrapper>,
                            "coroutine_wrapper",
                            wrapper_members,
                            {.more_members = {&driving_members}}};

}  // namespace

const Members resumable_members = resumable_rows;

Type generator_type{layout_of<Generator>,
                    "generator",
                    generator_members,
                    {.flags = type_flag::weak_referenceable,
                     .more_members = {&resumable_members, &driving_members}}};
Type coroutine_type{layout_of<Generator>,
                    "coroutine",
                    coroutine_members,
                    {.flags = type_flag::weak_referenceable,
                     .more_members = {&resumable_members, &driving_members}}};

Value generator_frame(Thread&, Generator& generator) {
  if (generator.state == Generator::State::Finished) return None;
  if (generator.state == Generator::State::Running) reveal_all_frames();
  return frame_object_of(generator.frame());
}

Code& generator_code(Thread&, Generator& generator) { return *generator.code; }

bool is_generator_suspended(Thread&, Generator& generator) {
  return generator.state == Generator::State::Suspended;
}

}  // namespace pyassay::runtime
