// Finding codecs and error handlers by name.
#include "runtime/objects/descriptors.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codec_name.hpp"
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/codecs/transcoding.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/str_storage.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/units.hpp"
#include "runtime/text/utf8.hpp"

#include <array>

namespace pyassay::runtime {
namespace {

struct NativeCodec {
  std::string_view name;
  // In lower case, with "_" for punctuation, and each between spaces.
  std::string_view spellings;
  Encoder* encoder;
  Decoder* decoder;
};

constexpr NativeCodec native_codecs[] = {
    {"utf-8", " utf_8 utf8 u8 utf cp65001 ", &encode_as_utf8, &decode_utf8},
    {"ascii", " ascii us_ascii 646 us ", &encode_as_ascii, &decode_ascii},
    {"iso8859-1", " latin_1 latin1 iso_8859_1 iso8859_1 latin l1 8859 cp819 ", &encode_as_latin1,
     &decode_latin1},
    {"utf-16", " utf_16 utf16 u16 ", &encode_in_order<2, 0>, &decode_in_order<2, 0>},
    {"utf-16-le", " utf_16_le utf_16le ", &encode_in_order<2, -1>, &decode_in_order<2, -1>},
    {"utf-16-be", " utf_16_be utf_16be ", &encode_in_order<2, 1>, &decode_in_order<2, 1>},
    {"utf-32", " utf_32 utf32 u32 ", &encode_in_order<4, 0>, &decode_in_order<4, 0>},
    {"utf-32-le", " utf_32_le utf_32le ", &encode_in_order<4, -1>, &decode_in_order<4, -1>},
    {"utf-32-be", " utf_32_be utf_32be ", &encode_in_order<4, 1>, &decode_in_order<4, 1>},
    {"utf-7", " utf_7 utf7 u7 ", &encode_as_utf7, &decode_utf7},
    {"unicode-escape", " unicode_escape ", &encode_as_escapes, &decode_escapes},
    {"raw-unicode-escape", " raw_unicode_escape ", &encode_as_raw_escapes, &decode_raw_escapes},
};

// Lower case, with one "_" for each inner run of punctuation.
std::string normalized(std::string_view name) {
  std::string result;
  bool follows_gap = false;
  for (const char c : name) {
    const bool is_kept = c == '.' || unicode::ascii_digit_value(static_cast<uint8_t>(c)) < 36;
    if (is_kept && follows_gap && !result.empty()) result += '_';
    if (is_kept) result += static_cast<char>(unicode::ascii_lower(c));
    follows_gap = !is_kept;
  }
  return result;
}

// A program tends to repeat one spelling.
struct LastFound {
  const NativeCodec* codec = nullptr;
  std::array<char, 16> spelling = {};
  size_t size = SIZE_MAX;
};

[[gnu::noinline]] const NativeCodec* search_native(std::string_view encoding) {
  const std::string spelling = ' ' + normalized(encoding) + ' ';
  auto& last = interpreter.state.of<LastFound>();
  for (const NativeCodec& codec : native_codecs) {
    if (codec.spellings.find(spelling) == spelling.npos) continue;
    if (encoding.size() > last.spelling.size()) return &codec;
    last.size = encoding.copy(last.spelling.data(), last.spelling.size());
    return last.codec = &codec;
  }
  return nullptr;
}

PYASSAY_INLINE const NativeCodec* find_native(std::string_view encoding) {
  if (encoding == "utf-8") return &native_codecs[0];
  if (encoding == "ascii") return &native_codecs[1];
  if (encoding == "latin-1") return &native_codecs[2];
  const auto& last = interpreter.state.of<LastFound>();
  if (encoding.size() == last.size &&
      same_bytes(encoding.data(), last.spelling.data(), std::ssize(encoding))) {
    return last.codec;
  }
  return search_native(encoding);
}

struct Registry {
  Ref<List> searches = make_list();
  Ref<Dict> codecs = make_dict();
  Ref<Dict> handlers = make_dict();
  bool has_standard_search = false;

