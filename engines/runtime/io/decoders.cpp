// Incremental decoding and the handling of line ends.
#include "runtime/io/decoders.hpp"

#include "runtime/text/codecs.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime::io {
namespace {

// For UTF-8, ASCII and Latin-1, whose only state is an incomplete character.
struct NativeDecoder : Object {
  static Type type;
  std::string_view codec;
  std::string errors;
  std::string undecoded = {};
};
Type NativeDecoder::type{layout_of<NativeDecoder>, "_io._NativeDecoder", {}};

Result<Ref<Str>> decode_natively(Thread& thread, NativeDecoder& self, View input, bool is_final) {
  Buffer buffer;
  TRY(buffer.acquire(thread, input));
  if (self.codec != "utf-8") return decode(thread, buffer.view(), self.codec, self.errors);
  const std::string joined =
      self.undecoded.empty() ? "" : self.undecoded + std::string(buffer.view());
  const std::string_view bytes = joined.empty() ? buffer.view() : joined;
  int64_t consumed = std::ssize(bytes);
  Ref<Str> text = TRY(decode_utf8(thread, bytes, self.errors, is_final ? nullptr : &consumed));
  self.undecoded = bytes.substr(consumed);
  return text;
}

Result<Ref<Str>> require_text(Thread& thread, Value decoded) {
  if (is<Str>(decoded)) return as_ref<Str>(std::move(decoded));
  return thread.raise(TypeError, "decoder should return a string result, not '{}'",
                      type_name(decoded));
}

// Empty if the input is text already.
Result<Value> inner_of(Thread& thread, NewlineDecoder& self) {
  if (!self.inner)
    return thread.raise(ValueError, "IncrementalNewlineDecoder.__init__() not called");
  return self.inner.is_none() ? Value() : self.inner;
}

Result<Ref<Str>> decode_lines(Thread& thread, NewlineDecoder& self, View input, bool is_final) {
  const Value inner = TRY(inner_of(thread, self));
  Ref<Str> decoded =
      TRY(inner ? decode_more(thread, inner, input, is_final) : require_text(thread, input));
  if (self.holds_return && (is_final || decoded->size() > 0)) {
    const View parts[] = {"\r"_name, decoded};
    decoded = TRY(concatenate(thread, {parts, 2}));
    self.holds_return = false;
  }
  Text text = *decoded;
  if (!is_final && !text.empty() && text[text.size() - 1] == '\r') {
    self.holds_return = true;
    text = text.slice(0, text.size() - 1);
  }
  StrBuilder translated;
  Text rest = text;
  for (;;) {
    const int64_t found = find_first(rest, U'\r');
    const Text plain = found < 0 ? rest : rest.slice(0, found);
    self.saw_newline = self.saw_newline || find_first(plain, U'\n') >= 0;
    if (found < 0) break;
    const bool is_both = found + 1 < rest.size() && rest[found + 1] == '\n';
    (is_both ? self.saw_both : self.saw_return) = true;
    if (self.translates) {
      translated.append(plain);
      translated.append('\n');
    }
    rest = rest.from(found + (is_both ? 2 : 1));
  }
  if (translated.size() == 0) return substring(thread, *decoded, 0, text.size());
  translated.append(rest);
  return translated.finish(thread);
}

void initialize(Thread&, NewlineDecoder& self, View decoder, bool translates, View) {
  self.inner = decoder;
  self.translates = translates;
  self.holds_return = self.saw_return = self.saw_newline = self.saw_both = false;
}

Result<DecoderState> parse_state(Thread& thread, View state) {
  if (!is<Tuple>(state) || as<Tuple>(state).size() != 2) {
    return thread.raise(TypeError, "illegal decoder state");
  }
  const Tuple& pair = as<Tuple>(state);
  if (!is<Bytes>(pair[0])) {
    return thread.raise(TypeError,
                        "illegal decoder state: the first item should be a bytes object, not '{}'",
                        type_name(pair[0]));
  }
  return DecoderState{as<Bytes>(pair[0]), TRY(to_int32(thread, pair[1]))};
}

Ref<Tuple> state_as_tuple(const DecoderState& state) {
  return make_tuple({state.undecoded, View::small(state.flags)});
}

Result<DecoderState> state_of_lines(Thread& thread, NewlineDecoder& self) {
  const Value inner = TRY(inner_of(thread, self));
  DecoderState state = inner ? TRY(state_of(thread, inner)) : DecoderState{make_bytes("")};
  state.flags = state.flags << 1 | (self.holds_return ? 1 : 0);
  return state;
}

Status restore_lines(Thread& thread, NewlineDecoder& self, const DecoderState& state) {
  const Value inner = TRY(inner_of(thread, self));
  self.holds_return = (state.flags & 1) != 0;
  return inner ? restore_state(thread, inner, {state.undecoded, state.flags >> 1}) : Status{};
}

Status reset_lines(Thread& thread, NewlineDecoder& self) {
  const Value inner = TRY(inner_of(thread, self));
  initialize(thread, self, self.inner, self.translates, None);
  return inner ? reset_decoder(thread, inner) : Status{};
}

Result<Ref<Tuple>> get_state(Thread& thread, NewlineDecoder& self) {
  return state_as_tuple(TRY(state_of_lines(thread, self)));
}

Status set_state(Thread& thread, NewlineDecoder& self, View state) {
  TRY(inner_of(thread, self));
  return restore_lines(thread, self, TRY(parse_state(thread, state)));
}

Result<Value> get_newlines(Thread& thread, NewlineDecoder& self) {
  TRY(inner_of(thread, self));
  return self.seen();
}

const Member members[] = {
    slot<Slot::New, &create_blank<NewlineDecoder>>(),
    initializer<&initialize, "IncrementalNewlineDecoder(decoder, translate, errors='strict')">(),
    method<&decode_lines>("decode(input, final=False)", "The text of the input so far."),
    method<&get_state>("getstate()", "The undecoded bytes, and flags."),
    method<&set_state>("setstate(state, /)", "Go back to what getstate() returned."),
    method<&reset_lines>("reset()", "Forget all input."),
    attribute<&get_newlines>("newlines"),
};

}  // namespace

