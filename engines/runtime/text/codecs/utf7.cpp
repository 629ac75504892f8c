// UTF-7 (RFC 2152): ASCII as it is, and the rest as UTF-16 in Base64 between "+" and "-".
#include "runtime/text/codecs/base64.hpp"
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/codecs/transcoding.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::runtime {
namespace {

bool is_written_directly(char32_t c) {
  return (c >= ' ' && c < '~' && c != '+' && c != '\\') || c == '\t' || c == '\n' || c == '\r';
}

// Bits waiting to be regrouped.
struct BitQueue {
  uint32_t bits = 0;
  int count = 0;

  void push(uint32_t value, int size) {
    bits = bits << size | value;
    count += size;
  }
  uint32_t pop(int size) {
    count -= size;
    const uint32_t value = bits >> count;
    bits &= (1U << count) - 1;
    return value;
  }
};

// Encodes from `start` up to the next direct character, and returns its position.
int64_t write_shifted(StrBuilder& output, const Str& text, int64_t start) {
  BitQueue queue;
  const auto write_unit = [&](char32_t unit) {
    for (queue.push(unit, 16); queue.count >= 6;) output.append(base64_digits[queue.pop(6)]);
  };
  output.append('+');
  int64_t i = start;
  for (; i < text.size() && !is_written_directly(text[i]); ++i) {
    if (text[i] > 0xffff) write_unit(unicode::high_surrogate_of(text[i]));
    write_unit(text[i] > 0xffff ? unicode::low_surrogate_of(text[i]) : text[i]);
  }
  if (queue.count > 0) output.append(base64_digits[queue.bits << (6 - queue.count)]);
  if (i == text.size() || text[i] == '-' || base64_values[text[i]] >= 0) output.append('-');
  return i;
}

// Decodes from a "+". Returns false, having used nothing, if the end has yet to come.
Result<bool> read_shifted(Decoding& run) {
  const int64_t start = run.position;
  const int64_t written = run.output.size();
  BitQueue queue;
  char32_t high = 0;
  int64_t i = start + 1;
  for (; i < run.size() && base64_values[run[i]] >= 0; ++i) {
    queue.push(base64_values[run[i]], 6);
    if (queue.count < 16) continue;
    char32_t unit = queue.pop(16);
    if (high != 0 && unicode::is_low_surrogate(unit)) {
      unit = unicode::join_surrogates(high, unit);
    } else if (high != 0) {
      run.output.append(high);
    }
    high = unicode::is_high_surrogate(unit) ? unit : 0;
    if (high == 0) run.output.append(unit);
  }
  const bool has_leftovers = queue.count >= 6 || queue.bits != 0;
  if (i == run.size()) {
    if (!run.is_final()) {
      run.output.truncate(written);
      return false;
    }
    run.position = i;
    if (has_leftovers || high != 0) TRY(run.recover(start, i, "unterminated shift sequence"));
  } else if (i == start + 1 && run[i] != '-') {
    TRY(run.recover(start, i + 1, "ill-formed sequence"));
  } else if (has_leftovers) {
    TRY(run.recover(start, i + 1,
                    queue.count >= 6 ? "partial character in shift sequence"
                                     : "non-zero padding bits in shift sequence"));
  } else {
    if (i == start + 1) run.output.append('+');
    if (high != 0 && run[i] < 0x80) run.output.append(high);
    run.position = run[i] == '-' ? i + 1 : i;
  }
  return true;
}

}  // namespace

Result<Ref<Bytes>> encode_as_utf7(Thread& thread, Str& text, std::string_view) {
  StrBuilder output;
  for (int64_t i = 0; i < text.size();) {
    if (is_written_directly(text[i])) {
      output.append(text[i++]);
    } else if (text[i] == '+') {
      output.append("+-");
      ++i;
    } else {
      i = write_shifted(output, text, i);
    }
  }
  return output.finish_bytes(thread);
}

Result<Ref<Str>> decode_utf7(Thread& thread, std::string_view bytes, std::string_view errors,
                             int64_t* consumed) {
  Decoding run(thread, "utf7", bytes, errors, consumed);
  while (run.left() > 0) {
    if (run[run.position] == '+') {
      if (!TRY(read_shifted(run))) break;
    } else if (run[run.position] < 0x80) {
      run.output.append(run.input[run.position++]);
    } else {
      TRY(run.recover(run.position, run.position + 1, "unexpected special character"));
    }
  }
  return run.finish();
}

}  // namespace pyassay::runtime
