// asyncio.Future, and the iterator by which one is awaited.
// https://docs.python.org/3.12/library/asyncio-future.html#future-object
#include <algorithm>
#include <tuple>

#include "modules/asyncio/asyncio.hpp"
#include "modules/contextvars.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/errors/layouts.hpp"
#include "runtime/execution/resumption.hpp"

namespace pyassay::modules::asyncio {
namespace {

using State = Future::State;

Status require_initialized(Thread& thread, Future& self) {
  return self.loop ? Status{} : thread.raise(RuntimeError, "Future object is not initialized.");
}

Status require_pending(Thread& thread, Future& self) {
  TRY(require_initialized(thread, self));
  return self.is_done() ? thread.raise(*library().invalid_state_error, "invalid state") : Status{};
}

// Raises unless there is a result or an exception to give, which then counts as seen.
Status claim_outcome(Thread& thread, Future& self, const char* wanted) {
  if (self.state == State::Finished) {
    self.has_unseen_exception = false;
    return {};
  }
  if (self.state == State::Cancelled) {
    return thread.raise(as_ref<BaseException>(TRY(make_cancelled_error(thread, self))));
  }
  Type& error = *library().invalid_state_error;
  return self.loop ? thread.raise(error, "{} is not set.", wanted)
                   : thread.raise(error, "Future object is not initialized.");
}

Status settle(Thread& thread, Future& self, State state) {
  self.state = state;
  for (const Future::Callback& callback : std::exchange(self.callbacks, {})) {
    TRY(call_soon(thread, self, callback.function, self, callback.context));
  }
  return {};
}

Result<Value> get_exception(Thread& thread, Future& self) {
  TRY(claim_outcome(thread, self, "Exception"));
  return self.exception.or_none();
}

Result<int64_t> remove_done_callback(Thread& thread, Future& self, View unwanted) {
  TRY(require_initialized(thread, self));
  // __eq__ may change the callbacks. The copy also puts off the release of those that go.
  const std::vector<Future::Callback> before = self.callbacks;
  std::vector<uint64_t> matches;
  for (const Future::Callback& callback : before) {
    if (TRY(identical_or_equal(thread, callback.function, unwanted))) {
      matches.push_back(callback.function.bits());
    }
  }
  if (matches.empty()) return 0;
  std::sort(matches.begin(), matches.end());
  std::vector<Future::Callback> kept;
  for (const Future::Callback& callback : self.callbacks) {
    if (!std::binary_search(matches.begin(), matches.end(), callback.function.bits())) {
      kept.push_back(callback);
    }
  }
  self.callbacks.swap(kept);
  return static_cast<int64_t>(kept.size() - self.callbacks.size());
}

bool is_done(Thread&, Future& self) { return self.is_done(); }
bool is_cancelled(Thread&, Future& self) { return self.state == State::Cancelled; }

Result<Value> describe(Thread& thread, Future& self) {
  TRY(require_initialized(thread, self));
  return call(thread, library().describe_future, self);
}

Result<Value> get_state(Thread& thread, Future& self) {
  TRY(require_initialized(thread, self));
  if (self.state == State::Pending) return "PENDING"_name;
  return self.state == State::Cancelled ? "CANCELLED"_name : "FINISHED"_name;
}

Result<Value> list_callbacks(Thread& thread, Future& self) {
  TRY(require_initialized(thread, self));
  if (self.callbacks.empty()) return None;
  Ref<List> pairs = make_list();
  for (const Future::Callback& callback : self.callbacks) {
    TRY(pairs->append(thread, make_tuple({callback.function, callback.context})));
  }
  return pairs;
}

Status set_log_traceback(Thread& thread, Future& self, View value) {
  TRY(refuse_deletion(thread, value));
  if (TRY(is_true(thread, value))) {
    return thread.raise(ValueError, "_log_traceback can only be set to False");
  }
  self.has_unseen_exception = false;
  return {};
}

Status set_cancel_message(Thread& thread, Future& self, View value) {
  TRY(refuse_deletion(thread, value));
  self.cancel_message = value;
  return {};
}

struct FutureIterator : Object {
  static Type type;
  // Null once closed.
  Ref<Future> future;
  void trace(Tracer& tracer) { tracer(future); }
};

Result<Value> await(Thread& thread, Future& self) {
  TRY(require_initialized(thread, self));
  return make<FutureIterator>(self);
}

Result<Value> advance(Thread& thread, FutureIterator& self) {
  const Ref<Future> future = self.future;
  if (!future) return Value();
  if (future->is_done()) {
    const Value result = TRY(get_result(thread, *future));
    if (result.is_none()) return Value();
    return thread.raise_with(StopIteration, result);
  }
  if (std::exchange(future->is_blocking, true)) {
    return thread.raise(RuntimeError, "await wasn't used with future");
  }
  return future;
}

Result<Value> send_value(Thread& thread, FutureIterator& self, View) {
  Value step = TRY(advance(thread, self));
  if (!step) return thread.raise_with(StopIteration);
  return step;
}

void close(Thread&, FutureIterator& self) { self.future = nullptr; }

Status throw_exception(Thread& thread, FutureIterator& self, Views given) {
  TRY(check_thrown(thread, "throw", given));
  const View value = given.size() > 1 ? given[1] : None;
  const View traceback = given.size() > 2 ? given[2] : None;
  if (!traceback.is_none() && !is<Traceback>(traceback)) {
    return thread.raise(TypeError, "throw() third argument must be a traceback");
  }
  Value exception = given[0];
  if (is_exception_class(exception)) {
    exception = is_instance_of(value, as<Type>(exception)) ? Value(value)
                : value.is_none()                          ? TRY(call(thread, exception))
                                                           : TRY(call(thread, exception, value));
  } else if (is<BaseException>(exception) && !value.is_none()) {
    return thread.raise(TypeError, "instance exception may not have a separate value");
  }
  if (!is<BaseException>(exception)) {
    return thread.raise(
        TypeError,
        "exceptions must be classes deriving BaseException or instances of such a class");
  }
  if (!traceback.is_none()) as<BaseException>(exception).traceback = as<Traceback>(traceback);
  close(thread, self);
  return thread.restore(as_ref<BaseException>(std::move(exception)));
}

const Member iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &advance>(),
    method<&send_value>("send(value, /)", "Advance; the value is ignored."),
    method<&throw_exception>("throw(*args)", "Stop waiting, and raise an exception."),
    method<&close>("close()", "Stop waiting."),
};

Type FutureIterator::type{layout_of<FutureIterator>, "_asyncio.FutureIter", iterator_members};

const Member members[] = {
    empty_constructor<Future>(),
    initializer<&initialize_future, "Future(*, loop=None)">(),
    slot<Slot::Finalize, &finalize_future>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Await, &await>(),
    slot<Slot::Iterate, &await>(),
    method<&get_result>("result()", "Return the result, or raise the exception."),
    method<&get_exception>("exception()", "The exception it finished with, or None."),
    method<&set_result>("set_result(result, /)", "Finish with a result."),
    method<&set_exception>("set_exception(exception, /)", "Finish with an exception."),
    method<&add_done_callback>("add_done_callback(fn, /, *, context=?)",
                               "Have the loop call fn(future) once it is done."),
    method<&remove_done_callback>("remove_done_callback(fn, /)",
                                  "Drop the callbacks equal to fn, and count them."),
    method<&cancel_future>("cancel(msg=None)", "Cancel it; False if it is done already."),
    method<&is_cancelled>("cancelled()", "Whether it was cancelled."),
    method<&is_done>("done()", "Whether it has finished or was cancelled."),
    method<&get_loop>("get_loop()", "The event loop that it belongs to."),
    method<&make_cancelled_error>("_make_cancelled_error()", "The error for its cancellation."),
    generic_subscript(),
    attribute<&get_state>("_state"),
    attribute<&list_callbacks>("_callbacks"),
    attribute<&detail::read_field<&Future::is_blocking>, &set_flag<Future, &Future::is_blocking>>(
        "_asyncio_future_blocking"),
    attribute<&detail::read_field<&Future::has_unseen_exception>, &set_log_traceback>(
        "_log_traceback"),
    attribute<&detail::read_field<&Future::cancel_message>, &set_cancel_message>("_cancel_message"),
    shown_as_attribute(field<&Future::loop>("_loop")),
    shown_as_attribute(field<&Future::result>("_result")),
    shown_as_attribute(field<&Future::exception>("_exception")),
    shown_as_attribute(field<&Future::creation_stack>("_source_traceback")),
};

}  // namespace

