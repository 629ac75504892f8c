// Exceptions that have nowhere to go, such as those of finalizers.
#include "runtime/errors/display.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/streams.hpp"

namespace pyassay::runtime {
namespace {

StructSequenceType details_type{"UnraisableHookArgs",
                                "What sys.unraisablehook is told.",
                                {"exc_type", "exc_value", "exc_traceback", "err_msg", "object"}};

Value take_details(Thread& thread, View object, std::string_view message) {
  const Ref<BaseException> exception = thread.take_exception();
  if (!exception->traceback && thread.frame != nullptr) {
    thread.pending_exception = exception;
    add_traceback(thread, *innermost_frame(thread));
    thread.take_exception();
  }
  return details_type.make({*exception->actual_type, exception, exception->traceback.or_none(),
                            message.empty() ? Value(None) : Value(make_str(message)),
                            object.or_none()});
}

}  // namespace

Status display_unraisable(Thread& thread, View details) {
  if (&type_of(details) != &details_type) {
    return thread.raise(TypeError, "sys.unraisablehook argument type must be UnraisableHookArgs");
  }
  const Tuple& fields = as<Tuple>(details);
  const View type = fields[0], exception = fields[1], traceback = fields[2], message = fields[3],
             object = fields[4];
  std::string text = message.is_none() ? "" : TRY(to_str(thread, message))->utf8();
  if (!object.is_none()) {
    text = fmt::format("{}: {}\n", message.is_none() ? "Exception ignored in" : text,
                       text_or(thread, repr(thread, object), "<object repr() failed>"));
  } else if (!message.is_none()) {
    text += ":\n";
  }
  if (is<Traceback>(traceback)) text += format_traceback(thread, as<Traceback>(traceback));
  if (is<Type>(type)) {
    text += display_name_of(thread, as<Type>(type));
    if (!exception.is_none()) {
      text += ": " + text_or(thread, to_str(thread, exception), "<exception str() failed>");
    }
    text += '\n';
  }
  write_error(thread, text);
  return {};
}

void report_unraisable(Thread& thread, View object, std::string_view message) {
  Value details = take_details(thread, object, message);
  if (const Value hook = sys_dict().find("unraisablehook"_name); !hook.is_empty_or_none()) {
    Result<Value> outcome = call(thread, hook, details);
    if (!outcome.failed()) {
      outcome.take();
      return;
    }
    details = take_details(thread, hook, "Exception ignored in sys.unraisablehook");
  }
  if (display_unraisable(thread, details).failed()) thread.take_exception();
}

}  // namespace pyassay::runtime
