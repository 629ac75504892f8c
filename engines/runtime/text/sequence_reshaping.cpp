// The methods of str, bytes and bytearray that classify characters, change case and pad.
#include "runtime/text/lanes.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {
namespace {

using unicode::Case;
namespace property = unicode::property;

constexpr char32_t capital_sigma = 0x3a3, final_sigma = 0x3c2;

bool is_space(Thread&, View self) { return all_have(self, Sequence(self).space()); }

bool is_ascii(Thread&, View self) {
  const Sequence text(self);
  return text.is_str() ? text.follows_ascii() : bound_of(text) < 0x80;
}

template <uint16_t wanted>
bool is_in_one_case(Thread&, View self) {
  const Sequence text(self);
  bool found = false;
  for (int64_t i = 0; i < text.size(); ++i) {
    if (text.has(i, property::cased & ~wanted)) return false;
    found = found || text.has(i, wanted);
  }
  return found;
}

bool is_title(Thread&, View self) {
  const Sequence text(self);
  bool found = false;
  bool in_word = false;
  for (int64_t i = 0; i < text.size(); ++i) {
    const bool is_cased = text.has(i, property::cased);
    if (is_cased && text.has(i, property::lower) != in_word) return false;
    in_word = is_cased;
    found |= is_cased;
  }
  return found;
}

// Whether the letter at `index` ends a word, which gives a small sigma its other form.
bool is_final(const Sequence& text, int64_t index) {
  const auto touches_letter = [&](int64_t step) {
    for (int64_t i = index + step; i >= 0 && i < text.size(); i += step) {
      if (!unicode::is_case_ignorable(text[i])) return text.has(i, property::cased);
    }
    return false;
  };
  return touches_letter(-1) && !touches_letter(1);
}

// The case that the character at `index` is to have, or nothing to leave it.
using CaseRule = std::optional<Case> (*)(const Sequence& text, int64_t index);

template <Case wanted>
std::optional<Case> always(const Sequence&, int64_t) {
  return wanted;
}
PYASSAY_INLINE std::optional<Case> first_letter(const Sequence&, int64_t index) {
  return index == 0 ? Case::Title : Case::Lower;
}
PYASSAY_INLINE std::optional<Case> each_word(const Sequence& text, int64_t index) {
  return index > 0 && text.has(index - 1, property::cased) ? Case::Lower : Case::Title;
}
PYASSAY_INLINE std::optional<Case> opposite(const Sequence& text, int64_t index) {
  if (text.has(index, property::upper)) return Case::Lower;
  return text.has(index, property::lower) ? std::optional(Case::Upper) : std::nullopt;
}

PYASSAY_INLINE char change_ascii(char32_t c, Case wanted) {
  const bool raises = wanted == Case::Upper || wanted == Case::Title;
  return static_cast<char>(raises ? unicode::ascii_upper(c) : unicode::ascii_lower(c));
}

// The one code point of the Basic Multilingual Plane that `c` maps to in any context, or 0.
PYASSAY_INLINE char32_t simple_mapping(char32_t c, Case wanted) {
  // Filled in as code points are met; only the pages that are touched take memory.
  static uint16_t mappings[4][0x10000];
  if (c > 0xffff) return 0;
  uint16_t& known = mappings[static_cast<int>(wanted)][c];
  if (known == 0 && !(wanted == Case::Lower && c == capital_sigma)) [[unlikely]] {
    const unicode::CaseMapping mapping = unicode::map_case(c, wanted);
    if (mapping.count == 1 && mapping.code_points[0] <= 0xffff) {
      known = static_cast<uint16_t>(mapping.code_points[0]);
    }
  }
  return known;
}

Result<Value> change_case_fully(Thread& thread, const Sequence& text, CaseRule rule) {
  StrBuilder output;
  for (int64_t i = 0; i < text.size(); ++i) {
    const std::optional<Case> wanted = rule(text, i);
    if (!wanted) {
      output.append(text[i]);
    } else if (text[i] < 0x80) {
      output.append(change_ascii(text[i], *wanted));
    } else if (wanted == Case::Lower && text[i] == capital_sigma && is_final(text, i)) {
      output.append(final_sigma);
    } else {
      const unicode::CaseMapping mapping = unicode::map_case(text[i], *wanted);
      for (int k = 0; k < mapping.count; ++k) output.append(mapping.code_points[k]);
    }
  }
  return output.finish(thread);
}

// In most text each code point maps to one other, whatever comes before and after it.
template <CaseRule rule>
Result<Value> change_wide_case(Thread& thread, const Sequence& source) {
  if (source.width == 4) return change_case_fully(thread, source, rule);
  const Sequence text = source;
  Ref<Str> result = TRY(Str::uninitialized(thread, text.size(), 0xffff));
  auto* const target = result->units<uint16_t>();
  char32_t all = 0;
  for (int64_t i = 0; i < text.size(); ++i) {
    const std::optional<Case> wanted = rule(text, i);
    const char32_t c = wanted ? simple_mapping(text[i], *wanted) : text[i];
    if (c == 0) return change_case_fully(thread, source, rule);
    all |= target[i] = static_cast<uint16_t>(c);
  }
  if (all > 0xff) return result;
  return copy_to_str(thread, *result);
}

template <CaseRule rule>
Result<Value> change_case(Thread& thread, View self) {
  const Sequence text(self);
  if (!text.follows_ascii()) return change_wide_case<rule>(thread, text);
  Blank blank;
  TRY(text.allocate(thread, blank, text.size(), 0));
  char* const target = blank.next;
  const auto* const source = text.units<uint8_t>();
  for (int64_t i = 0, size = text.size(); i < size; ++i) {
    target[i] = change_ascii(source[i], rule(text, i).value_or(Case::Lower));
  }
  return std::move(blank.result);
}

template <Case wanted>
Result<Value> put_in_case(Thread& thread, View self) {
  const Sequence text(self);
  if (!text.follows_ascii()) return change_wide_case<&always<wanted>>(thread, text);
  Blank blank;
  TRY(text.allocate(thread, blank, text.size(), 0));
  transform_bytes(blank.next, text.data, text.size(), [](Lanes bytes) {
    constexpr uint8_t first = wanted == Case::Upper ? 'a' : 'A';
    return bytes - first < 26 ? bytes ^ 0x20 : bytes;
  });
  return std::move(blank.result);
}

enum class Placement : uint8_t { Left, Right, Center };

Result<char32_t> to_fill(Thread& thread, View self, View given, Placement placement) {
  if (!is<Str>(self)) {
    if ((is<Bytes>(given) || is<ByteArray>(given)) && Sequence(given).size() == 1) {
      return Sequence(given)[0];
    }
    constexpr const char* names[] = {"ljust", "rjust", "center"};
    return thread.raise(TypeError, "{}() argument 2 must be a byte string of length 1, not {}",
                        names[static_cast<int>(placement)],
                        given.is_none() ? "None" : type_name(given));
  }
  if (!is<Str>(given)) {
    return thread.raise(TypeError, "The fill character must be a unicode character, not {}",
                        type_name(given));
  }
  if (as<Str>(given).size() != 1) {
    return thread.raise(TypeError, "The fill character must be exactly one character long");
  }
  return as<Str>(given)[0];
}

// Puts `before` fill characters at position `at`, and the rest of the width at the end.
Result<Value> pad(Thread& thread, const Sequence& text, int64_t width, char32_t fill, int64_t at,
                  int64_t before) {
  Blank blank;
  TRY(text.allocate(thread, blank, width, std::max(text.bound(), fill)));
  if (at > 0) blank.write(text.slice(0, at));
  if (before > 0) blank.fill(fill, before);
  blank.write(text.from(at));
  if (const int64_t after = width - text.size() - before; after > 0) blank.fill(fill, after);
  return std::move(blank.result);
}

template <Placement placement>
Result<Value> justify(Thread& thread, View self, int64_t width, View given) {
  const char32_t fill = !given ? U' ' : TRY(to_fill(thread, self, given, placement));
  const Sequence text(self);
  if (width <= text.size()) return text.whole(thread);
  const int64_t margin = width - text.size();
  const int64_t before = placement == Placement::Left    ? 0
                         : placement == Placement::Right ? margin
                                                         : margin / 2 + (margin & width & 1);
  return pad(thread, text, width, fill, 0, before);
}

Result<Value> fill_with_zeros(Thread& thread, View self, int64_t width) {
  const Sequence text(self);
  if (width <= text.size()) return text.whole(thread);
  const bool is_signed = !text.empty() && (text[0] == '+' || text[0] == '-');
  return pad(thread, text, width, '0', int64_t{is_signed}, width - text.size());
}

Result<Value> expand_tabs(Thread& thread, View self, int tab_size) {
  const Sequence text(self);
  if (find_first(text, U'\t') < 0) return text.whole(thread);
  StrBuilder output;
  int64_t line_start = 0;
  for (int64_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\t') {
      output.append(text[i]);
      if (text[i] == '\n' || text[i] == '\r') line_start = output.size();
    } else if (tab_size > 0) {
      output.append_repeated(' ', tab_size - (output.size() - line_start) % tab_size);
    }
  }
  return text.finish(thread, output);
}