  Registry() {
    for (const Member& handler : standard_error_handlers) {
      const std::string_view name = name_of(handler.native);
      handlers->set(intern(name.substr(0, name.find('_'))), make<NativeFunction>(&handler.native));
    }
  }
};

Registry& registry() { return interpreter.state.of<Registry>(); }

// The `encodings` package registers its search function when it is imported.
Status load_standard_search(Thread& thread) {
  if (std::exchange(registry().has_standard_search, true)) return {};
  if (Result<Value> package = import_module(thread, "encodings"); !package.failed()) {
    package.take();
    return {};
  }
  if (thread.catch_exception(ModuleNotFoundError)) return {};
  registry().has_standard_search = false;
  return Failure{};
}

Failure note_failure(Thread& thread, CodecDirection direction, std::string_view encoding) {
  Ref<BaseException> error = thread.take_exception();
  const Ref<Str> note = make_str(
      fmt::format("{} with '{}' codec failed",
                  direction == CodecDirection::Encode ? "encoding" : "decoding", encoding));
  if (Result<Value> added = call_method(thread, error, "add_note"_name, note); !added.failed()) {
    added.take();
  }
  return thread.restore(std::move(error));
}

Result<Ref<Str>> decode_by_registry(Thread& thread, View source, std::string_view encoding,
                                    std::optional<std::string_view> errors) {
  const Value codec = TRY(lookup_text_codec(thread, encoding, "codecs.decode()"));
  Value result = TRY(apply_codec(thread, codec, CodecDirection::Decode, source, encoding, errors));
  if (is<Str>(result)) return as_ref<Str>(std::move(result));
  return thread.raise(TypeError,
                      "'{}' decoder returned '{}' instead of 'str'; use codecs.decode() to decode "
                      "to arbitrary types",
                      encoding, type_name(result));
}

// Development mode reports an unknown name even if the data would never need it.
[[gnu::cold]] Status check_names(Thread& thread, std::string_view encoding,
                                 std::string_view errors) {
  if (find_native(encoding) == nullptr) TRY(lookup_codec(thread, encoding));
  TRY(lookup_error_handler(thread, errors));
  return {};
}

PYASSAY_INLINE bool extends_ascii(std::string_view encoding) {
  return encoding == "utf-8" || encoding == "ascii" || encoding == "latin-1";
}

// Null unless the bytes are few and all ASCII.
PYASSAY_INLINE Ref<Str> try_short_ascii(std::string_view bytes) {
  if (bytes.size() < 2 || bytes.size() > longest_short_str) return nullptr;
  const int64_t size = std::ssize(bytes);
  if (find_byte(bytes.data(), 0, size, [](Lanes lanes) { return lanes >= 0x80; }) != size)
    return nullptr;
  Ref<Str> text = allocate_str(size, 0);
  copy_bytes(text->units<char>(), bytes.data(), size);
  return text;
}

std::optional<std::string_view> unless_strict(std::string_view errors) {
  return errors == "strict" ? std::nullopt : std::optional(errors);
}

}  // namespace

Status Parameter<CodecName>::load_given(Thread& thread, View given, ArgumentSite site) {
  Str* const name = try_as<Str>(given);
  if (name == nullptr) return wrong_argument(thread, site, "str", given);
  if (!name->is_ascii) encoded = TRY(encode(thread, *name));
  value = CodecName(name->is_ascii ? name->latin1() : as<Bytes>(encoded).view());
  const std::string_view bytes = *value;
  if (find_byte(bytes.data(), 0, std::ssize(bytes), [](Lanes lanes) { return lanes == 0; }) ==
      std::ssize(bytes))
    return {};
  return thread.raise(ValueError, "embedded null character");
}

std::string_view native_codec_name(std::string_view encoding) {
  const NativeCodec* const codec = find_native(encoding);
  return codec != nullptr ? codec->name : "";
}

Result<Ref<Bytes>> encode(Thread& thread, Str& text, std::string_view encoding,
                          std::string_view errors) {
  if (configuration().development_mode) TRY(check_names(thread, encoding, errors));
  if (const NativeCodec* native = find_native(encoding))
    return native->encoder(thread, text, errors);
  const Value codec = TRY(lookup_text_codec(thread, encoding, "codecs.encode()"));
  Value result = TRY(
      apply_codec(thread, codec, CodecDirection::Encode, text, encoding, unless_strict(errors)));
  if (is<Bytes>(result)) return as_ref<Bytes>(std::move(result));
  return thread.raise(
      TypeError,
      "'{}' encoder returned '{}' instead of 'bytes'; use codecs.encode() to encode "
      "to arbitrary types",
      encoding, type_name(result));
}

Result<Ref<Str>> decode(Thread& thread, std::string_view bytes, std::string_view encoding,
                        std::string_view errors) {
  if (configuration().development_mode) TRY(check_names(thread, encoding, errors));
  if (bytes.empty()) return empty_str();
  if (const NativeCodec* native = find_native(encoding)) {
    return native->decoder(thread, bytes, errors, nullptr);
  }
  // The codec may keep its input for longer than the memory lasts.
  const Value view = TRY(make_memoryview(thread, make_bytes(bytes)));
  return decode_by_registry(thread, view, encoding, unless_strict(errors));
}

Result<Ref<Str>> decode_object(Thread& thread, View source, CodecName encoding, CodecName errors) {
  if (is<Bytes>(source)) {
    if (!errors && (!encoding || extends_ascii(*encoding))) {
      if (Ref<Str> text = try_short_ascii(as<Bytes>(source).view())) return text;
    }
    if (!encoding && !errors) return decode_utf8(thread, as<Bytes>(source).view());
    return decode(thread, as<Bytes>(source).view(), encoding.or_utf8(), errors.or_strict());
  }
  if (is_exactly<ByteArray>(source) && !encoding && !errors &&
      bound_of(Text(as<ByteArray>(source).view())) < 0x80) {
    return copy_ascii(thread, as<ByteArray>(source).view());
  }
  Buffer buffer;
  TRY(buffer.acquire(thread, source));
  if (!encoding && !errors) return decode_utf8(thread, buffer.view());
  return decode(thread, buffer.view(), encoding.or_utf8(), errors.or_strict());
}

Result<std::string> encode_file_name(Thread& thread, Str& name) {
  if (name.width == 1) return name.utf8();
  return std::string(TRY(encode_as_utf8(thread, name, "surrogateescape"))->view());
}

Result<Value> lookup_codec(Thread& thread, std::string_view encoding) {
  TRY(load_standard_search(thread));
  const Ref<Str> name = make_str(normalized(encoding));
  if (const View known = registry().codecs->find(*name)) return known;
  const List& searches = *registry().searches;
  for (int64_t i = 0; i < searches.size(); ++i) {
    const Value search = searches[i];
    Value codec = TRY(call(thread, search, name));
    if (codec.is_none()) continue;
    if (!is<Tuple>(codec) || as<Tuple>(codec).size() != 4) {
      return thread.raise(TypeError, "codec search functions must return 4-tuples");
    }
    registry().codecs->set(*name, codec);
    return codec;
  }
  return thread.raise(LookupError, "unknown encoding: {}", encoding);
}

Result<Value> lookup_text_codec(Thread& thread, std::string_view encoding,
                                std::string_view alternative) {
  Value codec = TRY(lookup_codec(thread, encoding));
  const Value is_text = TRY(get_optional_attribute(thread, codec, "_is_text_encoding"_name));
  if (!is_text || TRY(is_true(thread, is_text))) return codec;
  return thread.raise(LookupError, "'{}' is not a text encoding; use {} to handle arbitrary codecs",
                      encoding, alternative);
}

Status register_codec_search(Thread& thread, View search) {
  TRY(load_standard_search(thread));
  if (!is_callable(search)) return thread.raise(TypeError, "argument must be callable");
  return registry().searches->append(thread, search);
}

void unregister_codec_search(View search) {
  List& searches = *registry().searches;
  for (int64_t i = 0; i < searches.size(); ++i) {
    if (searches[i] != search) continue;
    searches.remove_at(i);
    registry().codecs->clear();
    return;
  }
}

Result<Value> apply_codec(Thread& thread, View codec, CodecDirection direction, View input,
                          std::string_view encoding, std::optional<std::string_view> errors) {
  const View function = as<Tuple>(codec)[static_cast<int>(direction)];
  Result<Value> outcome =
      errors ? call(thread, function, input, make_str(*errors)) : call(thread, function, input);
  if (outcome.failed()) return note_failure(thread, direction, encoding);
  const Value pair = outcome.take();
  if (is<Tuple>(pair) && as<Tuple>(pair).size() == 2) return as<Tuple>(pair)[0];
  return thread.raise(TypeError, direction == CodecDirection::Encode
                                     ? "encoder must return a tuple (object, integer)"
                                     : "decoder must return a tuple (object,integer)");
}

Result<Value> lookup_error_handler(Thread& thread, std::string_view name) {
  if (const View handler = registry().handlers->find(*make_str(name))) return handler;
  return thread.raise(LookupError, "unknown error handler name '{}'", name);
}

Status register_error_handler(Thread& thread, std::string_view name, View handler) {
  if (!is_callable(handler)) return thread.raise(TypeError, "handler must be callable");
  registry().handlers->set(*make_str(name), handler);
  return {};
}

}  // namespace pyassay::runtime
