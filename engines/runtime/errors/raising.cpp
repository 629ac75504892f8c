// Raising and matching exceptions, for statements and for native code.
#include "runtime/errors/layouts.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// Null if `value` is neither an exception nor a class of them.
Result<Ref<BaseException>> instantiate(Thread& thread, View value) {
  if (!is_exception_class(value)) return Ref<BaseException>(try_as<BaseException>(value));
  // Most built-in exceptions have nothing to set up.
  if (Type& type = as<Type>(value);
      !type.has(type_flag::heap) && type.slot(Slot::New) == BaseException::type.slot(Slot::New) &&
      type.slot(Slot::Initialize) == BaseException::type.slot(Slot::Initialize)) {
    return allocate_exception(type, empty_tuple());
  }
  Value made = TRY(call(thread, value));
  if (is<BaseException>(made)) return as_ref<BaseException>(std::move(made));
  const Ref<Str> called = TRY(repr(thread, value));
  return thread.raise(TypeError,
                      "calling {} should have returned an instance of BaseException, not {}",
                      called, TRY(repr(thread, type_of(made))));
}

}  // namespace

Failure raise_statement(Thread& thread, View exception, View cause) {
  Ref<BaseException> raised = TRY(instantiate(thread, exception));
  if (!raised) return thread.raise(TypeError, "exceptions must derive from BaseException");
  if (cause) {
    Ref<BaseException> reason = TRY(instantiate(thread, cause));
    if (!reason && !cause.is_none()) {
      return thread.raise(TypeError, "exception causes must derive from BaseException");
    }
    raised->cause = std::move(reason);
    raised->suppress_context = true;
  }
  return thread.raise(std::move(raised));
}

Result<Ref<BaseException>> exception_to_reraise(Thread& thread) {
  BaseException* const handled = thread.handled_exception();
  if (handled == nullptr) return thread.raise(RuntimeError, "No active exception to reraise");
  return *handled;
}

Result<bool> exception_matches(Thread& thread, View exception, View classes) {
  if (is_exception_class(classes)) [[likely]]
    return is_instance_of(exception, as<Type>(classes));
  bool matches = false;
  for (const View type : is<Tuple>(classes) ? Views(as<Tuple>(classes)) : Views(&classes, 1)) {
    if (!is_exception_class(type)) {
      return thread.raise(TypeError,
                          "catching classes that do not inherit from BaseException is not allowed");
    }
    matches = matches || is_instance_of(exception, as<Type>(type));
  }
  return matches;
}

Failure raise_key_error(Thread& thread, View key) {
  return thread.raise(allocate_exception(KeyError, make_tuple({key})));
}

Failure raise_about_name(Thread& thread, Type& type, std::string_view message, Str& name,
                         View object) {
  Ref<BaseException> made = allocate_exception(type, make_tuple({make_str(message)}));
  if (auto* const error = try_as<AttributeException>(made)) {
    error->name = name;
    error->object = object;
  } else {
    as<NameException>(made).name = name;
  }
  return thread.raise(std::move(made));
}

Failure raise_from_pending(Thread& thread, Type& type, std::string_view message) {
  const Ref<BaseException> cause = thread.take_exception();
  const Failure failure = thread.raise(type, "{}", message);
  thread.pending_exception->cause = cause;
  thread.pending_exception->context = cause;
  thread.pending_exception->suppress_context = true;
  return failure;
}

}  // namespace pyassay::runtime
