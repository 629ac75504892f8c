// The sequences of bytes in each family of encodings.
#include "modules/multibyte/codec.hpp"

#include <algorithm>

namespace pyassay::modules::multibyte {
namespace {

constexpr char32_t plane_size = 0x10000, last_character = 0x10ffff;

// GB 18030's four bytes are the digits of a number, and U+10000 has this one.
constexpr struct {
  uint8_t zero, base;
} gb18030_digits[] = {{0x81, 126}, {0x30, 10}, {0x81, 126}, {0x30, 10}};
constexpr uint32_t first_astral_number = 189000;

// EUC-KR spells a syllable as a filler and three letters, all of one row. These are the second
// bytes of the letters, in Unicode's order of initial consonants, vowels and final consonants.
constexpr char letter_row = '\xa4', filler = '\xd4';
constexpr char32_t first_syllable = 0xac00, syllable_count = 11172;
constexpr std::string_view syllable_parts[] = {
    "\xa1\xa2\xa4\xa7\xa8\xa9\xb1\xb2\xb3\xb5\xb6\xb7\xb8\xb9\xba\xbb\xbc\xbd\xbe",
    "\xbf\xc0\xc1\xc2\xc3\xc4\xc5\xc6\xc7\xc8\xc9\xca\xcb\xcc\xcd\xce\xcf\xd0\xd1\xd2\xd3",
    "\xd4\xa1\xa2\xa3\xa4\xa5\xa6\xa7\xa9\xaa\xab\xac\xad\xae\xaf\xb0\xb1\xb2\xb4\xb5\xb6\xb7\xb8"
    "\xba\xbb\xbc\xbd\xbe"};

class TableEncoding : public Encoding {
 public:
  TableEncoding(Thread& current, const Codec& codec, Str& text, std::string_view errors)
      : Encoding(current, codec.description->name, text, errors,
                 {.reason = illegal_sequence, .reports_singly = true}),
        codec_(codec) {}

 private:
  Result<bool> put(char32_t c) override {
    const Family family = codec_.description->family;
    const uint16_t code = c < 0x80 ? c : c < plane_size ? codec_.tables.codes[c] : 0;
    if (code == 0 && c != 0)
      return family == Family::Gb18030 ? put_number(c) : family == Family::EucKorean && spell(c);
    if (code > 0xff && code < 0x8000) output.append('\x8f');
    if (code > 0xff) output.append(static_cast<char>(code >> 8 | 0x80));
    output.append(static_cast<char>(code));
    return true;
  }

  bool put_number(char32_t c) {
    const std::vector<char16_t>& uncoded = codec_.tables.uncoded;
    const auto place = std::lower_bound(uncoded.begin(), uncoded.end(), c);
    if (c < plane_size && (place == uncoded.end() || *place != c)) return false;
    uint32_t number =
        c < plane_size ? place - uncoded.begin() : first_astral_number + c - plane_size;
    std::string bytes(std::size(gb18030_digits), '\0');
    for (size_t i = bytes.size(); i-- > 0; number /= gb18030_digits[i].base)
      bytes[i] = static_cast<char>(gb18030_digits[i].zero + number % gb18030_digits[i].base);
    output.append(bytes);
    return true;
  }

  bool spell(char32_t c) {
    size_t number = c - first_syllable, weight = syllable_count;
    if (number >= syllable_count) return false;
    output.append(std::string{letter_row, filler});
    for (const std::string_view letters : syllable_parts) {
      weight /= letters.size();
      output.append(std::string{letter_row, letters[number / weight]});
      number %= weight;
    }
    return true;
  }

  const Codec& codec_;
};

// How many bytes the sequence takes that begins with a high byte, as far as can be told so far.
int64_t sequence_size(const Description& description, std::string_view rest) {
  const auto lead = static_cast<uint8_t>(rest[0]);
  const char second = rest.size() > 1 ? rest[1] : '\0';
  switch (description.family) {
    case Family::ShiftJis:
      return (lead > 0x80 && lead < 0xa0) || (lead >= 0xe0 && lead <= description.last_lead) ? 2
                                                                                             : 1;
    case Family::EucJapanese: return lead == 0x8f ? 3 : 2;
    case Family::EucKorean: return rest[0] == letter_row && second == filler ? 8 : 2;
    case Family::Gb18030: return second >= '0' && second <= '9' ? 4 : 2;
    default: return 2;
  }
}

// These give 0 for a sequence that is no character.

char32_t read_number(const Tables& tables, std::string_view bytes) {
  uint32_t number = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    const auto digit = static_cast<uint8_t>(bytes[i] - gb18030_digits[i].zero);
    if (digit >= gb18030_digits[i].base) return 0;
    number = number * gb18030_digits[i].base + digit;
  }
  if (number < first_astral_number)
    return number < tables.uncoded.size() ? tables.uncoded[number] : 0;
  const char32_t character = number - first_astral_number + plane_size;
  return character <= last_character ? character : 0;
}

char32_t read_syllable(std::string_view bytes) {
  size_t number = 0;
  for (const std::string_view letters : syllable_parts) {
    bytes.remove_prefix(2);
    const size_t letter = letters.find(bytes[1]);
    if (bytes[0] != letter_row || letter == std::string_view::npos) return 0;
    number = number * letters.size() + letter;
  }
  return first_syllable + number;
}

char32_t read_sequence(const Tables& tables, std::string_view bytes) {
  const auto byte = [&](int index) { return static_cast<uint8_t>(bytes[index]); };
  switch (bytes.size()) {
    case 1: return tables.characters[byte(0)];
    case 2: return tables.characters[byte(0) << 8 | byte(1)];
    case 3: return byte(1) > 0x80 ? tables.characters[(byte(1) - 0x80) << 8 | byte(2)] : 0;
    case 4: return read_number(tables, bytes);
    default: return read_syllable(bytes);
  }
}

}  // namespace

Shifts Codec::first_shifts(bool decodes) const {
  if (description->family != Family::Iso2022) return {};
  return decodes ? Shifts{{'B', 'B', 'B'}} : Shifts{{'B', 'B'}};
}

Result<Ref<Bytes>> Codec::encode(Thread& thread, Str& text, std::string_view errors, Shifts& shifts,
                                 bool is_final) const {
  if (description->family == Family::Iso2022)
    return encode_with_shifts(thread, *this, text, errors, shifts, is_final);
  return TableEncoding(thread, *this, text, errors).run();
}

Result<Ref<Str>> Codec::decode(Thread& thread, std::string_view bytes, std::string_view errors,
                               Shifts& shifts, int64_t* consumed) const {
  Decoding run(thread, description->name, bytes, errors, consumed);
  if (description->family == Family::Iso2022) {
    TRY(decode_with_shifts(*this, run, shifts));
    return run.finish();
  }
  while (run.left() > 0) {
    const int64_t start = run.position;
    if (run[start] < 0x80) {
      run.output.append(run.input[run.position++]);
    } else if (const int64_t size = sequence_size(*description, run.rest()); size > run.left()) {
      if (!run.is_final()) break;
      TRY(run.recover(start, run.size(), incomplete_sequence));
    } else if (const char32_t character = read_sequence(tables, run.input.substr(start, size))) {
      run.output.append(character);
      run.position += size;
    } else {
      TRY(run.recover(start, start + 1, illegal_sequence));
    }
  }
  return run.finish();
}

}  // namespace pyassay::modules::multibyte