Type Future::type{layout_of<Future>,
                  "_asyncio.Future",
                  members,
                  {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                   .doc = "The outcome of an operation that an event loop will complete.",
                   .dict_offset = dict_offset_of(&Future::dict)}};

Status refuse_deletion(Thread& thread, View value) {
  return value ? Status{} : thread.raise(AttributeError, "cannot delete attribute");
}

Status call_soon(Thread& thread, Future& self, View function, View argument, View context) {
  const Value loop = TRY(get_loop(thread, self));
  Str& name = "call_soon"_name;
  if (argument) {
    TRY(call_method_with_keyword<"context">(thread, name, {loop, function, argument, context}));
  } else {
    TRY(call_method_with_keyword<"context">(thread, name, {loop, function, context}));
  }
  return {};
}

Status initialize_future(Thread& thread, Future& self, View loop) {
  const Value chosen = loop.is_none() ? TRY(get_event_loop(thread)) : Value(loop);
  // __init__ may be called again.
  if (self.loop) {
    self.state = State::Pending;
    self.is_blocking = self.has_unseen_exception = false;
    const auto dropped = std::make_tuple(
        std::move(self.result), std::move(self.exception), std::move(self.traceback),
        std::move(self.cancel_message), std::move(self.cancellation),
        std::move(self.creation_stack), std::exchange(self.callbacks, {}));
  }
  self.loop = chosen;
  if (TRY(is_true(thread, TRY(call_method(thread, chosen, "get_debug"_name))))) {
    self.creation_stack = TRY(call(thread, library().extract_stack));
  }
  return {};
}

