// binascii: binary data as ASCII, and checksums. https://docs.python.org/3.12/library/binascii.html
#include <numeric>

#include "modules/module.hpp"
#include "modules/zlib/checksums.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/text/byte_strings.hpp"
#include "runtime/text/codecs/base64.hpp"
#include "runtime/text/lanes.hpp"

namespace pyassay::runtime {

// A buffer, or a str that is all ASCII.
struct AsciiText : std::string_view {};

template <>
struct Parameter<AsciiText> {
  Buffer buffer;
  std::string_view text;

  Status load(Thread& thread, View given, ArgumentSite) {
    if (is<Str>(given)) {
      text = as<Str>(given).latin1();
      if (as<Str>(given).is_ascii) return {};
      return thread.raise(ValueError, "string argument should contain only ASCII characters");
    }
    if (buffer.acquire(thread, given).failed()) {
      thread.take_exception();
      return thread.raise(TypeError, "argument should be bytes, buffer or ASCII string, not '{}'",
                          type_name(given));
    }
    text = buffer.view();
    return {};
  }
  AsciiText get() const { return {text}; }
};

}  // namespace pyassay::runtime

namespace pyassay::modules {
namespace {

constexpr ExceptionClass<"binascii.Error"> error;
constexpr ExceptionClass<"binascii.Incomplete"> incomplete;

int hex_value(char digit) { return unicode::ascii_digit_value(static_cast<uint8_t>(digit)); }

// Writes four digits of `alphabet` for each three bytes, the last of them filled out with zeros.
char* write_sextets(char* target, std::string_view bytes, const char* alphabet) {
  const auto write_group = [&](const char* three) {
    const auto* const group = reinterpret_cast<const uint8_t*>(three);
    const int bits = group[0] << 16 | group[1] << 8 | group[2];
    const char digits[] = {alphabet[bits >> 18], alphabet[bits >> 12 & 63],
                           alphabet[bits >> 6 & 63], alphabet[bits & 63]};
    target = std::copy_n(digits, 4, target);
  };
  for (; bytes.size() >= 3; bytes.remove_prefix(3)) write_group(bytes.data());
  if (char last[3] = {}; bytes.copy(last, 2) > 0) write_group(last);
  return target;
}

// Writes the Base64 of all but the last few bytes, two digits at a time, and removes those bytes.
char* write_base64_bulk(char* target, std::string_view& text) {
  static constexpr std::array<char, 2 * 4096> pairs = [] {
    std::array<char, 2 * 4096> digits{};
    for (size_t i = 0; i < 4096; ++i) {
      digits[2 * i] = base64_digits[i / 64];
      digits[2 * i + 1] = base64_digits[i % 64];
    }
    return digits;
  }();
  std::string_view bytes = text;
  for (; bytes.size() >= 8; bytes.remove_prefix(6), target += 8) {
    uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), 8);
    bits = __builtin_bswap64(bits);
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i)
      std::memcpy(target + 2 * i, &pairs[(bits >> (52 - 12 * i) & 4095) * 2], 2);
  }
  text = bytes;
  return target;
}

// Regroups six-bit digits into bytes.
struct SextetReader {
  char* target;
  uint32_t bits = 0;
  int64_t count = 0;

  void push(int digit) {
    bits = bits << 6 | digit;
    if (const int64_t place = count++ % 4; place != 0) {
      *target++ = static_cast<char>(bits >> (6 - 2 * place));
    }
  }

  // Takes whole groups of Base64 digits from the start of the text, and returns how many digits.
  // Needs the groups so far to be whole.
  size_t push_base64_groups(std::string_view text) {
    char* end = target;
    size_t used = 0;
    for (; used + 4 <= text.size(); used += 4, end += 3) {
      // Anything but a digit makes the whole negative.
      const auto digit = [&](size_t i) {
        return int{base64_values[static_cast<uint8_t>(text[used + i])]};
      };
      const int group = digit(0) << 18 | digit(1) << 12 | digit(2) << 6 | digit(3);
      if (group < 0) break;
      end[0] = static_cast<char>(group >> 16);
      end[1] = static_cast<char>(group >> 8);
      end[2] = static_cast<char>(group);
    }
    target = end;
    count += static_cast<int64_t>(used);
    return used;
  }
};

Result<Ref<Bytes>> to_base64(Thread& thread, Buffer& data, bool ends_line) {
  Ref<Bytes> text = TRY(Bytes::uninitialized(thread, (data.size() + 2) / 3 * 4 + int{ends_line}));
  std::string_view rest = data.view();
  char* end = write_base64_bulk(text->data(), rest);
  end = write_sextets(end, rest, base64_digits.data());
  std::fill(end - (3 - data.size() % 3) % 3, end, '=');
  if (ends_line) *end = '\n';
  return text;
}