Type NewlineDecoder::type{layout_of<NewlineDecoder>,
                          "_io.IncrementalNewlineDecoder",
                          members,
                          {.flags = type_flag::subclassable,
                           .doc = "Wraps a decoder, and notes or translates line ends."}};

Value NewlineDecoder::seen() const {
  std::vector<View> kinds;
  if (saw_return) kinds.emplace_back("\r"_name);
  if (saw_newline) kinds.emplace_back("\n"_name);
  if (saw_both) kinds.emplace_back("\r\n"_name);
  if (kinds.size() > 1) return make_tuple(Views(kinds));
  return kinds.empty() ? None : kinds[0];
}

bool has_native_decoder(std::string_view codec) {
  return codec == "utf-8" || codec == "ascii" || codec == "iso8859-1";
}

Value make_native_decoder(std::string_view codec, std::string errors) {
  return make<NativeDecoder>(codec, std::move(errors));
}

Result<Ref<Str>> decode_more(Thread& thread, View decoder, View input, bool is_final) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while decoding"));
  if (auto* lines = try_as_exactly<NewlineDecoder>(decoder)) {
    return decode_lines(thread, *lines, input, is_final);
  }
  if (auto* native = try_as_exactly<NativeDecoder>(decoder)) {
    return decode_natively(thread, *native, input, is_final);
  }
  return require_text(thread,
                      TRY(call_method(thread, decoder, "decode"_name, input, boolean(is_final))));
}

Result<DecoderState> state_of(Thread& thread, View decoder) {
  if (auto* native = try_as_exactly<NativeDecoder>(decoder)) {
    return DecoderState{make_bytes(native->undecoded)};
  }
  return parse_state(thread, TRY(call_method(thread, decoder, "getstate"_name)));
}

Status restore_state(Thread& thread, View decoder, const DecoderState& state) {
  if (auto* native = try_as_exactly<NativeDecoder>(decoder)) {
    native->undecoded = state.undecoded->view();
  } else {
    TRY(call_method(thread, decoder, "setstate"_name, state_as_tuple(state)));
  }
  return {};
}

Status reset_decoder(Thread& thread, View decoder) {
  if (auto* native = try_as_exactly<NativeDecoder>(decoder)) {
    native->undecoded.clear();
  } else {
    TRY(call_method(thread, decoder, "reset"_name));
  }
  return {};
}

std::optional<Newline> parse_newline(const Str* text) {
  if (text == nullptr) return Newline::Translated;
  if (text->size() == 0) return Newline::Untranslated;
  for (const Newline newline : {Newline::LineFeed, Newline::Return, Newline::Both}) {
    if (text->equals(written_form(newline))) return newline;
  }
  return {};
}

std::string_view written_form(Newline newline) {
  using namespace std::string_view_literals;
  return newline == Newline::Return ? "\r"sv : newline == Newline::Both ? "\r\n"sv : "\n"sv;
}

int64_t first_line_length(Text text, Newline newline) {
  const bool ends_at_line_feed = newline == Newline::LineFeed || newline == Newline::Translated;
  if (ends_at_line_feed && text.width == 1 && !text.empty()) {
    // A short line is found sooner than a search is started.
    const uint32_t ends =
        test_bytes(text.data, text.size(), [](Lanes bytes) { return bytes == '\n'; });
    if (ends != 0) return std::countr_zero(ends) + 1;
  }
  if (newline == Newline::Untranslated) {
    for (int64_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\n') return i + 1;
      if (text[i] == '\r') return i + (i + 1 < text.size() && text[i + 1] == '\n' ? 2 : 1);
    }
    return -1;
  }
  const std::string_view ending = written_form(newline);
  const int64_t found = ending.size() == 1 ? find_first(text, static_cast<char32_t>(ending[0]))
                                           : find_first(text, Text(ending));
  return found < 0 ? -1 : found + std::ssize(ending);
}

Result<Ref<Str>> translate_for_writing(Thread& thread, Str& text, Newline newline) {
  if (newline < Newline::Return) return text;
  return as_ref<Str>(TRY(call_method(thread, Str::type, "replace"_name, text, "\n"_name,
                                     intern(written_form(newline)))));
}

}  // namespace pyassay::runtime::io
