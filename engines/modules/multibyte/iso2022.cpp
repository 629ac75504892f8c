// ISO-2022-JP (RFC 1468): seven-bit text in which escape sequences choose a set of characters.
#include <algorithm>

#include "modules/multibyte/codec.hpp"
#include "runtime/text/codecs/transcoding.hpp"

namespace pyassay::modules::multibyte {
namespace {

constexpr char escape = '\x1b';
// A set is named by the last byte of its escape sequence, with the top bit if it takes pairs.
constexpr uint8_t takes_pairs = 0x80, ascii = 'B', roman = 'J';
constexpr uint8_t kanji = takes_pairs | 'B', old_kanji = takes_pairs | '@';
// EUC-JP has the same pairs with these bits set.
constexpr uint16_t top_bits = 0x8080, first_kanji_code = 0xa1a1;
constexpr uint8_t in_foreign_escape = 2;

bool ends_escape(char byte) { return byte >= '@' && byte <= 'Z'; }

class ShiftingEncoding : public Encoding {
 public:
  ShiftingEncoding(Thread& current, const Codec& codec, Str& text, std::string_view errors,
                   Shifts& shifts)
      : Encoding(current, codec.description->name, text, errors,
                 {.reason = illegal_sequence, .reports_singly = true}),
        codes_(codec.tables.codes),
        shifts_(shifts) {}

  void choose(uint8_t set) {
    if (std::exchange(shifts_.sets[0], set) == set) return;
    output.append(set == kanji ? "\x1b$B" : set == roman ? "\x1b(J" : "\x1b(B");
  }

 private:
  Result<bool> put(char32_t c) override {
    const uint16_t code = c < 0x80 ? c : c < codes_.size() ? codes_[c] : 0;
    const bool is_pair = code >= first_kanji_code;
    if (c >= 0x80 && (code == 0 || (code >= 0x80 && !is_pair))) return false;
    choose(c < 0x80 ? ascii : is_pair ? kanji : roman);
    if (is_pair) output.append(static_cast<char>(code >> 8 & 0x7f));
    output.append(static_cast<char>(code & 0x7f));
    return true;
  }

  const std::vector<uint16_t>& codes_;
  Shifts& shifts_;
};

struct Step {
  // 0 if the sequence is unfinished.
  size_t size;
  bool is_legal = true;
};

Step follow_escape(std::string_view rest, Shifts& shifts) {
  constexpr size_t longest = 16;
  rest = rest.substr(0, longest);
  size_t last = 1;
  // The edition of 1990 announces itself with ESC & @ in front of the usual sequence.
  while (last < rest.size() && !ends_escape(rest[last]))
    last += rest.substr(last).starts_with("&@") ? 3 : 1;
  if (last >= rest.size()) return {last >= longest ? 1U : 0U, false};
  std::string_view middle = rest.substr(1, last - 1);
  if (middle.size() == 4 && rest.substr(3).starts_with("\x1b$B")) middle = "$";
  const uint8_t set = rest[last] | (middle.starts_with('$') ? takes_pairs : 0);
  const bool is_legal =
      (middle == "(" || middle == ")" || middle == "$" || middle == "$(" || middle == "$)") &&
      (set == ascii || set == roman || set == kanji || set == old_kanji);
  if (is_legal) shifts.sets[middle.ends_with(')') ? 1 : 0] = set;
  return {last + 1, is_legal};
}

Step read_one(const Tables& tables, Decoding& run, Shifts& shifts) {
  const std::string_view rest = run.rest();
  char32_t character = run[run.position];
  size_t size = 1;
  if ((shifts.flags & in_foreign_escape) != 0) {
    if (ends_escape(rest[0])) shifts.flags &= ~in_foreign_escape;
  } else if (character == escape) {
    if (rest.size() == 1) return {0};
    if (std::string_view("()$.&").find(rest[1]) != std::string_view::npos)
      return follow_escape(rest, shifts);
    shifts.flags |= in_foreign_escape;
  } else if (character >= 0x80) {
    return {1, false};
  } else if (shifts.sets[0] == roman) {
    character = character == '\\' ? U'\u00a5' : character == '~' ? U'\u203e' : character;
  } else if (shifts.sets[0] != ascii && character >= ' ') {
    if (rest.size() == 1) return {0};
    const uint8_t second = run[run.position + 1];
    character = second < 0x80 ? tables.characters[character << 8 | second | top_bits] : 0;
    size = 2;
    if (character == 0) return {size, false};
  }
  run.output.append(character);
  return {size};
}

}  // namespace

Result<Ref<Bytes>> encode_with_shifts(Thread& thread, const Codec& codec, Str& text,
                                      std::string_view errors, Shifts& shifts, bool is_final) {
  ShiftingEncoding encoding(thread, codec, text, errors, shifts);
  Ref<Bytes> bytes = TRY(encoding.run());
  if (!is_final || shifts.sets[0] == ascii) return bytes;
  encoding.choose(ascii);
  return encoding.output.finish_bytes(thread);
}

Status decode_with_shifts(const Codec& codec, Decoding& run, Shifts& shifts) {
  while (run.left() > 0) {
    const int64_t start = run.position;
    const Step step = read_one(codec.tables, run, shifts);
    run.position += static_cast<int64_t>(step.size);
    if (step.size == 0) {
      if (!run.is_final()) break;
      TRY(run.recover(start, run.size(), incomplete_sequence));
    } else if (!step.is_legal) {
      TRY(run.recover(start, run.position, illegal_sequence));
    }
  }
  return {};
}

}  // namespace pyassay::modules::multibyte