Result<Ref<Bytes>> from_base64(Thread& thread, AsciiText text, bool is_strict) {
  if (is_strict && text.starts_with('='))
    return thread.raise(*error, "Leading padding not allowed");
  Ref<Bytes> data =
      TRY(Bytes::uninitialized(thread, static_cast<int64_t>(text.size() / 4 * 3 + 3)));
  SextetReader reader{data->data()};
  int64_t pads = 0;
  bool is_padded = false;
  for (size_t i = 0; i < text.size() && !is_padded; ++i) {
    if (pads == 0 && reader.count % 4 == 0) i += reader.push_base64_groups(text.substr(i));
    if (i == text.size()) break;
    const char* defect = nullptr;
    if (const int digit = base64_values[static_cast<uint8_t>(text[i])]; digit >= 0) {
      if (std::exchange(pads, 0) > 0) defect = "Discontinuous padding not allowed";
      reader.push(digit);
    } else if (text[i] == '=') {
      const int64_t place = reader.count % 4;
      is_padded = place + ++pads >= 4 && place >= 2;
      if (place == 0) defect = "Excess padding not allowed";
      if (is_padded && i + 1 < text.size()) defect = "Excess data after padding";
    } else {
      defect = "Only base64 data is allowed";
    }
    if (is_strict && defect != nullptr) return thread.raise(*error, "{}", defect);
  }
  if (reader.count % 4 == 1) {
    return thread.raise(*error,
                        "Invalid base64-encoded string: number of data characters ({}) cannot be 1 "
                        "more than a multiple of 4",
                        reader.count);
  }
  if (reader.count % 4 != 0 && !is_padded) return thread.raise(*error, "Incorrect padding");
  const int64_t size = reader.target - data->data();
  return shrink_bytes(std::move(data), size);
}

Result<Ref<Bytes>> to_uu(Thread& thread, Buffer& data, bool uses_backtick) {
  if (data.size() > 45) return thread.raise(*error, "At most 45 bytes at once");
  char alphabet[64];
  std::iota(alphabet, std::end(alphabet), ' ');
  if (uses_backtick) alphabet[0] = '`';
  char line[62] = {alphabet[data.size()]};
  char* end = write_sextets(line + 1, data.view(), alphabet);
  *end++ = '\n';
  return make_bytes({line, end});
}

Result<Ref<Bytes>> from_uu(Thread& thread, AsciiText text) {
  const size_t size = ((text.empty() ? 0 : text[0]) - ' ') & 63;
  char data[64];
  SextetReader reader{data};
  size_t i = 1;
  // Mail may have removed trailing spaces, which stand for zeros.
  for (; reader.target < data + size; ++i) {
    const char c = i >= text.size() || text[i] == '\n' || text[i] == '\r' ? ' ' : text[i];
    if (c < ' ' || c > '`') return thread.raise(*error, "Illegal char");
    reader.push((c - ' ') & 63);
  }
  if (text.find_first_not_of(" `\n\r", i) != text.npos)
    return thread.raise(*error, "Trailing garbage");
  return make_bytes({data, size});
}

Result<Ref<Bytes>> to_hex(Thread& thread, Buffer& data, View separator, int group) {
  const Ref<Str> text = TRY(bytes_to_hex(thread, data.view(), separator, group));
  return copy_to_bytes(thread, text->latin1());
}

// Makes eight bytes of sixteen characters, unless one of those is no hexadecimal digit.
bool try_read_hex_lanes(char* target, const char* text) {
  using Pairs = uint16_t __attribute__((vector_size(16)));
  using Eight = uint8_t __attribute__((vector_size(8)));
  const Lanes characters = load_lanes(text);
  const auto is_letter = std::bit_cast<Lanes>((characters | 0x20) - 'a' < 6);
  if (lane_mask(is_letter | std::bit_cast<Lanes>(characters - '0' < 10)) != 0xffff) return false;
  const auto pairs = std::bit_cast<Pairs>((characters & 15) + (is_letter & 9));
  const Eight bytes = __builtin_convertvector(pairs << 4 | pairs >> 8, Eight);
  std::memcpy(target, &bytes, sizeof bytes);
  return true;
}

Result<Ref<Bytes>> from_hex(Thread& thread, AsciiText text) {
  if (text.size() % 2 != 0) return thread.raise(*error, "Odd-length string");
  Ref<Bytes> data = TRY(Bytes::uninitialized(thread, static_cast<int64_t>(text.size() / 2)));
  int64_t i = 0;
  while (i + 8 <= data->size() && try_read_hex_lanes(data->data() + i, &text[2 * i])) i += 8;
  for (; i < data->size(); ++i) {
    const int high = hex_value(text[2 * i]);
    const int low = hex_value(text[2 * i + 1]);
    if (high >= 16 || low >= 16) return thread.raise(*error, "Non-hexadecimal digit found");
    data->data()[i] = static_cast<char>(high * 16 + low);
  }
  return data;
}

