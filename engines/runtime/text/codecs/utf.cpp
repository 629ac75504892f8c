// UTF-8, UTF-16 and UTF-32.
#include "runtime/numbers/packed.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/codecs/transcoding.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/units.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;

bool has_surrogates(const Str& text) {
  using Pairs = uint16_t __attribute__((vector_size(16)));
  int64_t i = 0;
  for (; text.width == 2 && i + lane_count / 2 <= text.size(); i += lane_count / 2) {
    const auto units = std::bit_cast<Pairs>(load_lanes(text.units<char>() + 2 * i));
    if (lane_mask((units & 0xf800) == 0xd800) != 0) return true;
  }
  for (; text.width > 1 && i < text.size(); ++i) {
    if (unicode::is_surrogate(text[i])) return true;
  }
  return false;
}

class Utf8Encoding : public Encoding {
 public:
  Utf8Encoding(Thread& current, Str& text, std::string_view errors)
      : Encoding(current, "utf-8", text, errors, {"surrogates not allowed", 1, true}) {}

 private:
  Result<bool> put(char32_t c) override {
    if (unicode::is_surrogate(c)) return false;
    char bytes[4];
    output.append(std::string_view(bytes, write_utf8(bytes, c)));
    return true;
  }
};

// Returns false at the first sequence that is not well formed.
template <class Unit>
bool read_units(Unit* target, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto lead = static_cast<uint8_t>(bytes[0]);
    if (lead < 0x80) {
      *target++ = lead;
      bytes.remove_prefix(1);
    } else if (lead >= 0xc2 && lead < 0xe0 && bytes.size() > 1 && (bytes[1] & 0xc0) == 0x80) {
      *target++ = static_cast<Unit>((lead & 0x1f) << 6 | (bytes[1] & 0x3f));
      bytes.remove_prefix(2);
    } else {
      const Utf8Sequence sequence = read_utf8(bytes, false);
      if (sequence.problem != Utf8Sequence::Problem::None) return false;
      *target++ = static_cast<Unit>(sequence.code_point);
      bytes.remove_prefix(sequence.size);
    }
  }
  return true;
}

// Null if the bytes are not wholly well formed. The lead bytes tell the text's length and width.
Result<Ref<Str>> decode_well_formed(Thread& thread, std::string_view bytes) {
  auto length = static_cast<int64_t>(bytes.size());
  Lanes highest{};
  for (std::string_view rest = bytes; !rest.empty();) {
    Lanes continuations{};
    for (int round = 0; round < 255 && !rest.empty(); ++round) {
      Lanes lanes{};
      if (rest.size() >= lane_count) {
        lanes = load_lanes(rest.data());
      } else {
        copy_bytes(reinterpret_cast<char*>(&lanes), rest.data(), rest.size());
      }
      continuations -= std::bit_cast<Lanes>((lanes & 0xc0) == 0x80);
      highest = lanes > highest ? lanes : highest;
      rest.remove_prefix(std::min<size_t>(rest.size(), lane_count));
    }
    for (int lane = 0; lane < lane_count; ++lane) length -= continuations[lane];
  }
  const char32_t largest = lane_mask(highest >= 0xc4) == 0   ? 0xff
                           : lane_mask(highest >= 0xf0) == 0 ? 0xffff
                                                             : unicode::largest_code_point;
  Ref<Str> text = TRY(Str::uninitialized(thread, length, largest));
  const bool is_well_formed = Text(*text).visit(
      [&]<class Unit>(const Unit*) { return read_units(text->units<Unit>(), bytes); });
  if (!is_well_formed) return nullptr;
  return text;
}

[[gnu::noinline]] Result<Ref<Str>> decode_beyond_ascii(Thread& thread, std::string_view bytes,
                                                       std::string_view errors, int64_t* consumed) {
  using enum Utf8Sequence::Problem;
  if (Ref<Str> text = TRY(decode_well_formed(thread, bytes))) {
    if (consumed != nullptr) *consumed = static_cast<int64_t>(bytes.size());
    return text;
  }
  Decoding run(thread, "utf-8", bytes, errors, consumed);
  run.output.reserve(run.size());
  while (run.left() > 0) {
    const std::string_view rest = run.rest();
    const Utf8Sequence sequence = read_utf8(rest, false);
    if (sequence.problem == None) {
      run.output.append(sequence.code_point);
      run.position += sequence.size;
      continue;
    }
    // The beginning of a surrogate waits too, since the handler may let the whole of it pass.
    if (!run.is_final() && read_utf8(rest, true).problem == Truncated) break;
    TRY(run.recover(run.position, run.position + sequence.size, sequence.reason()));
  }
  return run.finish();
}

ItemFormat unit_format(int unit_size, int order) {
  return {ItemFormat::Kind::Unsigned, static_cast<uint8_t>(unit_size),
          order > 0 ? ByteOrder::Big : ByteOrder::Little};
}