Result<Value> get_loop(Thread& thread, Future& self) {
  TRY(require_initialized(thread, self));
  return self.loop;
}

Result<Value> get_result(Thread& thread, Future& self) {
  TRY(claim_outcome(thread, self, "Result"));
  Ref<BaseException> exception = self.exception;
  if (!exception) return self.result.or_none();
  exception->traceback = std::move(self.traceback);
  return thread.raise(std::move(exception));
}

Status set_result(Thread& thread, Future& self, View result) {
  TRY(require_pending(thread, self));
  self.result = result;
  return settle(thread, self, State::Finished);
}

Status set_exception(Thread& thread, Future& self, View given) {
  TRY(require_pending(thread, self));
  Value made = is_exception_class(given) ? TRY(call(thread, given)) : Value(given);
  // The exception's constructor may have settled the future.
  TRY(require_pending(thread, self));
  if (!is<BaseException>(made)) return thread.raise(TypeError, "invalid exception object");
  Ref<BaseException> exception = as_ref<BaseException>(std::move(made));
  if (is_instance_of(exception, StopIteration)) {
    const Ref<BaseException> stop = std::move(exception);
    exception = allocate_exception(
        RuntimeError, make_tuple({make_str("StopIteration interacts badly with generators and "
                                           "cannot be raised into a Future")}));
    exception->cause = exception->context = stop;
    exception->suppress_context = true;
  }
  self.traceback = exception->traceback;
  self.exception = std::move(exception);
  self.has_unseen_exception = true;
  return settle(thread, self, State::Finished);
}

Result<bool> cancel_future(Thread& thread, Future& self, View message) {
  TRY(require_initialized(thread, self));
  self.has_unseen_exception = false;
  if (self.is_done()) return false;
  const Value earlier = std::exchange(self.cancel_message, message);
  TRY(settle(thread, self, State::Cancelled));
  return true;
}

Status add_done_callback(Thread& thread, Future& self, View function, View context) {
  TRY(require_initialized(thread, self));
  Value chosen = context.is_empty_or_none() ? copy_current_context(thread) : Value(context);
  if (self.is_done()) return call_soon(thread, self, function, self, chosen);
  self.callbacks.push_back({function, std::move(chosen)});
  return {};
}

Result<Value> make_cancelled_error(Thread& thread, Future& self) {
  if (self.cancellation) return std::move(self.cancellation);
  const Value message = self.cancel_message;
  Type& type = *library().cancelled_error;
  Value error = TRY(vectorcall(thread, type, {&message, message.is_empty_or_none() ? 0 : 1}));
  if (!is<BaseException>(error)) return thread.raise(TypeError, "invalid exception object");
  return error;
}

Status report_to_loop(Thread& thread, Future& self, Dict& details) {
  if (self.creation_stack) details.set("source_traceback"_name, self.creation_stack);
  TRY(call_method(thread, TRY(get_loop(thread, self)), "call_exception_handler"_name, details));
  return {};
}

Status finalize_future(Thread& thread, Future& self) {
  if (!std::exchange(self.has_unseen_exception, false)) return {};
  const Ref<Dict> details = make_dict();
  details->set("message"_name, make_str(fmt::format("{} exception was never retrieved",
                                                    short_name_of(type_of(self)))));
  details->set("exception"_name, self.exception.or_none());
  details->set("future"_name, self);
  return report_to_loop(thread, self, *details);
}

}  // namespace pyassay::modules::asyncio
