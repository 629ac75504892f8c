// Locating a pattern's subject text, and making matches and templates.
#include "modules/sre/objects.hpp"

#include <algorithm>

#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::sre {

Type Template::type{layout_of<Template>, "_sre.SRE_Template", {}};

Status Subject::open(Thread& thread, View string) {
  if (is<Str>(string)) {
    text = as<Str>(string);
  } else if (has_buffer(string) && !buffer.acquire(thread, string).failed()) {
    text = buffer.view();
  } else {
    return thread.raise(TypeError, "expected string or bytes-like object, got '{}'",
                        type_name(string));
  }
  object = string;
  return {};
}

Status Subject::open(Thread& thread, const Pattern& pattern, View string, int64_t first,
                     int64_t last) {
  TRY(open(thread, string));
  if (!pattern.source.is_none() && is<Str>(pattern.source) != is_str()) {
    return thread.raise(
        TypeError, "cannot use a {} object",
        is_str() ? "bytes pattern on a string-like" : "string pattern on a bytes-like");
  }
  start = std::clamp<int64_t>(first, 0, text.size());
  end = std::clamp<int64_t>(last, 0, text.size());
  return {};
}

Text Subject::part(int64_t first, int64_t last) const {
  return text.slice(std::min(first, text.size()), std::min(last, text.size()));
}

Result<Value> Subject::slice(Thread& thread, int64_t first, int64_t last, View fallback) const {
  if (first < 0) return fallback;
  if (is_str()) return substring(thread, as<Str>(object), first, last);
  if (is_exactly<Bytes>(object) && last - first == text.size()) return object;
  return make_bytes(part(first, last).bytes());
}

Result<Value> Subject::finish(Thread& thread, const StrBuilder& builder) const {
  if (is_str()) return builder.finish(thread);
  return builder.finish_bytes(thread);
}

Status Subject::append(Thread& thread, StrBuilder& builder, View piece) const {
  if (is_str() ? !is<Str>(piece) : !has_buffer(piece)) {
    return thread.raise(TypeError, "expected {}, {} found",
                        is_str() ? "str instance" : "a bytes-like object", type_name(piece));
  }
  if (is_str()) {
    builder.append(as<Str>(piece));
    return {};
  }
  Buffer bytes;
  TRY(bytes.acquire(thread, piece));
  builder.append(bytes.view());
  return {};
}

Result<Value> make_match(Thread& thread, Pattern& pattern, const Subject& subject,
                         const Matcher& matcher) {
  const int64_t count = pattern.group_count + 1;
  Ref<Match> match =
      try_make_sized<Match>(Match::type, 2 * count * sizeof(int64_t), pattern, subject.object,
                            subject.start, subject.end, matcher.last_group(), count);
  if (!match) return thread.raise_no_memory();
  for (int64_t group = 0; group < count; ++group) {
    match->marks()[2 * group] = matcher.start_of(group);
    match->marks()[2 * group + 1] = matcher.end_of(group);
  }
  return match;
}

Result<Ref<Template>> compile_template(Thread& thread, Pattern& pattern, View replacement) {
  // The cache needs a hashable key, which a bytearray or a subclass may not be.
  Value key = replacement;
  if (is<Str>(replacement) || has_buffer(replacement)) {
    Subject text;
    TRY(text.open(thread, replacement));
    key = TRY(text.slice(thread, 0, text.text.size()));
  }
  const Value compile = TRY(import_attribute(thread, "re", "_compile_template"_name));
  Value compiled = TRY(call(thread, compile, pattern, key));
  if (!is<Template>(compiled)) {
    return thread.raise(RuntimeError, "the result of compiling a replacement string is {}",
                        type_name(compiled));
  }
  return as_ref<Template>(std::move(compiled));
}

}  // namespace pyassay::modules::sre