const char* name_for(int unit_size, int order) {
  if (unit_size == 2) return order == 0 ? "utf-16" : order < 0 ? "utf-16-le" : "utf-16-be";
  return order == 0 ? "utf-32" : order < 0 ? "utf-32-le" : "utf-32-be";
}

class UnitEncoding : public Encoding {
 public:
  UnitEncoding(Thread& current, Str& text, std::string_view errors, int unit_size, int order)
      : Encoding(current, name_for(unit_size, order), text, errors,
                 {"surrogates not allowed", unit_size, true}),
        format_(unit_format(unit_size, order)) {
    if (order == 0) put_unit(byte_order_mark);
  }

 private:
  void put_unit(char32_t unit) {
    char bytes[8];
    format_.store_bits(bytes, unit);
    output.append(std::string_view(bytes, format_.size));
  }

  Result<bool> put(char32_t c) override {
    if (unicode::is_surrogate(c)) return false;
    const bool needs_pair = c > 0xffff && format_.size == 2;
    if (needs_pair) put_unit(unicode::high_surrogate_of(c));
    put_unit(needs_pair ? unicode::low_surrogate_of(c) : c);
    return true;
  }

  ItemFormat format_;
};

// Why a unit is not a character by itself.
const char* defect_of(char32_t unit, int unit_size) {
  if (unit_size == 2) {
    return unicode::is_low_surrogate(unit) ? "illegal encoding" : "illegal UTF-16 surrogate";
  }
  return unicode::is_surrogate(unit) ? "code point in surrogate code point range(0xd800, 0xe000)"
                                     : "code point not in range(0x110000)";
}

}  // namespace

Result<Ref<Bytes>> encode_as_utf8(Thread& thread, Str& text, std::string_view errors) {
  if (text.is_ascii) return copy_to_bytes(thread, text.latin1());
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, utf8_bound(text)));
  const char* const end = write_utf8(result->data(), text, false);
  if (end == nullptr) return Utf8Encoding(thread, text, errors).run();
  const int64_t size = end - result->data();
  return shrink_bytes(std::move(result), size);
}

Result<Ref<Str>> decode_utf8(Thread& thread, std::string_view bytes, std::string_view errors,
                             int64_t* consumed) {
  if (bound_of(Text(bytes)) >= 0x80) return decode_beyond_ascii(thread, bytes, errors, consumed);
  if (consumed != nullptr) *consumed = static_cast<int64_t>(bytes.size());
  return copy_ascii(thread, bytes);
}

Result<Ref<Bytes>> encode_as_units(Thread& thread, Str& text, std::string_view errors,
                                   int unit_size, int order) {
  if (order > 0 || text.width > unit_size || has_surrogates(text)) {
    return UnitEncoding(thread, text, errors, unit_size, order).run();
  }
  const int start = order == 0 ? unit_size : 0;
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, start + text.size() * unit_size));
  if (order == 0) unit_format(unit_size, order).store_bits(result->data(), byte_order_mark);
  copy_units(result->data() + start, unit_size, text);
  return result;
}

Result<Ref<Str>> decode_units(Thread& thread, std::string_view bytes, std::string_view errors,
                              int64_t* consumed, int unit_size, int& order) {
  int64_t start = 0;
  for (const int candidate : {-1, 1}) {
    if (order == 0 && bytes.size() >= static_cast<size_t>(unit_size) &&
        unit_format(unit_size, candidate).load_bits(bytes.data()) == byte_order_mark) {
      order = candidate;
      start = unit_size;
    }
  }
  const ItemFormat format = unit_format(unit_size, order);
  Decoding run(thread, name_for(unit_size, order > 0 ? 1 : -1), bytes, errors, consumed);
  const auto unit_at = [&](int offset) {
    return static_cast<char32_t>(format.load_bits(&run.input[run.position + offset]));
  };
  for (run.position = start; run.left() > 0;) {
    const bool has_unit = run.left() >= unit_size;
    const char32_t unit = has_unit ? unit_at(0) : 0;
    const bool starts_pair = unit_size == 2 && unicode::is_high_surrogate(unit);
    if (!has_unit || (starts_pair && run.left() < 4)) {
      if (!run.is_final()) break;
      TRY(run.recover(run.position, run.size(),
                      has_unit ? "unexpected end of data" : "truncated data"));
    } else if (starts_pair && unicode::is_low_surrogate(unit_at(2))) {
      run.output.append(unicode::join_surrogates(unit, unit_at(2)));
      run.position += 4;
    } else if (unicode::is_surrogate(unit) || unit > unicode::largest_code_point) {
      TRY(run.recover(run.position, run.position + unit_size, defect_of(unit, unit_size)));
    } else {
      run.output.append(unit);
      run.position += unit_size;
    }
  }
  return run.finish();
}

}  // namespace pyassay::runtime
