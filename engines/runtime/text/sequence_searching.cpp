// The methods of str, bytes and bytearray that look for a part.
#include "runtime/text/lanes.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {
namespace {

using Bound = std::optional<SliceIndex>;
enum class End : uint8_t { Left, Right };

// text[start:end], or nothing if `start` is beyond `end`, where not even "" can be found.
struct Window {
  int64_t start;
  std::optional<Text> text;

  PYASSAY_INLINE Window(Text whole, Bound first, Bound last) {
    const auto resolve = [&](int64_t index) {
      return index < 0 ? std::max<int64_t>(index + whole.size(), 0) : index;
    };
    start = first ? resolve(*first) : 0;
    const int64_t stop = last ? std::min(resolve(*last), whole.size()) : whole.size();
    if (start <= stop) text = whole.slice(start, stop);
  }
};

template <End from>
Result<int64_t> find(Thread& thread, View self, View wanted, Bound start, Bound end) {
  Operand needle;
  TRY(needle.load_needle(thread, self, wanted));
  const Window window(Sequence(self), start, end);
  if (!window.text) return -1;
  const int64_t found =
      from == End::Left ? find_first(*window.text, needle) : find_last(*window.text, needle);
  return found < 0 ? -1 : window.start + found;
}

template <End from>
Result<int64_t> index(Thread& thread, View self, View wanted, Bound start, Bound end) {
  const int64_t found = TRY(find<from>(thread, self, wanted, start, end));
  if (found >= 0) return found;
  return thread.raise(ValueError, "{} not found", is<Str>(self) ? "substring" : "subsection");
}

Result<int64_t> count(Thread& thread, View self, View wanted, Bound start, Bound end) {
  Operand needle;
  TRY(needle.load_needle(thread, self, wanted));
  const Window window(Sequence(self), start, end);
  return window.text ? count_occurrences(*window.text, needle, INT64_MAX) : 0;
}

PYASSAY_INLINE bool has_affix(Text text, Text affix, End at) {
  if (affix.size() > text.size()) return false;
  const int64_t start = at == End::Left ? 0 : text.size() - affix.size();
  return affix.empty() ||
         (text[start] == affix[0] && same_text(text.slice(start, start + affix.size()), affix));
}

template <End at>
Result<bool> has_any_affix(Thread& thread, View self, View choices, Bound start, Bound end) {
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
    if (window.text && has_affix(*window.text, affix, at)) return true;
  }
  return false;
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

void write_replaced(UnitWriter writer, Text rest, Text old_text, Text new_text, int64_t count) {
  for (int64_t done = 0; done < count; ++done) {
    const int64_t found = old_text.empty() ? int64_t{done > 0} : find_first(rest, old_text);
    writer.write(rest.slice(0, found));
    writer.write(new_text);
    rest = rest.from(found + old_text.size());
  }
  writer.write(rest);
}

Result<Value> replace(Thread& thread, View self, View old_value, View new_value, int64_t limit) {
  Operand old_text;
  Operand new_text;
  TRY(old_text.load(thread, self, old_value, "replace() argument 1 must be str, not {}"));
  TRY(new_text.load(thread, self, new_value, "replace() argument 2 must be str, not {}"));
  const Sequence text(self);
  const int64_t total = count_occurrences(text, old_text, limit < 0 ? INT64_MAX : limit);
  if (total == 0 || old_value == new_value) return text.whole(thread);
  int64_t growth = 0;
  if (__builtin_mul_overflow(total, new_text.size() - old_text.size(), &growth) ||
      growth > INT64_MAX - text.size()) {
    return thread.raise(OverflowError, "replace {} is too long",
                        text.is_str() ? "string" : "bytes");
  }
  const char32_t new_bound = text.is_str() ? bound_of(as<Str>(new_value)) : 0xff;
  Blank blank;
  TRY(text.allocate(thread, blank, text.size() + growth, std::max(text.bound(), new_bound)));
  if (limit < 0 && old_text.size() == 1 && growth == 0 && text.width == 1 && blank.width == 1) {
    const Lanes from = Lanes{} + static_cast<uint8_t>(old_text[0]);
    const Lanes to = Lanes{} + static_cast<uint8_t>(new_text[0]);
    transform_bytes(blank.next, text.data, text.size(),
                    [&](Lanes bytes) { return bytes == from ? to : bytes; });
  } else {
    write_replaced(blank, text, old_text, new_text, total);
  }
  // What was replaced may have been all that made the text wide.
  if (new_bound < text.bound() && bound_of(old_text) == text.bound()) {
    return copy_to_str(thread, as<Str>(blank.result));
  }
  return std::move(blank.result);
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
  const Value before = TRY(text.part(thread, 0, start));
  const Value middle = is_found && text.flavor != Flavor::ByteArray
                           ? Value(given)
                           : TRY(text.part(thread, start, stop));
  const Value after = TRY(text.part(thread, stop, text.size()));
  return make_tuple({before, middle, after});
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
  Operand needle;
  if (!is<Str>(self) && has_index(item)) {
    TRY(needle.load_needle(thread, self, item));
  } else {
    TRY(needle.load(thread, self, item, "'in <string>' requires string as left operand, not {}"));
  }
  return find_first(Sequence(self), needle) >= 0;
}

}  // namespace pyassay::runtime
