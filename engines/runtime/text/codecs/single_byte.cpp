// ASCII, Latin-1, and codecs that a table defines.
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/codecs/transcoding.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

constexpr const char* beyond_ascii = "ordinal not in range(128)";
constexpr const char* unmapped = "character maps to <undefined>";
// In a decoding table this stands for no character.
constexpr char32_t undefined = 0xfffe;

class LimitedEncoding : public Encoding {
 public:
  LimitedEncoding(Thread& current, Str& text, std::string_view errors, bool is_ascii)
      : Encoding(current, is_ascii ? "ascii" : "latin-1", text, errors,
                 {is_ascii ? beyond_ascii : "ordinal not in range(256)"}),
        limit_(is_ascii ? 0x80 : 0x100) {}

 private:
  Result<bool> put(char32_t c) override {
    if (c < limit_) output.append(c);
    return c < limit_;
  }

  char32_t limit_;
};

Result<Ref<Bytes>> encode_limited(Thread& thread, Str& text, std::string_view errors,
                                  bool is_ascii) {
  const bool replaces = errors == "replace";
  if (!replaces && errors != "ignore") return LimitedEncoding(thread, text, errors, is_ascii).run();
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, text.size()));
  const char32_t limit = is_ascii ? 0x80 : 0x100;
  char* end = result->data();
  text.visit([&, size = text.size()](auto* units) {
    for (int64_t i = 0; i < size; ++i) {
      *end = units[i] < limit ? static_cast<char>(units[i]) : '?';
      end += int{replaces || units[i] < limit};
    }
  });
  const int64_t size = end - result->data();
  return shrink_bytes(std::move(result), size);
}

// None where the mapping has no entry.
Result<Value> entry_for(Thread& thread, View mapping, char32_t key) {
  if (Dict* dict = try_as_exactly<Dict>(mapping)) {
    return TRY(dict->find(thread, View::small(key))).or_none();
  }
  const Result<Value> entry = get_item(thread, mapping, View::small(key));
  return entry.failed() && thread.catch_exception(LookupError) ? None : entry;
}

class MappedEncoding : public Encoding {
 public:
  MappedEncoding(Thread& current, Str& text, std::string_view errors, View mapping)
      : Encoding(current, "charmap", text, errors, {unmapped}), mapping_(mapping) {}

 private:
  Result<bool> put(char32_t c) override {
    const Value entry = TRY(entry_for(thread, mapping_, c));
    if (entry.is_none()) return false;
    if (is<Bytes>(entry)) {
      output.append(as<Bytes>(entry).view());
      return true;
    }
    if (!is_int(entry)) {
      return thread.raise(TypeError, "character mapping must return integer, bytes or None, not {}",
                          type_name(entry));
    }
    const int64_t byte = int_as_int64(entry).value_or(-1);
    if (byte < 0 || byte > 0xff) {
      return thread.raise(TypeError, "character mapping must be in range(256)");
    }
    output.append(static_cast<char>(byte));
    return true;
  }

  View mapping_;
};

// Returns false if the byte stands for nothing.
Result<bool> append_mapped(Thread& thread, StrBuilder& output, View mapping, uint8_t byte) {
  char32_t c = undefined;
  if (const Str* table = try_as_exactly<Str>(mapping)) {
    if (byte < table->size()) c = (*table)[byte];
  } else if (const Value entry = TRY(entry_for(thread, mapping, byte)); is<Str>(entry)) {
    if (as<Str>(entry).size() != 1) {
      output.append(as<Str>(entry));
      return true;
    }
    c = as<Str>(entry)[0];
  } else if (is_int(entry)) {
    const int64_t code = int_as_int64(entry).value_or(-1);
    if (code < 0 || code > unicode::largest_code_point) {
      return thread.raise(TypeError, "character mapping must be in range(0x110000)");
    }
    c = static_cast<char32_t>(code);
  } else if (!entry.is_none()) {
    return thread.raise(TypeError, "character mapping must return integer, None or str");
  }
  if (c != undefined) output.append(c);
  return c != undefined;
}

}  // namespace

Result<Ref<Bytes>> encode_as_ascii(Thread& thread, Str& text, std::string_view errors) {
  if (text.is_ascii) return copy_to_bytes(thread, text.latin1());
  return encode_limited(thread, text, errors, true);
}

Result<Ref<Bytes>> encode_as_latin1(Thread& thread, Str& text, std::string_view errors) {
  if (text.width == 1) return copy_to_bytes(thread, text.latin1());
  return encode_limited(thread, text, errors, false);
}

Result<Ref<Str>> decode_latin1(Thread& thread, std::string_view bytes, std::string_view,
                               int64_t* consumed) {
  if (consumed != nullptr) *consumed = static_cast<int64_t>(bytes.size());
  return copy_to_str(thread, bytes);
}

Result<Ref<Str>> decode_ascii(Thread& thread, std::string_view bytes, std::string_view errors,
                              int64_t* consumed) {
  if (bound_of(Text(bytes)) < 0x80) {
    if (consumed != nullptr) *consumed = static_cast<int64_t>(bytes.size());
    return copy_ascii(thread, bytes);
  }
  Decoding run(thread, "ascii", bytes, errors, consumed);
  while (run.left() > 0) {
    if (run[run.position] < 0x80) {
      run.output.append(run.input[run.position++]);
    } else {
      TRY(run.recover(run.position, run.position + 1, beyond_ascii));
    }
  }
  return run.finish();
}

Result<Ref<Bytes>> encode_by_map(Thread& thread, Str& text, std::string_view errors, View mapping) {
  if (mapping.is_none()) return encode_as_latin1(thread, text, errors);
  return MappedEncoding(thread, text, errors, mapping).run();
}

Result<Ref<Str>> decode_by_map(Thread& thread, std::string_view bytes, std::string_view errors,
                               View mapping) {
  if (mapping.is_none()) return copy_to_str(thread, bytes);
  Decoding run(thread, "charmap", bytes, errors);
  while (run.left() > 0) {
    if (TRY(append_mapped(thread, run.output, mapping, run[run.position]))) {
      ++run.position;
    } else {
      TRY(run.recover(run.position, run.position + 1, unmapped));
    }
  }
  return run.finish();
}

}  // namespace pyassay::runtime
