// print(), input(), and the interpreter's own use of the standard streams.
#include "runtime/system/streams.hpp"

#include <unistd.h>

#include "runtime/io/io.hpp"
#include "runtime/native.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime {
namespace {

Status write_value(Thread& thread, View file, View value) {
  if (is_exactly<Str>(value)) return write_text(thread, file, as<Str>(value));
  const Ref<Str> text = TRY(to_str(thread, value));
  return write_text(thread, file, *text);
}

Status flush_file(Thread& thread, View file) {
  TRY(call_method(thread, file, "flush"_name));
  return {};
}

Result<View> text_or_default(Thread& thread, View text, const char* parameter, Str& fallback) {
  if (text.is_none()) return View(fallback);
  if (is<Str>(text)) return text;
  return thread.raise(TypeError, "{} must be None or a string, not {}", parameter, type_name(text));
}

Status print(Thread& thread, Views values, View given_separator, View given_end, View given_file,
             bool flush) {
  const Value file =
      given_file.is_none() ? TRY(standard_stream(thread, "stdout"_name)) : Value(given_file);
  if (file.is_none()) return {};
  const View separator = TRY(text_or_default(thread, given_separator, "sep", " "_name));
  const View end = TRY(text_or_default(thread, given_end, "end", "\n"_name));
  for (int64_t i = 0; i < values.size(); ++i) {
    if (i > 0) TRY(write_value(thread, file, separator));
    TRY(write_value(thread, file, values[i]));
  }
  TRY(write_value(thread, file, end));
  return flush ? flush_file(thread, file) : Status{};
}

Result<Value> stream_for_input(Thread& thread, Str& name) {
  const View stream = sys_dict().find(name);
  if (stream.is_empty_or_none()) return thread.raise(RuntimeError, "input(): lost sys.{}", name);
  return stream;
}

bool is_terminal(Thread& thread, View file, int descriptor) {
  Result<Value> number = call_method(thread, file, "fileno"_name);
  thread.take_exception();
  return !number.failed() && number.take() == View::small(descriptor) && isatty(descriptor) != 0;
}

Result<Value> input(Thread& thread, View prompt) {
  const Value source = TRY(stream_for_input(thread, "stdin"_name));
  const Value target = TRY(stream_for_input(thread, "stdout"_name));
  TRY(stream_for_input(thread, "stderr"_name));
  flush_quietly(thread, "stderr"_name);
  Value line;
  if (interpreter.terminal_reader != nullptr && is_terminal(thread, source, STDIN_FILENO) &&
      is_terminal(thread, target, STDOUT_FILENO)) {
    const std::string text = prompt ? TRY(to_str(thread, prompt))->utf8() : "";
    flush_quietly(thread, "stdout"_name);
    line = make_str(TRY(interpreter.terminal_reader(thread, text)));
  } else {
    if (prompt) TRY(write_value(thread, target, prompt));
    flush_quietly(thread, "stdout"_name);
    line = TRY(call_method(thread, source, "readline"_name));
  }
  if (!is<Str>(line) && !is<Bytes>(line))
    return thread.raise(TypeError, "object.readline() returned non-string");
  if (TRY(length(thread, line)) == 0) return thread.raise(EOFError, "EOF when reading a line");
  return call_method(thread, line, "removesuffix"_name,
                     is<Str>(line) ? Value("\n"_name) : Value(make_bytes("\n")));
}

Status write_escaped(Thread& thread, View file, Str& text) {
  const Value encoding = TRY(get_attribute(thread, file, "encoding"_name));
  const std::string name = TRY(to_str(thread, encoding))->utf8();
  const Ref<Bytes> bytes = TRY(encode(thread, text, name, "backslashreplace"));
  return write_value(thread, file, TRY(decode(thread, bytes->view(), name)));
}

Result<bool> is_open(Thread& thread, View file) {
  if (file.is_empty_or_none()) return false;
  const Value closed = TRY(get_optional_attribute(thread, file, "closed"_name));
  return !closed || !TRY(is_true(thread, closed));
}

// False, with the exception pending, if flushing failed.
bool flush_if_open(Thread& thread, View file) {
  Result<bool> open = is_open(thread, file);
  thread.take_exception();
  return (!open.failed() && !open.take()) || !flush_file(thread, file).failed();
}

constexpr Member functions[] = {
    function<&print>("print(*args, sep=' ', end='\\n', file=None, flush=False)",
                     "Write the values to a file, by default sys.stdout."),
    function<&input>("input(prompt=?'', /)", "Read a line from sys.stdin, without its line end."),
};

}  // namespace

constinit const Members stream_functions = functions;

Result<Value> standard_stream(Thread& thread, Str& name) {
  if (const View stream = sys_dict().find(name)) return stream;
  return thread.raise(RuntimeError, "lost sys.{}", name);
}

void write_error(Thread& thread, std::string_view utf8) {
  const Value file = sys_dict().find("stderr"_name);
  if (file.is_none()) return;
  if (file && !write_value(thread, file, make_str(utf8)).failed())
    return flush_quietly(thread, "stderr"_name);
  thread.take_exception();
  write_descriptor(STDERR_FILENO, utf8);
}

void flush_quietly(Thread& thread, Str& stream_name) {
  if (!flush_if_open(thread, Value(sys_dict().find(stream_name)))) thread.take_exception();
}

bool flush_standard_streams(Thread& thread) {
  const Value output = sys_dict().find("stdout"_name);
  const bool flushed = flush_if_open(thread, output);
  if (!flushed) report_unraisable(thread, output);
  const bool flushed_errors = flush_if_open(thread, Value(sys_dict().find("stderr"_name)));
  thread.take_exception();
  return flushed && flushed_errors;
}

Status display_value(Thread& thread, View value) {
  if (value.is_none()) return {};
  builtins_dict().set("_"_name, None);
  const Value file = TRY(standard_stream(thread, "stdout"_name));
  if (file.is_none()) return thread.raise(RuntimeError, "lost sys.stdout");
  const Ref<Str> text = TRY(repr(thread, value));
  if (write_text(thread, file, *text).failed()) {
    if (!thread.catch_exception(UnicodeEncodeError)) return Failure{};
    TRY(write_escaped(thread, file, *text));
  }
  TRY(write_text(thread, file, "\n"_name));
  builtins_dict().set("_"_name, value);
  return {};
}

}  // namespace pyassay::runtime
