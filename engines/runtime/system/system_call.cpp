// Converts Python's paths and files for system calls.
#include "runtime/system/system_call.hpp"

#include <fcntl.h>

#include "runtime/native.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime {
namespace {

bool is_path_like(View value) {
  return is<Str>(value) || is<Bytes>(value) ||
         !type_of(value).lookup("__fspath__"_name).is_empty_or_none();
}

Result<std::string> encode_path(Thread& thread, View path) {
  if (is<Bytes>(path)) return std::string(as<Bytes>(path).view());
  return encode_file_name(thread, as<Str>(path));
}

// The parameter as its signature spells it, with any default.
std::string_view parameter_text(ArgumentSite site) {
  std::string_view text = site.native.text;
  text.remove_prefix(text.find('(') + 1);
  for (int i = site.native.receivers; i < site.position; ++i)
    text.remove_prefix(text.find(',') + 2);
  return text.substr(0, text.find_first_of(",)"));
}

}  // namespace

Ref<Str> from_system_text(std::string_view bytes) {
  Result<Ref<Str>> text = decode_utf8(current_thread(), bytes, "surrogateescape");
  return text.failed() ? make_str(bytes) : text.take();
}

Result<Value> to_path_object(Thread& thread, View path) {
  if (is<Str>(path) || is<Bytes>(path)) return path;
  if (!is_path_like(path)) {
    return thread.raise(TypeError, "expected str, bytes or os.PathLike object, not {}",
                        type_name(path));
  }
  Value named = TRY(call_special(thread, path, "__fspath__"_name));
  if (is<Str>(named) || is<Bytes>(named)) return named;
  return thread.raise(TypeError, "expected {}.__fspath__() to return str or bytes, not {}",
                      type_name(path), type_name(named));
}

Result<std::string> to_system_text(Thread& thread, View path) {
  std::string text = TRY(encode_path(thread, TRY(to_path_object(thread, path))));
  if (text.find('\0') != std::string::npos) return thread.raise(ValueError, "embedded null byte");
  return text;
}

Value Path::like(std::string_view name) const {
  return is_bytes ? Value(make_bytes(name)) : Value(from_system_text(name));
}

Status Path::load(Thread& thread, View given, ArgumentSite site, bool allows_descriptor) {
  const std::string_view parameter = parameter_text(site);
  const bool allows_none = parameter.ends_with("=None");
  if (!given || (allows_none && given.is_none())) return {};
  if (allows_descriptor && has_index(given)) {
    object = given;
    const int64_t number = TRY(to_size(thread, given, nullptr));
    if (number != static_cast<int>(number)) {
      return thread.raise(OverflowError, "fd is {}",
                          number > 0 ? "greater than maximum" : "less than minimum");
    }
    descriptor = static_cast<int>(number);
    return {};
  }
  if (!is_path_like(given)) {
    const char* const last = allows_descriptor && allows_none ? ", os.PathLike, integer or None"
                             : allows_descriptor              ? ", os.PathLike or integer"
                             : allows_none                    ? ", os.PathLike or None"
                                                              : " or os.PathLike";
    return thread.raise(TypeError, "{}: {} should be string, bytes{}, not {}", name_of(site.native),
                        parameter.substr(0, parameter.find('=')), last, type_name(given));
  }
  object = TRY(to_path_object(thread, given));
  is_bytes = is<Bytes>(object);
  text = TRY(to_system_text(thread, object));
  return {};
}

Result<int> to_descriptor(Thread& thread, View file) {
  Value number = file;
  if (!is_int(file)) {
    const Value method = TRY(get_optional_attribute(thread, file, "fileno"_name));
    if (!method)
      return thread.raise(TypeError, "argument must be an int, or have a fileno() method.");
    number = TRY(call(thread, method));
    if (!is_int(number)) return thread.raise(TypeError, "fileno() returned a non-integer");
  }
  const int descriptor = TRY(to_int32(thread, number));
  if (descriptor >= 0) return descriptor;
  return thread.raise(ValueError, "file descriptor cannot be a negative integer ({})", descriptor);
}

Status set_inheritable(Thread& thread, int descriptor, bool inheritable) {
  return check(thread, fcntl(descriptor, F_SETFD, inheritable ? 0 : FD_CLOEXEC));
}

}  // namespace pyassay::runtime
