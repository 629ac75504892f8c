// Calling error handlers from a codec.
#include "runtime/text/codecs/transcoding.hpp"

#include <algorithm>

#include "runtime/numbers/digits.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime {

void append_character_reference(StrBuilder& output, char32_t c) {
  output.append("&#");
  append_small_int(output, c);
  output.append(';');
}

Status Transcoding::describe_error(Type& type, View input, int64_t start, int64_t end,
                                   const char* reason) {
  if (!error_) {
    error_ = TRY(call(thread, type, make_str(encoding_), input, make_int(start), make_int(end),
                      make_str(reason)));
    return {};
  }
  TRY(set_attribute(thread, error_, "start"_name, make_int(start)));
  TRY(set_attribute(thread, error_, "end"_name, make_int(end)));
  return set_attribute(thread, error_, "reason"_name, make_str(reason));
}

Failure Transcoding::raise_error() { return thread.raise(as_ref<BaseException>(error_)); }

Result<Ref<Tuple>> Transcoding::call_handler(bool accepts_bytes) {
  if (errors_ == "strict") return raise_error();
  const Value handler = TRY(lookup_error_handler(thread, errors_));
  const Value result = TRY(call(thread, handler, error_));
  Tuple* const pair = try_as<Tuple>(result);
  if (pair != nullptr && pair->size() == 2 &&
      (is<Str>((*pair)[0]) || (accepts_bytes && is<Bytes>((*pair)[0])))) {
    return *pair;
  }
  return thread.raise(TypeError, accepts_bytes
                                     ? "encoding error handler must return (str/bytes, int) tuple"
                                     : "decoding error handler must return (str, int) tuple");
}

Status Transcoding::resume_at(View given, int64_t size) {
  position = TRY(to_int64(thread, given));
  if (position < 0) position += size;
  if (position >= 0 && position <= size) return {};
  return thread.raise(IndexError, "position {} from error handler out of bounds", position);
}

Status Decoding::recover(int64_t start, int64_t end, const char* reason) {
  position = end;
  if (errors_ == "ignore") return {};
  if (errors_ == "replace") {
    output.append(U'\ufffd');
    return {};
  }
  if (errors_ == "surrogateescape" && end == start + 1 && (*this)[start] > 0x7f) {
    output.append(char32_t{0xdc00U + (*this)[start]});
    return {};
  }
  if (!input_owner_) input_owner_ = TRY(copy_to_bytes(thread, input));
  TRY(describe_error(UnicodeDecodeError, input_owner_, start, end, reason));
  const Ref<Tuple> answer = TRY(call_handler(false));
  input_owner_ = TRY(get_attribute(thread, error_, "object"_name));
  if (!is<Bytes>(input_owner_)) return thread.raise(TypeError, "object attribute must be bytes");
  input = as<Bytes>(input_owner_).view();
  output.append(as<Str>((*answer)[0]));
  TRY(output.check(thread));
  return resume_at((*answer)[1], size());
}

Result<Ref<Str>> Decoding::finish() {
  if (consumed_ != nullptr) *consumed_ = position;
  return output.finish(thread);
}

Result<Ref<Bytes>> Encoding::run() {
  output.reserve(input_.size() * rules_.unit_size);
  while (position < input_.size()) {
    if (TRY(put(input_[position]))) {
      ++position;
    } else {
      TRY(recover());
    }
  }
  return output.finish_bytes(thread);
}

Result<bool> Encoding::put_standard_replacement(int64_t start, int64_t end) {
  StrBuilder replacement;
  if (errors_ == "replace") {
    replacement.append_repeated('?', end - start);
  } else if (errors_ == "backslashreplace") {
    for (int64_t i = start; i < end; ++i) replacement.append_escape(input_[i]);
  } else if (errors_ == "xmlcharrefreplace") {
    for (int64_t i = start; i < end; ++i) append_character_reference(replacement, input_[i]);
  } else {
    return false;
  }
  TRY(replacement.check(thread));
  for (const char byte : replacement.text().bytes()) {
    if (!TRY(put(byte))) return false;
  }
  return true;
}

Status Encoding::recover() {
  if (errors_ == "surrogateescape" && rules_.unit_size == 1 && input_[position] - 0xdc80 < 0x80) {
    output.append(static_cast<char>(input_[position++]));
    return {};
  }
  const int64_t start = position;
  const int64_t written = output.size();
  int64_t end = start + 1;
  const bool reports_together = rules_.unit_size == 1 && !rules_.reports_singly;
  while (reports_together && end < input_.size() && !TRY(put(input_[end]))) ++end;
  output.truncate(written);
  position = end;
  if (errors_ == "ignore") return {};
  if (TRY(put_standard_replacement(start, end))) return {};
  output.truncate(written);

  TRY(describe_error(UnicodeEncodeError, input_, start, end, rules_.reason));
  const Ref<Tuple> answer = TRY(call_handler(true));
  TRY(resume_at((*answer)[1], input_.size()));
  bool is_usable = true;
  if (const Bytes* bytes = try_as<Bytes>((*answer)[0])) {
    is_usable = bytes->size() % rules_.unit_size == 0;
    output.append(bytes->view());
  } else {
    const Str& text = as<Str>((*answer)[0]);
    is_usable = text.is_ascii || !rules_.replaces_only_with_ascii;
    for (int64_t i = 0; is_usable && i < text.size(); ++i) is_usable = TRY(put(text[i]));
  }
  if (is_usable) return output.check(thread);
  TRY(describe_error(UnicodeEncodeError, input_, start, end, rules_.reason));
  return raise_error();
}

}  // namespace pyassay::runtime
