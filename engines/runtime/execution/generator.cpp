// The life of a generator's frame: creation, resumption, throwing, closing and delegation.
#include "runtime/execution/generator.hpp"

#include "runtime/errors/layouts.hpp"
#include "runtime/execution/coroutine_settings.hpp"
#include "runtime/execution/frame_object.hpp"
#include "runtime/execution/resumption.hpp"
#include "runtime/monitoring/events.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/finalizers.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime {
namespace {

using State = Generator::State;

const char* kind_of(int code_flags) {
  if ((code_flags & code_flag::coroutine) != 0) return "coroutine";
  return (code_flags & code_flag::async_generator) != 0 ? "async generator" : "generator";
}

// One that can be driven directly, without going through its methods.
Generator* as_plain_generator(View value) {
  const Type& type = type_of(value);
  return &type == &generator_type || &type == &coroutine_type ? &as<Generator>(value) : nullptr;
}

View delegate_of(Generator& generator) {
  if (generator.state != State::Suspended) return {};
  return generator.code->body->delegate(generator.frame());
}

PYASSAY_INLINE Status check_depth(Thread& thread) {
  if (thread.frames_left <= 0 || thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error();
  return {};
}

PYASSAY_INLINE Result<Value> resume_inactive(Thread& thread, Generator& generator, View sent,
                                             bool& finished) {
  if (generator.state == State::Running) {
    return thread.raise(ValueError, "{} already executing", kind_of(generator.code->flags));
  }
  if (generator.actual_type == &coroutine_type) {
    return thread.raise(RuntimeError, "cannot reuse already awaited coroutine");
  }
  finished = true;
  return sent ? Result<Value>(None) : Failure{};
}

// An exception thrown in takes the one that the generator was handling as its context.
[[gnu::noinline]] void receive_thrown(Thread& thread, Generator& generator) {
  if (!generator.handled.exception.is_empty_or_none())
    static_cast<void>(thread.raise(thread.take_exception()));
  monitoring::report_exception(thread, generator.frame(), monitoring::Event::Throw);
}

// With an empty `sent`, raises the pending exception in the generator.
PYASSAY_INLINE Result<Value> resume(Thread& thread, Generator& generator, View sent,
                                    bool& finished) {
  if (generator.state >= State::Running) [[unlikely]]
    return resume_inactive(thread, generator, sent, finished);
  TRY(check_depth(thread));
  generator.enter(thread);
  if (!sent) receive_thrown(thread, generator);
  const Result<Value> result = generator.code->body->resume(thread, generator.frame(), sent);
  generator.leave(thread);
  finished = generator.state != State::Suspended;
  if (finished) generator.finish();
  return result;
}

// Runs `action` with the generator shown as running, while its delegate does the work.
template <class Action>
auto while_delegating(Thread& thread, Generator& generator, Action action) -> decltype(action()) {
  TRY(check_depth(thread));
  generator.enter(thread);
  // The delegate does not see what the generator is handling, so no raise walks the whole chain.
  thread.handled = generator.handled.previous;
  const auto outcome = action();
  generator.leave(thread);
  generator.state = State::Suspended;
  return outcome;
}

// Whether GeneratorExit would run none of the generator's own code, and no tool would see it.
bool closes_silently(Generator& generator) {
  return generator.state == State::Created ||
         (generator.state == State::Suspended && generator.code->body->watched_events == 0 &&
          !generator.code->body->is_guarded(generator.frame()));
}

Status close_delegate(Thread& thread, View delegate) {
  if (Generator* inner = as_plain_generator(delegate)) return close_generator(thread, *inner);
  Result<Value> found = get_optional_attribute(thread, delegate, "close"_name);
  if (found.failed()) {
    report_unraisable(thread, delegate);
  } else if (const Value close = found.take()) {
    TRY(call(thread, close));
  }
  return {};
}

Result<Value> instantiate(Thread& thread, Type& type, View value) {
  if (is_instance_of(value, type)) return value;
  const Views arguments =
      is<Tuple>(value) ? as<Tuple>(value) : Views(&value, value.is_none() ? 0 : 1);
  Value created = TRY(vectorcall(thread, type, {arguments.data(), arguments.size()}));
  if (is<BaseException>(created)) return created;
  return thread.raise(TypeError,
                      "calling {} should have returned an instance of BaseException, not {}",
                      TRY(repr(thread, type)), type_name(created));
}

// Succeeds once an exception is pending for the generator, if only the failure to build the one
// that was asked for. Fails if the arguments are of the wrong types.
Status make_pending(Thread& thread, Views given) {
  const View value = given.size() > 1 ? given[1] : None;
  const View traceback = given.size() > 2 ? given[2] : None;
  if (!traceback.is_none() && !is<Traceback>(traceback)) {
    return thread.raise(TypeError, "throw() third argument must be a traceback object");
  }
  Value exception = given[0];
  if (is_exception_class(exception)) {
    Result<Value> created = instantiate(thread, as<Type>(given[0]), value);
    if (created.failed()) return {};
    exception = created.take();
  } else if (!is<BaseException>(exception)) {
    return thread.raise(
        TypeError, "exceptions must be classes or instances deriving from BaseException, not {}",
        type_name(exception));
  } else if (!value.is_none()) {
    return thread.raise(TypeError, "instance exception may not have a separate value");
  }
  if (!traceback.is_none()) as<BaseException>(exception).traceback = as<Traceback>(traceback);
  thread.pending_exception = as_ref<BaseException>(std::move(exception));
  return {};
}

// What the delegate yields in response; empty if it has no throw().
Result<Value> throw_into_delegate(Thread& thread, View delegate, Views exception,
                                  bool closes_delegate, bool& lookup_failed) {
  if (Generator* inner = as_plain_generator(delegate)) {
    bool finished = false;
    const Result<Value> step = throw_into(thread, *inner, exception, finished, closes_delegate);
    return step_for_python(thread, step, finished);
  }
  lookup_failed = true;
  const Value method = TRY(get_optional_attribute(thread, delegate, "throw"_name));
  lookup_failed = false;
  if (!method) return Value();
  return vectorcall(thread, method, {exception.data(), exception.size()});
}

Status warn_never_awaited(Thread& thread, Generator& coroutine) {
  Result<Value> found = import_attribute(thread, "warnings", "_warn_unawaited_coroutine"_name);
  if (!found.failed()) {
    const Value report = found.take();
    if (Result<Value> reported = call(thread, report, coroutine); !reported.failed()) {
      reported.take();
      return {};
    }
    if (thread.pending_is(RuntimeWarning)) return Failure{};
    report_unraisable(thread, coroutine);
  } else if (!thread.catch_exception(ImportError) && !thread.catch_exception(AttributeError)) {
    report_unraisable(thread, coroutine);
  }
  return warn(thread, RuntimeWarning,
              fmt::format("coroutine '{}' was never awaited", coroutine.qualified_name));
}

// cr_origin: the file, line and function of the innermost callers.
Value origin_of(Frame* caller, int depth) {
  std::vector<Value> places;
  for (; caller != nullptr && depth-- > 0; caller = caller_of(*caller)) {
    const Code& code = *caller->code;
    places.emplace_back(make_tuple({code.filename, View::small(caller->line()), code.name}));
  }
  return make_tuple(Views(places));
}

bool is_coroutine(View value) {
  const Type& type = type_of(value);
  return &type == &coroutine_type ||
         (&type == &generator_type &&
          (as<Generator>(value).code->flags & code_flag::iterable_coroutine) != 0);
}

Result<Value> iterator_for_await(Thread& thread, View value) {
  if (is_coroutine(value)) return value;
  const auto start = type_of(value).slot<Slot::Await>();
  if (start == nullptr) {
    return thread.raise(TypeError, "object {} can't be used in 'await' expression",
                        type_name(value));
  }
  Value iterator = TRY(start(thread, value));
  if (is_coroutine(iterator)) return thread.raise(TypeError, "__await__() returned a coroutine");
  if (is_iterator(iterator)) return iterator;
  return thread.raise(TypeError, "__await__() returned non-iterator of type '{}'",
                      type_name(iterator));
}

}  // namespace

CoroutineSettings& coroutine_settings() { return current_thread().state.of<CoroutineSettings>(); }

Generator::Generator(Frame& source)
    : code(source.code),
      name(source.function->name),
      qualified_name(source.function->qualified_name) {
  Frame& own = *new (this + 1) Frame{nullptr,
                                     source.function,
                                     source.code,
                                     source.globals,
                                     source.position,
                                     source.continuation,
                                     std::move(source.object),
                                     std::move(source.locals)};
#pragma GCC unroll 4
  for (int i = 0, count = code->slot_count; i < count; ++i) {
    own.slots()[i].initialize(std::move(source.slots()[i]));
  }
  if (own.object) frame_has_moved(own);
}

Generator::~Generator() {
  if (state != State::Finished) release_frame(frame());
}

void Generator::trace(Tracer& tracer) {
  tracer(name, qualified_name, origin_or_finalizer, handled.exception);
  // Whoever runs a generator keeps it alive, and its slots may be in the middle of an instruction.
  if (state >= State::Running) return;
  FrameObject* const object = frame().object.get();
  frame().trace(tracer);
  // The collector has emptied the frame, whose object may be reachable still.
  if (object != nullptr && !frame().object) object->live = nullptr;
}

void Generator::finish() {
  state = State::Finished;
  // Nothing is left for a finalizer to do.
  collector_word |= finalized;
  handled.exception.reset();
  release_frame(frame());
}

Result<Value> make_generator(Thread&, Frame& frame) {
  const int flags = frame.code->flags;
  Type* type = &generator_type;
  if ((flags & code_flag::async_generator) != 0) type = &async_generator_type;
  if ((flags & code_flag::coroutine) != 0) type = &coroutine_type;
  void* const block = allocate(sizeof(Generator) + frame_size(*frame.code));
  Ref<Generator> generator = construct_in<Generator>(block, *type, false, frame);
  if (type == &coroutine_type && coroutine_settings().origin_tracking_depth > 0) {
    generator->origin_or_finalizer =
        origin_of(caller_of(frame), coroutine_settings().origin_tracking_depth);
  }
  return generator;
}

Result<Value> send_to(Thread& thread, Generator& generator, View value, bool& finished) {
  if (generator.state == State::Created && !value.is_none()) [[unlikely]] {
    return thread.raise(TypeError, "can't send non-None value to a just-started {}",
                        kind_of(generator.code->flags));
  }
  return resume(thread, generator, value, finished);
}

Result<Value> advance_generator(Thread& thread, View generator) {
  bool finished = false;
  const Result<Value> step = resume(thread, as<Generator>(generator), None, finished);
  if (!finished) [[likely]]
    return step;
  return step.peek().is_none() ? Result<Value>(Value()) : step_for_python(thread, step, true);
}

Result<Value> next_for_sink(Thread& thread, View generator, const ItemSink& sink) {
  // A generator that is running already refuses, and goes on with the sink that it had.
  const ItemSink* const outer = std::exchange(as<Generator>(generator).sink, &sink);
  const Result<Value> item = advance_generator(thread, generator);
  as<Generator>(generator).sink = outer;
  return item.failed() ? end_of_iteration(thread) : item;
}

Result<Value> throw_into(Thread& thread, Generator& generator, Views exception, bool& finished,
                         bool closes_delegate) {
  if (const Value delegate = delegate_of(generator)) {
    const View thrown = exception[0];
    const Type& type = is_exception_class(thrown) ? as<Type>(thrown) : type_of(thrown);
    if (closes_delegate && type.is_subtype_of(GeneratorExit)) {
      const auto close = [&] { return close_delegate(thread, delegate); };
      if (while_delegating(thread, generator, close).failed()) {
        return resume(thread, generator, {}, finished);
      }
    } else {
      bool lookup_failed = false;
      const Result<Value> step = while_delegating(thread, generator, [&] {
        return throw_into_delegate(thread, delegate, exception, closes_delegate, lookup_failed);
      });
      if (step.failed() && !lookup_failed) return resume(thread, generator, {}, finished);
      if (step.peek()) return step;
    }
  }
  TRY(make_pending(thread, exception));
  return resume(thread, generator, {}, finished);
}

Status close_generator(Thread& thread, Generator& generator) {
  if (generator.state == State::Finished) return {};
  const Value delegate = delegate_of(generator);
  const auto close = [&] { return close_delegate(thread, delegate); };
  if (!delegate || !while_delegating(thread, generator, close).failed()) {
    if (closes_silently(generator)) {
      generator.finish();
      return {};
    }
    static_cast<void>(thread.raise_with(GeneratorExit));
  }
  bool finished = false;
  Result<Value> step = resume(thread, generator, {}, finished);
  if (step.failed()) return thread.catch_exception(GeneratorExit) ? Status{} : Failure{};
  step.take();
  if (finished) return {};
  return thread.raise(RuntimeError, "{} ignored GeneratorExit", kind_of(generator.code->flags));
}

void destroy_generator(Object* object) {
  auto& generator = *static_cast<Generator*>(object);
  // A frame object would take the variables over, and has to find the generator whole.
  const bool is_inert =
      (object->collector_word & Object::finalized) != 0 ||
      (closes_silently(generator) && !delegate_of(generator) && !generator.frame().object);
  is_inert ? detail::destroy_native<Generator>(object) : destroy_generally(object);
}

Status finalize_generator(Thread& thread, Generator& generator) {
  if (generator.state == State::Finished) return {};
  if (generator.actual_type == &async_generator_type && generator.origin_or_finalizer &&
      !generator.is_closed) {
    TRY(call(thread, generator.origin_or_finalizer, generator));
    return {};
  }
  if (generator.actual_type == &coroutine_type && generator.state == State::Created) {
    return warn_never_awaited(thread, generator);
  }
  return close_generator(thread, generator);
}

Status check_thrown(Thread& thread, const char* method, Views exception) {
  if (exception.empty()) {
    return thread.raise(TypeError, "{} expected at least 1 argument, got 0", method);
  }
  if (exception.size() > 3) {
    return thread.raise(TypeError, "{} expected at most 3 arguments, got {}", method,
                        exception.size());
  }
  if (exception.size() == 1) return {};
  return warn(thread, DeprecationWarning,
              fmt::format("the (type, exc, tb) signature of {}() is deprecated, use the single-arg "
                          "signature instead.",
                          method));
}

Result<Value> step_for_python(Thread& thread, Result<Value> step, bool finished) {
  if (step.failed() || !finished) return step;
  const Value result = step.take();
  return thread.raise_with(StopIteration, result.is_none() ? View() : View(result));
}

View generator_delegate(Thread&, Generator& generator) { return delegate_of(generator).or_none(); }

Ref<BaseException> convert_escaping_stop(Thread& thread, Frame& frame,
                                         Ref<BaseException> exception) {
  const int flags = frame.code->flags;
  const bool is_async_stop =
      (flags & code_flag::async_generator) != 0 && is_instance_of(exception, StopAsyncIteration);
  if (!is_async_stop && !is_instance_of(exception, StopIteration)) return exception;
  thread.pending_exception = std::move(exception);
  static_cast<void>(raise_from_pending(
      thread, RuntimeError,
      fmt::format("{} raised Stop{}Iteration", kind_of(flags), is_async_stop ? "Async" : "")));
  return thread.take_exception();
}

Result<Value> send(Thread& thread, View delegate, View value, bool& finished) {
  finished = false;
  if (Generator* generator = as_plain_generator(delegate)) {
    return send_to(thread, *generator, value, finished);
  }
  Result<Value> step = step_async_send(thread, delegate, value, finished);
  if (step.peek()) return step;
  const auto advance = type_of(delegate).slot<Slot::Next>();
  step = value.is_none() && advance != nullptr ? advance(thread, delegate)
                                               : call_method(thread, delegate, "send"_name, value);
  if (step.failed() ? !thread.pending_is(StopIteration) : !step.peek().empty()) return step;
  finished = true;
  return step.failed() ? stop_iteration_value(*thread.take_exception()).or_none() : None;
}

Result<Value> get_awaitable(Thread& thread, View value, AwaitSite site) {
  if (&type_of(value) == &coroutine_type) {
    if (!delegate_of(as<Generator>(value))) return value;
    return thread.raise(RuntimeError, "coroutine is being awaited already");
  }
  if (site != AwaitSite::Await && !is_coroutine(value) && !type_of(value).slot(Slot::Await)) {
    return thread.raise(
        TypeError, "'async with' received an object from {} that does not implement __await__: {}",
        site == AwaitSite::AsyncEnter ? "__aenter__" : "__aexit__", type_name(value));
  }
  return iterator_for_await(thread, value);
}

Result<Value> get_yield_from_iterator(Thread& thread, View value, int code_flags) {
  if (&type_of(value) != &coroutine_type) return iterate(thread, value);
  if ((code_flags & (code_flag::coroutine | code_flag::iterable_coroutine)) != 0) return value;
  return thread.raise(TypeError,
                      "cannot 'yield from' a coroutine object in a non-coroutine generator");
}

Result<Value> get_async_iterator(Thread& thread, View value) {
  const auto start = type_of(value).slot<Slot::AsyncIterate>();
  if (start == nullptr) {
    return thread.raise(TypeError, "'async for' requires an object with __aiter__ method, got {}",
                        type_name(value));
  }
  Value iterator = TRY(start(thread, value));
  if (type_of(iterator).slot(Slot::AsyncNext)) return iterator;
  return thread.raise(
      TypeError,
      "'async for' received an object from __aiter__ that does not implement __anext__: {}",
      type_name(iterator));
}

Result<Value> get_async_next(Thread& thread, View iterator) {
  const auto advance = type_of(iterator).slot<Slot::AsyncNext>();
  if (advance == nullptr) {
    return thread.raise(TypeError, "'async for' requires an iterator with __anext__ method, got {}",
                        type_name(iterator));
  }
  if (&type_of(iterator) == &async_generator_type) return advance(thread, iterator);
  const Value awaitable = TRY(advance(thread, iterator));
  const Result<Value> delegate = iterator_for_await(thread, awaitable);
  if (!delegate.failed()) return delegate;
  return raise_from_pending(thread, TypeError,
                            fmt::format("'async for' received an invalid object from __anext__: {}",
                                        type_name(awaitable)));
}

}  // namespace pyassay::runtime