Result<Ref<Bytes>> from_quoted_printable(Thread& thread, AsciiText text, bool is_header) {
  StrBuilder data;
  for (std::string_view rest = text; !rest.empty();) {
    size_t used = 1;
    if (rest[0] != '=') {
      data.append(is_header && rest[0] == '_' ? ' ' : rest[0]);
    } else if (rest.size() == 1 || rest[1] == '\n' || rest[1] == '\r') {
      used = std::min(rest.find('\n'), rest.size() - 1) + 1;
    } else if (rest.size() > 2 && hex_value(rest[1]) < 16 && hex_value(rest[2]) < 16) {
      data.append(static_cast<char>(hex_value(rest[1]) * 16 + hex_value(rest[2])));
      used = 3;
    } else {
      data.append('=');
      if (rest[1] == '=') used = 2;
    }
    rest.remove_prefix(used);
  }
  return data.finish_bytes(thread);
}

Result<Ref<Bytes>> to_quoted_printable(Thread& thread, Buffer& buffer, bool quotes_blanks,
                                       bool is_text, bool is_header) {
  constexpr int longest_line = 76;
  const std::string_view data = buffer.view();
  const size_t first_break = data.find('\n');
  const char* const line_end =
      first_break != data.npos && data.substr(0, first_break).ends_with('\r') ? "\r\n" : "\n";
  StrBuilder text;
  int column = 0;
  const auto append_quoted = [&](char32_t byte) {
    text.append(std::string{'=', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]});
  };
  for (size_t i = 0; i < data.size(); ++i) {
    const auto c = static_cast<uint8_t>(data[i]);
    const std::string_view after = data.substr(i + 1);
    const bool is_blank = c == ' ' || c == '\t';
    const bool is_break = c == '\n' || c == '\r';
    const bool is_lone_dot =
        c == '.' && column == 0 &&
        (after.empty() || after[0] == '\n' || after[0] == '\r' || after[0] == 0);
    const bool is_quoted =
        is_blank   ? quotes_blanks || after.empty()
        : is_break ? !is_text
                   : c < ' ' || c > '~' || c == '=' || is_lone_dot || (is_header && c == '_');
    if (!is_quoted && (c == '\n' || (c == '\r' && after.starts_with('\n')))) {
      // A blank must not end a line.
      const char32_t last = text.size() > 0 ? text.text()[text.size() - 1] : 0;
      if (last == ' ' || last == '\t') {
        text.truncate(text.size() - 1);
        append_quoted(last);
      }
      text.append(line_end);
      column = 0;
      if (c == '\r') ++i;
      continue;
    }
    const int width = is_quoted ? 3 : 1;
    if (column + width >= longest_line && (is_quoted || !(after.empty() || after[0] == '\n'))) {
      text.append('=');
      text.append(line_end);
      column = 0;
    }
    column += width;
    if (is_quoted) {
      append_quoted(c);
    } else {
      text.append(is_header && c == ' ' ? '_' : data[i]);
    }
  }
  return text.finish_bytes(thread);
}

Result<uint32_t> crc_ccitt(Thread& thread, Buffer& data, View start) {
  auto crc = static_cast<uint32_t>(low_bits_of_int(TRY(to_index(thread, start))));
  for (const char byte : data.view()) {
    uint32_t top = (crc >> 8 ^ byte) & 0xff;
    top ^= top >> 4;
    crc = crc << 8 ^ top << 12 ^ top << 5 ^ top;
  }
  return crc & 0xffff;
}

const Member functions[] = {
    function<&to_base64>("b2a_base64(data, /, *, newline=True)", "Bytes as a line of Base64."),
    function<&from_base64>("a2b_base64(data, /, *, strict_mode=False)",
                           "The bytes in Base64 text."),
    function<&to_uu>("b2a_uu(data, /, *, backtick=False)", "Up to 45 bytes as a uuencoded line."),
    function<&from_uu>("a2b_uu(data, /)", "The bytes in a uuencoded line."),
    function<&to_hex>("b2a_hex(data, sep=?, bytes_per_sep=1)", "Bytes as hexadecimal digits."),
    function<&to_hex>("hexlify(data, sep=?, bytes_per_sep=1)", "Bytes as hexadecimal digits."),
    function<&from_hex>("a2b_hex(hexstr, /)", "The bytes that hexadecimal digits spell."),
    function<&from_hex>("unhexlify(hexstr, /)", "The bytes that hexadecimal digits spell."),
    function<&to_quoted_printable>("b2a_qp(data, quotetabs=False, istext=True, header=False)",
                                   "Bytes as quoted-printable text."),
    function<&from_quoted_printable>("a2b_qp(data, header=False)",
                                     "The bytes in quoted-printable text."),
    function<&zlib::cyclic_checksum>("crc32(data, crc=0, /)", "The CRC-32, continuing from crc."),
    function<&crc_ccitt>("crc_hqx(data, crc, /)", "The 16-bit CRC-CCITT, continuing from crc."),
};

Status populate(Thread& thread, Module& module) {
  TRY(error.add_to(thread, module, ValueError));
  TRY(incomplete.add_to(thread, module, Exception));
  return {};
}

}  // namespace

extern const NativeModule binascii_module{"binascii", "Binary data as ASCII, and checksums.",
                                          functions, &populate};

}  // namespace pyassay::modules
