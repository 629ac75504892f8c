// The methods of str, bytes and bytearray that look for a part.
#include "runtime/text/lanes.hpp"
#include "runtime/text/occurrences.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {
namespace {

// A bound of a search, where None stands for `missing`.
template <int64_t missing>
struct Bound {
  int64_t value;

  PYASSAY_INLINE static Result<int64_t> read(Thread& thread, View given) {
    if (given.is_none()) return missing;
    return given.is_small_int() ? given.small_int() : to_slice_index(thread, given);
  }
};
using Start = Bound<0>;
using Stop = Bound<INT64_MAX>;

}  // namespace

template <int64_t missing>
struct Parameter<Bound<missing>> : ConvertedParameter<Bound<missing>, &Bound<missing>::read> {};

namespace {

enum class End : uint8_t { Left, Right };

// text[start:end]. If `start` is beyond `end` its size is negative, so not even "" is in it.
struct Window : Text {
  int64_t start;

  PYASSAY_INLINE Window(Text whole, Start first, Stop last) {
    const auto resolve = [&](int64_t index) {
      return index < 0 ? std::max<int64_t>(index + whole.size(), 0) : index;
    };
    start = std::min(resolve(first.value), whole.size() + 1);
    static_cast<Text&>(*this) = whole.slice(start, std::min(resolve(last.value), whole.size()));
  }
  bool exists() const { return length >= 0; }
};

// Most searches are for a str in the whole of a str, or the same with bytes.
template <class Search>
PYASSAY_INLINE bool try_plain_search(View self, View wanted, Start start, Stop end, Search search) {
  if (start.value != 0 || end.value != INT64_MAX) return false;
  if (is<Str>(self) && is<Str>(wanted)) {
    search(Text(as<Str>(self)), Text(as<Str>(wanted)));
  } else if (is<Bytes>(self) && is_exactly<Bytes>(wanted)) {
    search(Text(as<Bytes>(self).view()), Text(as<Bytes>(wanted).view()));
  } else if (is<Bytes>(self) && is_plain_byte(wanted)) {
    const auto byte = static_cast<char>(wanted.small_int());
    search(Text(as<Bytes>(self).view()), Text(&byte, 1, 1));
  } else {
    return false;
  }
  return true;
}

template <End from>
[[gnu::noinline]] Result<int64_t> find_generally(Thread& thread, View self, View wanted,
                                                 Start start, Stop end) {
  Operand needle;
  TRY(needle.load_needle(thread, self, wanted));
  const Window window(Sequence(self), start, end);
  if (!window.exists()) return -1;
  const int64_t found = from == End::Left ? find_first(window, needle) : find_last(window, needle);
  return found < 0 ? -1 : window.start + found;
}

template <End from>
inline Result<int64_t> find(Thread& thread, View self, View wanted, Start start, Stop end) {
  int64_t found = 0;
  const auto search = [&](const Text& text, const Text& needle) __attribute__((always_inline)) {
    found = from == End::Left ? find_first(text, needle) : find_last(text, needle);
  };
  if (try_plain_search(self, wanted, start, end, search)) return found;
  return find_generally<from>(thread, self, wanted, start, end);
}

template <End from>
Result<int64_t> index(Thread& thread, View self, View wanted, Start start, Stop end) {
  const int64_t found = TRY(find<from>(thread, self, wanted, start, end));
  if (found >= 0) return found;
  return thread.raise(ValueError, "{} not found", is<Str>(self) ? "substring" : "subsection");
}

[[gnu::noinline]] Result<int64_t> count_generally(Thread& thread, View self, View wanted,
                                                  Start start, Stop end) {
  Operand needle;
  TRY(needle.load_needle(thread, self, wanted));
  const Window window(Sequence(self), start, end);
  return window.exists() ? count_occurrences(window, needle, INT64_MAX) : 0;
}

Result<int64_t> count(Thread& thread, View self, View wanted, Start start, Stop end) {
  int64_t total = 0;
  const auto search = [&](const Text& text, const Text& needle) __attribute__((always_inline)) {
    total = count_occurrences(text, needle, INT64_MAX);
  };
  if (try_plain_search(self, wanted, start, end, search)) return total;
  return count_generally(thread, self, wanted, start, end);
}

PYASSAY_INLINE bool has_affix(Text text, Text affix, End at) {
  if (affix.size() > text.size()) return false;
  const int64_t start = at == End::Left ? 0 : text.size() - affix.size();
  if (text.width == 1 && affix.width == 1) {
    return same_bytes(text.data + start, affix.data, affix.size());
  }
  return same_text(text.slice(start, start + affix.size()), affix);
}

template <End at>
[[gnu::noinline]] Result<bool> has_affix_generally(Thread& thread, View self, View choices,
                                                   Start start, Stop end) {
  const char* const name = at == End::Left ? "startswith" : "endswith";
  const bool is_str = is<Str>(self);
  const bool has_several = is<Tuple>(choices);
  if (!has_several && !(is_str ? is<Str>(choices) : has_buffer(choices))) {
    return thread.raise(TypeError, "{0} first arg must be {1} or a tuple of {1}, not {2}", name,
                        is_str ? "str" : "bytes", type_name(choices));
  }
  for (const View choice : has_several ? Views(as<Tuple>(choices)) : Views(&choices, 1)) {
    Operand affix;
    TRY(affix.load(thread, self, choice,
                   at == End::Left ? "tuple for startswith must only contain str, not {}"
                                   : "tuple for endswith must only contain str, not {}"));
    const Window window(Sequence(self), start, end);
    if (has_affix(window, affix, at)) return true;
  }
  return false;
}

template <End at>
Result<bool> has_any_affix(Thread& thread, View self, View choices, Start start, Stop end) {
  if (is<Str>(self) && is<Str>(choices)) [[likely]]
    return has_affix(Window(as<Str>(self), start, end), as<Str>(choices), at);
  if (is<Str>(self) && is<Tuple>(choices)) {
    const Window window(as<Str>(self), start, end);
    const Views all = as<Tuple>(choices);
    const View* choice = all.begin();
    for (; choice != all.end() && is<Str>(*choice); ++choice) {
      if (has_affix(window, as<Str>(*choice), at)) return true;
    }
    if (choice == all.end()) return false;
  }
  return has_affix_generally<at>(thread, self, choices, start, end);
}

template <End at>
Result<Value> remove_affix(Thread& thread, View self, View given) {
  Operand affix;
  TRY(affix.load(thread, self, given,
                 at == End::Left ? "removeprefix() argument must be str, not {}"
                                 : "removesuffix() argument must be str, not {}"));
  const Sequence text(self);
  const int64_t cut = has_affix(text, affix, at) ? affix.size() : 0;
  return at == End::Left ? text.part(thread, cut, text.size())
                         : text.part(thread, 0, text.size() - cut);
}

template <class Unit>
void swap_unit(Blank& blank, Text text, char32_t old_unit, char32_t new_unit) {
  using Units [[gnu::vector_size(16)]] = Unit;
  const Units from = Units{} + static_cast<Unit>(old_unit);
  const Units to = Units{} + static_cast<Unit>(new_unit);
  transform_bytes(blank.next, text.data, text.size() * sizeof(Unit), [&](Lanes bytes) {
    const auto units = std::bit_cast<Units>(bytes);
    return std::bit_cast<Lanes>(units == from ? to : units);
  });
}

// Makes room for the text with `count` replacements.
Status allocate_replaced(Thread& thread, Blank& blank, const Sequence& text, int64_t count,
                         int64_t growth_of_each, char32_t largest) {
  int64_t growth = 0;
  if (__builtin_mul_overflow(count, growth_of_each, &growth) || growth > INT64_MAX - text.size()) {
    return thread.raise(OverflowError, "replace {} is too long",
                        text.is_str() ? "string" : "bytes");
  }
  return text.allocate(thread, blank, text.size() + growth, largest);
}

// These leave `blank` empty if there is nothing to replace.
Status interleave(Thread& thread, Blank& blank, const Sequence& text, Text new_text, int64_t limit,
                  char32_t largest) {
  const int64_t count = std::min(text.size() + 1, limit);
  if (count == 0) return {};
  TRY(allocate_replaced(thread, blank, text, count, new_text.size(), largest));
  for (int64_t i = 0; i < count; ++i) {
    blank.write(new_text);
    blank.write(text.slice(i, i + 1 < count ? i + 1 : text.size()));
  }
  return {};
}

Status substitute(Thread& thread, Blank& blank, const Sequence& text, Text old_text, Text new_text,
                  int64_t limit, char32_t largest) {
  const int64_t growth = new_text.size() - old_text.size();
  if (old_text.size() == 1 && growth == 0 && limit >= text.size() &&
      width_for(largest) == text.width) {
    if (find_first(text, old_text[0]) < 0) return {};
    TRY(text.allocate(thread, blank, text.size(), largest));
    text.visit(
        [&]<class Unit>(const Unit*) { swap_unit<Unit>(blank, text, old_text[0], new_text[0]); });
    return {};
  }
  Occurrences occurrences(text, old_text, limit);
  if (occurrences.known() == 0) return {};
  TRY(allocate_replaced(thread, blank, text, growth == 0 ? 0 : occurrences.remaining(), growth,
                        largest));
  const auto write = [&](UnitWriter writer, Text source,
                         Text between) __attribute__((always_inline)) {
    int64_t done = 0;
    for (int64_t found = 0; (found = occurrences.next()) >= 0; done = found + old_text.size()) {
      writer.write(source.slice(done, found));
      writer.write(between);
    }
    writer.write(source.from(done));
  };
  if (blank.width == 1) {
    write({blank.next, 1}, text.bytes(), new_text.bytes());
  } else {
    write(blank, text, new_text);
  }
  return {};
}

[[gnu::noinline]] Result<Value> replace_generally(Thread& thread, View self, View old_value,
                                                  View new_value, int64_t limit) {
  Operand old_text;
  Operand new_text;
  TRY(old_text.load(thread, self, old_value, "replace() argument 1 must be str, not {}"));
  TRY(new_text.load(thread, self, new_value, "replace() argument 2 must be str, not {}"));
  const Sequence text(self);
  if (old_value == new_value) return text.whole(thread);
  if (limit < 0) limit = INT64_MAX;
  const char32_t new_bound = text.is_str() ? bound_of(as<Str>(new_value)) : 0xff;
  const char32_t largest = std::max(text.bound(), new_bound);
  Blank blank;
  TRY(old_text.empty() ? interleave(thread, blank, text, new_text, limit, largest)
                       : substitute(thread, blank, text, old_text, new_text, limit, largest));
  if (!blank.result) return text.whole(thread);
  // What was replaced may have been all that made the text wide.
  if (new_bound < largest && bound_of(old_text) == largest &&
      bound_of(Text(as<Str>(blank.result))) < largest) {
    return copy_to_str(thread, as<Str>(blank.result));
  }
  return std::move(blank.result);
}

// Escaping is a chain of replacements, of which most find nothing to do.
Result<Value> replace(Thread& thread, View self, View old_value, View new_value, int64_t limit) {
  if (is_exactly<Str>(self) && is<Str>(old_value) && is<Str>(new_value) &&
      as<Str>(old_value).size() == 1 && find_first(as<Str>(self), as<Str>(old_value)[0]) < 0) {
    return self;
  }
  return replace_generally(thread, self, old_value, new_value, limit);
}

template <End from>
Result<Value> partition(Thread& thread, View self, View given) {
  Operand separator;
  TRY(separator.load(thread, self, given));
  if (separator.empty()) return thread.raise(ValueError, "empty separator");
  const Sequence text(self);
  int64_t start = from == End::Left ? find_first(text, separator) : find_last(text, separator);
  int64_t stop = start + separator.size();
  const bool is_found = start >= 0;
  if (!is_found) start = stop = from == End::Left ? text.size() : 0;
  // Without a match the text itself is one of the parts, whatever its class.
  const bool keeps_self = !is_found && text.flavor != Flavor::ByteArray;
  Value before = keeps_self && from == End::Left ? Value(self) : TRY(text.part(thread, 0, start));
  Value middle = is_found && text.flavor != Flavor::ByteArray ? Value(given)
                                                              : TRY(text.part(thread, start, stop));
  Value after =
      keeps_self && from != End::Left ? Value(self) : TRY(text.part(thread, stop, text.size()));
  Ref<Tuple> parts = Tuple::uninitialized(3);
  (*parts)[0].initialize(std::move(before));
  (*parts)[1].initialize(std::move(middle));
  (*parts)[2].initialize(std::move(after));
  return parts;
}

[[gnu::noinline]] Result<bool> contains_generally(Thread& thread, View self, View item) {
  Operand needle;
  if (!is<Str>(self) && has_index(item)) {
    TRY(needle.load_needle(thread, self, item));
  } else {
    TRY(needle.load(thread, self, item, "'in <string>' requires string as left operand, not {}"));
  }
  return find_first(Sequence(self), needle) >= 0;
}

const Member members[] = {
    method<&find<End::Left>>("find(sub, start=None, end=None, /) varargs",
                             "The position of the first occurrence, or -1."),
    method<&find<End::Right>>("rfind(sub, start=None, end=None, /) varargs",
                              "The position of the last occurrence, or -1."),
    method<&index<End::Left>>("index(sub, start=None, end=None, /) varargs",
                              "The position of the first occurrence, or ValueError."),
    method<&index<End::Right>>("rindex(sub, start=None, end=None, /) varargs",
                               "The position of the last occurrence, or ValueError."),
    method<&count>("count(sub, start=None, end=None, /) varargs",
                   "How many separate occurrences there are."),
    method<&has_any_affix<End::Left>>("startswith(prefix, start=None, end=None, /) varargs",
                                      "Whether it starts with the prefix, or one of a tuple."),
    method<&has_any_affix<End::Right>>("endswith(suffix, start=None, end=None, /) varargs",
                                       "Whether it ends with the suffix, or one of a tuple."),
    method<&remove_affix<End::Left>>("removeprefix(prefix, /)", "A copy without the prefix."),
    method<&remove_affix<End::Right>>("removesuffix(suffix, /)", "A copy without the suffix."),
    method<&replace>("replace(old, new, count=-1, /)",
                     "A copy with new for old, at most count times unless that is negative."),
    method<&partition<End::Left>>("partition(sep, /)",
                                  "What comes before the first sep, sep, and what follows."),
    method<&partition<End::Right>>("rpartition(sep, /)",
                                   "What comes before the last sep, sep, and what follows."),
};

}  // namespace

const SharedMembers searching_members{members};

Result<bool> sequence_contains(Thread& thread, View self, View item) {
  bool is_found = false;
  const auto search = [&](const Text& text, const Text& needle) __attribute__((always_inline)) {
    is_found = find_first(text, needle) >= 0;
  };
  if (try_plain_search(self, item, {0}, {INT64_MAX}, search)) return is_found;
  return contains_generally(thread, self, item);
}

}  // namespace pyassay::runtime
