// Asynchronous generators, and the awaitables that their methods return.
// https://docs.python.org/3.12/reference/expressions.html#asynchronous-generator-iterator-methods
#include "runtime/execution/coroutine_settings.hpp"
#include "runtime/execution/resumption.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::runtime {
namespace {

struct YieldedValue : Object {
  static Type type;
  Value value;
  void trace(Tracer& tracer) { tracer(value); }
};
Type YieldedValue::type{layout_of<YieldedValue>, "async_generator_wrapped_value", {}};

// One call of asend(), athrow() or aclose(). It passes the generator's awaits up, and finishes when
// the generator yields.
struct Request : Object {
  enum class Kind : uint8_t { Send, Throw, Close };
  enum class Stage : uint8_t { Fresh, Started, Done };

  Ref<Generator> generator;
  Kind kind;
  // The value to send, or the tuple of athrow()'s arguments.
  Value payload;
  Stage stage = Stage::Fresh;
  void trace(Tracer& tracer) { tracer(generator, payload); }
};
using Kind = Request::Kind;
using Stage = Request::Stage;

extern Type send_request_type, throw_request_type;

Status check_usable(Thread& thread, Request& request) {
  if (request.stage == Stage::Done) {
    return thread.raise(RuntimeError, "cannot reuse already awaited {}",
                        request.kind == Kind::Send ? "__anext__()/asend()" : "aclose()/athrow()");
  }
  if (request.stage == Stage::Fresh && request.generator->is_running_async) {
    constexpr const char* prefixes[] = {"anext(): ", "athrow(): ", "aclose(): "};
    request.stage = Stage::Done;
    return thread.raise(RuntimeError, "{}asynchronous generator is already running",
                        prefixes[static_cast<int>(request.kind)]);
  }
  return {};
}

void start(Request& request) {
  request.stage = Stage::Started;
  request.generator->is_running_async = true;
}

// Turns a step of the generator into a step of the request; `finished` changes meaning with it.
Result<Value> interpret(Thread& thread, Request& request, Result<Value> step, bool& finished) {
  if (!step.failed() && !finished && !is_exactly<YieldedValue>(step.peek())) return step;
  Generator& generator = *request.generator;
  generator.is_running_async = false;
  request.stage = Stage::Done;
  if (!step.failed() && !finished) {
    const Value yielded = step.take();
    if (request.kind == Kind::Close) {
      return thread.raise(RuntimeError, "async generator ignored GeneratorExit");
    }
    finished = true;
    return as<YieldedValue>(yielded).value;
  }
  if (step.failed() && !thread.pending_is(StopAsyncIteration) &&
      !thread.pending_is(GeneratorExit)) {
    return step;
  }
  generator.is_closed = true;
  if (request.kind != Kind::Close) {
    return step.failed() ? Failure{} : thread.raise_with(StopAsyncIteration);
  }
  thread.take_exception();
  finished = true;
  return None;
}

Result<Value> begin_throwing(Thread& thread, Request& request, View value, bool& finished) {
  Generator& generator = *request.generator;
  if (generator.is_closed) {
    request.stage = Stage::Done;
    return thread.raise_with(StopAsyncIteration);
  }
  if (!value.is_none()) {
    return thread.raise(RuntimeError, "can't send non-None value to a just-started coroutine");
  }
  start(request);
  const View exit = GeneratorExit;
  if (request.kind == Kind::Close) generator.is_closed = true;
  const Views exception =
      request.kind == Kind::Close ? Views(&exit, 1) : as<Tuple>(request.payload);
  const Result<Value> step = throw_into(thread, generator, exception, finished, false);
  return interpret(thread, request, step, finished);
}

Result<Value> step_request(Thread& thread, Request& request, View value, bool& finished) {
  Generator& generator = *request.generator;
  if (request.kind != Kind::Send && request.stage != Stage::Done &&
      generator.state == Generator::State::Finished) {
    request.stage = Stage::Done;
    finished = true;
    return None;
  }
  TRY(check_usable(thread, request));
  if (request.stage == Stage::Fresh) {
    if (request.kind != Kind::Send) return begin_throwing(thread, request, value, finished);
    if (value.is_none()) value = request.payload;
  }
  start(request);
  const Result<Value> step = send_to(thread, generator, value, finished);
  return interpret(thread, request, step, finished);
}

Result<Value> send_value(Thread& thread, Request& self, View value) {
  bool finished = false;
  const Result<Value> step = step_request(thread, self, value, finished);
  return step_for_python(thread, step, finished);
}

Result<Value> advance(Thread& thread, Request& self) { return send_value(thread, self, None); }

Result<Value> throw_exception(Thread& thread, Request& self, Views exception) {
  TRY(check_thrown(thread, "throw", exception));
  TRY(check_usable(thread, self));
  start(self);
  bool finished = false;
  Result<Value> step = throw_into(thread, *self.generator, exception, finished);
  step = interpret(thread, self, step, finished);
  return step_for_python(thread, step, finished);
}

void abandon(Thread&, Request& self) { self.stage = Stage::Done; }

const Member request_members[] = {
    slot<Slot::Await, &return_self>(),
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &advance>(),
    method<&send_value>("send(value, /)", "Resume the generator's await with a value."),
    method<&throw_exception>("throw(*args)", "Raise an exception where the generator is paused."),
    method<&abandon>("close()", "Give up on this step."),
};

Type send_request_type{layout_of<Request>, "async_generator_asend", request_members};
Type throw_request_type{layout_of<Request>, "async_generator_athrow", request_members};

// The first request tells the event loop that the generator exists.
Result<Value> make_request(Thread& thread, Generator& generator, Kind kind, View payload) {
  if (!std::exchange(generator.hooks_installed, true)) {
    generator.origin_or_finalizer = coroutine_settings().finalizer_hook;
    if (const Value hook = coroutine_settings().first_iteration_hook) {
      TRY(call(thread, hook, generator));
    }
  }
  return make_as<Request>(kind == Kind::Send ? send_request_type : throw_request_type, generator,
                          kind, payload);
}

Result<Value> request_send(Thread& thread, Generator& self, View value) {
  return make_request(thread, self, Kind::Send, value);
}

Result<Value> request_next(Thread& thread, Generator& self) {
  return request_send(thread, self, None);
}

Result<Value> request_throw(Thread& thread, Generator& self, Views exception) {
  TRY(check_thrown(thread, "athrow", exception));
  return make_request(thread, self, Kind::Throw, make_tuple(exception));
}

Result<Value> request_close(Thread& thread, Generator& self) {
  return make_request(thread, self, Kind::Close, {});
}

const Member members[] = {
    slot<Slot::AsyncIterate, &return_self>(),
    slot<Slot::AsyncNext, &request_next>(),
    method<&request_send>("asend(value, /)", "An awaitable that resumes with a value."),
    method<&request_throw>("athrow(*args)", "An awaitable that raises an exception at the pause."),
    method<&request_close>("aclose()", "An awaitable that raises GeneratorExit at the pause."),
    class_method<&class_getitem>("__class_getitem__(item, /)", "A type hint for such a generator."),
    field<&Generator::is_running_async>("ag_running"),
    attribute<&generator_delegate>("ag_await", "What is being awaited, or None."),
    attribute<&generator_frame>("ag_frame"),
    attribute<&generator_code>("ag_code"),
    attribute<&is_generator_suspended>("ag_suspended"),
};

}  // namespace

Type async_generator_type{
    layout_of<Generator>,
    "async_generator",
    members,
    {.flags = type_flag::weak_referenceable, .more_members = {&resumable_members}}};

Value wrap_async_yield(Value value) { return make<YieldedValue>(std::move(value)); }

Result<Value> step_async_send(Thread& thread, View awaitable, View value, bool& finished) {
  if (&type_of(awaitable) != &send_request_type) return Value();
  return step_request(thread, as<Request>(awaitable), value, finished);
}

}  // namespace pyassay::runtime
