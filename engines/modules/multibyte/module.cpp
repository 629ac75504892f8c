// _multibytecodec and _codecs_cn and its fellows: what the library's `encodings` builds on.
#include <bit>

#include "modules/multibyte/codec.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/codec_name.hpp"

namespace pyassay::modules {
namespace multibyte {
namespace {

constexpr int64_t longest_sequence = 8;

using Errors = std::optional<CodecName>;
std::string_view handler_name(Errors errors) { return errors ? errors->or_strict() : "strict"; }

Result<Ref<Tuple>> encode_all(Thread& thread, Codec& self, View input, Errors errors) {
  const Ref<Str> text = is<Str>(input) ? Ref<Str>(as<Str>(input)) : TRY(to_str(thread, input));
  Shifts shifts = self.first_shifts(false);
  const Value bytes = TRY(self.encode(thread, *text, handler_name(errors), shifts, true));
  return make_tuple({bytes, make_int(text->size())});
}

Result<Ref<Tuple>> decode_all(Thread& thread, Codec& self, Buffer& input, Errors errors) {
  Shifts shifts = self.first_shifts(true);
  const Value text = TRY(self.decode(thread, input.view(), handler_name(errors), shifts, nullptr));
  return make_tuple({text, make_int(input.size())});
}

const Member codec_members[] = {
    method<&encode_all>("encode(input, errors=None)", "The bytes, and the length of the text."),
    method<&decode_all>("decode(input, errors=None)", "The text, and the number of bytes."),
};

Result<Ref<Codec>> get_codec(Thread& thread, const std::string& name) {
  const Description* const description = find_description(name);
  if (description == nullptr) return thread.raise(LookupError, "unknown encoding: {}", name);
  return make<Codec>(description, TRY(make_tables(thread, *description)));
}

// An incremental encoder or decoder, or a stream's reader or writer.
struct Coder : Object {
  Ref<Codec> codec = {};
  std::string errors = {};
  Value stream = {};
  // The start of a sequence that the next input may finish.
  std::string pending = {};
  Shifts shifts = {};
  void trace(Tracer& tracer) { tracer(stream); }
};

// The subclass names its codec.
template <bool decodes>
Result<Ref<Coder>> create_for(Thread& thread, Type& type, View stream, Errors errors) {
  const Value codec = TRY(get_attribute(thread, type, "codec"_name));
  if (!is<Codec>(codec)) return thread.raise(TypeError, "codec is unexpected type");
  Ref<Coder> self = make_as<Coder>(type);
  self->codec = as<Codec>(codec);
  self->errors = handler_name(errors);
  self->stream = stream;
  self->shifts = self->codec->first_shifts(decodes);
  return self;
}
template <bool decodes>
Result<Ref<Coder>> create(Thread& thread, Type& type, Errors errors) {
  return create_for<decodes>(thread, type, {}, errors);
}

// Keeps the __init__ of the library's other base class from running.
Status initialize(Thread&, Coder&, const Arguments&) { return {}; }

std::string get_errors(Thread&, Coder& self) { return self.errors; }
Status set_errors(Thread& thread, Coder& self, View value) {
  if (!value) return thread.raise(AttributeError, "cannot delete attribute");
  if (!is<Str>(value)) return thread.raise(TypeError, "errors must be a string");
  self.errors = TRY(encode_utf8(thread, as<Str>(value)));
  return {};
}

void reset(Thread&, Coder& self) {
  self.pending.clear();
  self.shifts.sets[0] = self.codec->first_shifts(false).sets[0];
}

Result<Ref<Bytes>> encode_part(Thread& thread, Coder& self, View input, bool is_final) {
  const Ref<Str> text = is<Str>(input) ? Ref<Str>(as<Str>(input)) : TRY(to_str(thread, input));
  return self.codec->encode(thread, *text, std::string(self.errors), self.shifts, is_final);
}

Result<Ref<Str>> decode_bytes(Thread& thread, Coder& self, std::string_view more, bool is_final) {
  const std::string bytes = self.pending + std::string(more);
  int64_t used = std::ssize(bytes);
  Ref<Str> text = TRY(self.codec->decode(thread, bytes, std::string(self.errors), self.shifts,
                                         is_final ? nullptr : &used));
  if (std::ssize(bytes) - used > longest_sequence)
    return thread.raise(UnicodeError, "pending buffer overflow");
  self.pending = bytes.substr(std::min<size_t>(used, bytes.size()));
  return text;
}
Result<Ref<Str>> decode_part(Thread& thread, Coder& self, Buffer& input, bool is_final) {
  return decode_bytes(thread, self, input.view(), is_final);
}

Result<uint64_t> to_state(Thread& thread, View number) {
  if (!is_int(number)) return thread.raise(TypeError, "setstate(): illegal state argument");
  if (const std::optional<uint64_t> state = int_as_uint64(number)) return *state;
  return thread.raise(OverflowError, "int too big to convert");
}

// The lowest byte of an encoder's state counts pending text, which no encoding here has.
uint64_t get_encoder_state(Thread&, Coder& self) {
  return std::bit_cast<uint64_t>(self.shifts) << 8;
}
Status set_encoder_state(Thread& thread, Coder& self, View state) {
  const uint64_t bits = TRY(to_state(thread, state));
  if (bits % 256 != 0) return thread.raise(UnicodeError, "pending buffer too large");
  self.shifts = std::bit_cast<Shifts>(bits >> 8);
  return {};
}

Ref<Tuple> get_decoder_state(Thread&, Coder& self) {
  return make_tuple(
      {make_bytes(self.pending), make_unsigned_int(std::bit_cast<uint64_t>(self.shifts))});
}
Status set_decoder_state(Thread& thread, Coder& self, Tuple& state) {
  if (state.size() != 2 || !is<Bytes>(state[0]))
    return thread.raise(TypeError, "setstate(): illegal state argument");
  if (as<Bytes>(state[0]).size() > longest_sequence)
    return thread.raise(UnicodeError, "pending buffer too large");
  self.shifts = std::bit_cast<Shifts>(TRY(to_state(thread, state[1])));
  self.pending = as<Bytes>(state[0]).view();
  return {};
}

// Reads on, a byte at a time, until it has a character or the stream ends.
template <Literal name>
Result<Ref<Str>> read_with(Thread& thread, Coder& self, std::optional<int64_t> given) {
  const Value read = TRY(get_attribute(thread, self.stream, operator""_name < name>()));
  for (int64_t size = given.value_or(-1); size != 0; size = 1) {
    const Value more = TRY(size < 0 ? call(thread, read) : call(thread, read, make_int(size)));
    if (!is<Bytes>(more)) {
      return thread.raise(TypeError, "stream function returned a non-bytes object ({})",
                          type_name(more));
    }
    const bool is_final = size < 0 || as<Bytes>(more).size() == 0;
    Ref<Str> text = TRY(decode_bytes(thread, self, as<Bytes>(more).view(), is_final));
    if (is_final || text->size() > 0) return text;
  }
  return make_str("");
}

Result<Value> read_lines(Thread& thread, Coder& self, std::optional<int64_t> size) {
  return call_method(thread, TRY(read_with<"read">(thread, self, size)), "splitlines"_name, True);
}

Status write_text(Thread& thread, Coder& self, View text) {
  TRY(call_method(thread, self.stream, "write"_name, TRY(encode_part(thread, self, text, false))));
  return {};
}

Status write_lines(Thread& thread, Coder& self, View lines) {
  if (!is_sequence(lines)) return thread.raise(TypeError, "arg must be a sequence object");
  return for_each(thread, lines, [&](View line) { return write_text(thread, self, line); });
}

const Member shared_rows[] = {
    slot<Slot::Initialize, &initialize>(),
    method<&reset>("reset()", "Forget any unfinished input."),
    attribute<&get_errors, &set_errors>("errors"),
};
constinit const Members shared_members = shared_rows;

const Member encoder_members[] = {
    constructor<&create<false>, "MultibyteIncrementalEncoder(errors=None)">(),
    method<&encode_part>("encode(input, final=False)", "The bytes of more text."),
    method<&get_encoder_state>("getstate()", "The state, as an int."),
    method<&set_encoder_state>("setstate(state, /)", "Return to such a state."),
};
const Member decoder_members[] = {
    constructor<&create<true>, "MultibyteIncrementalDecoder(errors=None)">(),
    method<&decode_part>("decode(input, final=False)", "The text that more bytes complete."),
    method<&get_decoder_state>("getstate()", "The unfinished input, and an int."),
    method<&set_decoder_state>("setstate(state, /)", "Return to such a state."),
};
const Member reader_members[] = {
    constructor<&create_for<true>, "MultibyteStreamReader(stream, errors=None)">(),
    method<&read_with<"read">>("read(sizeobj=None, /)", "The text of about so many bytes."),
    method<&read_with<"readline">>("readline(sizeobj=None, /)", "The next line."),
    method<&read_lines>("readlines(sizehintobj=None, /)", "A list of the next lines."),
    field<&Coder::stream>("stream"),
};
const Member writer_members[] = {
    constructor<&create_for<false>, "MultibyteStreamWriter(stream, errors=None)">(),
    method<&write_text>("write(strobj, /)", "Encode text and write it."),
    method<&write_lines>("writelines(lines, /)", "Do so for each item."),
    field<&Coder::stream>("stream"),
};

Type encoder_type{layout_of<Coder>,
                  "_multibytecodec.MultibyteIncrementalEncoder",
                  encoder_members,
                  {.flags = type_flag::subclassable, .more_members = {&shared_members}}};
Type decoder_type{layout_of<Coder>,
                  "_multibytecodec.MultibyteIncrementalDecoder",
                  decoder_members,
                  {.flags = type_flag::subclassable, .more_members = {&shared_members}}};
Type reader_type{layout_of<Coder>,
                 "_multibytecodec.MultibyteStreamReader",
                 reader_members,
                 {.flags = type_flag::subclassable, .more_members = {&shared_members}}};
Type writer_type{layout_of<Coder>,
                 "_multibytecodec.MultibyteStreamWriter",
                 writer_members,
                 {.flags = type_flag::subclassable, .more_members = {&shared_members}}};

Status populate(Thread&, Module& module) {
  for (Type* type : {&encoder_type, &decoder_type, &reader_type, &writer_type}) module.add(*type);
  return {};
}

const Member functions[] = {function<&get_codec>("getcodec(name, /)", "The codec with that name.")};

}  // namespace

Type Codec::type{layout_of<Codec>, "_multibytecodec.MultibyteCodec", codec_members};

}  // namespace multibyte

extern const NativeModule multibyte_module{
    "_multibytecodec", "The classes of multibyte codecs.", {}, &multibyte::populate};
extern const NativeModule simplified_chinese_module{"_codecs_cn", "Simplified Chinese.",
                                                    multibyte::functions};
extern const NativeModule traditional_chinese_module{"_codecs_tw", "Traditional Chinese.",
                                                     multibyte::functions};
extern const NativeModule japanese_module{"_codecs_jp", "Japanese.", multibyte::functions};
extern const NativeModule iso2022_module{"_codecs_iso2022", "ISO 2022.", multibyte::functions};
extern const NativeModule korean_module{"_codecs_kr", "Korean.", multibyte::functions};

}  // namespace pyassay::modules