const Member members[] = {
    method<&has_only<property::alpha>>("isalpha()", "Whether it is one or more letters."),
    method<&has_only<property::alphanumeric>>("isalnum()",
                                              "Whether it is one or more letters and digits."),
    method<&has_only<property::digit>>("isdigit()", "Whether it is one or more digits."),
    method<&is_space>("isspace()", "Whether it is one or more white-space characters."),
    method<&is_ascii>("isascii()", "Whether every character is ASCII."),
    method<&is_in_one_case<property::lower>>("islower()",
                                             "Whether it has cased letters, all in lower case."),
    method<&is_in_one_case<property::upper>>("isupper()",
                                             "Whether it has cased letters, all in upper case."),
    method<&is_title>("istitle()", "Whether it has words, each with only its first letter big."),
    method<&put_in_case<Case::Lower>>("lower()", "A copy in lower case."),
    method<&put_in_case<Case::Upper>>("upper()", "A copy in upper case."),
    method<&change_case<&first_letter>>("capitalize()", "A copy with only its first letter big."),
    method<&change_case<&each_word>>("title()", "A copy with only each word's first letter big."),
    method<&change_case<&opposite>>("swapcase()", "A copy with upper and lower case exchanged."),
    method<&justify<Placement::Left>>("ljust(width, fillchar=?' ', /)",
                                      "A copy padded on the right."),
    method<&justify<Placement::Right>>("rjust(width, fillchar=?' ', /)",
                                       "A copy padded on the left."),
    method<&justify<Placement::Center>>("center(width, fillchar=?' ', /)",
                                        "A copy padded on both sides."),
    method<&fill_with_zeros>("zfill(width, /)", "A copy padded with zeros after any sign."),
    method<&expand_tabs>("expandtabs(tabsize=8)", "A copy with spaces for tabs."),
};

}  // namespace

const SharedMembers reshaping_members{members};

bool all_have(const Sequence& text, uint16_t properties) {
  if (text.follows_ascii()) {
    for (const char byte : text.bytes()) {
      if (!unicode::ascii_has(static_cast<uint8_t>(byte), properties)) return false;
    }
    return !text.empty();
  }
  return text.visit([&](auto* units) {
    return std::all_of(units, units + text.size(),
                       [=](char32_t c) { return unicode::has(c, properties); });
  });
}

Result<Value> fold_case(Thread& thread, View self) {
  return put_in_case<Case::Folded>(thread, self);
}

}  // namespace pyassay::runtime
