// The methods of str, bytes and bytearray that split, join and strip.
#include "runtime/text/lanes.hpp"
#include "runtime/text/occurrences.hpp"
#include "runtime/text/parts.hpp"
#include "runtime/text/sequence.hpp"
#include "runtime/text/str_storage.hpp"

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE Status add_part(Thread& thread, List& parts, const Sequence& text, int64_t start,
                               int64_t stop) {
  if (text.is_str() && is_short_part(as<Str>(text.object), stop - start)) {
    return parts.append(thread, short_ascii_part(as<Str>(text.object), start, stop - start));
  }
  return parts.append(thread, TRY(text.part(thread, start, stop)));
}

// Splits at all the white space of ASCII text or bytes, by finding where it starts and stops.
Status split_ascii_words(Thread& thread, List& parts, const Sequence& text) {
  const int64_t size = text.size();
  // A str also counts four separators just below the space.
  const uint8_t below_space = text.is_str() ? 4 : 0;
  const auto is_in_word = [=](Lanes bytes) {
    return (bytes - '\t' > 4) & (' ' - bytes > below_space);
  };
  int64_t start = -1;
  for (int64_t base = 0; base < size; base += lane_count) {
    const uint32_t in_word = test_bytes(text.data + base, size - base, is_in_word);
    uint32_t edges = (in_word ^ (in_word << 1 | uint32_t{start >= 0})) & 0xffff;
    for (; edges != 0; edges &= edges - 1) {
      const int64_t at = base + std::countr_zero(edges);
      if (start >= 0) TRY(add_part(thread, parts, text, start, at));
      start = start >= 0 ? -1 : at;
    }
  }
  return start >= 0 ? add_part(thread, parts, text, start, size) : Status{};
}

template <bool from_right>
Status split_words(Thread& thread, List& parts, const Sequence& text, int64_t limit) {
  const int64_t size = text.size();
  const uint16_t space = text.space();
  // Positions count from the end at which splitting starts.
  const auto is_space = [&](int64_t i) { return text.has(from_right ? size - 1 - i : i, space); };
  for (int64_t stop = 0;;) {
    int64_t start = stop;
    while (start < size && is_space(start)) ++start;
    if (start == size) return {};
    stop = limit-- == 0 ? size : start + 1;
    while (stop < size && !is_space(stop)) ++stop;
    TRY(from_right ? add_part(thread, parts, text, size - stop, size - start)
                   : add_part(thread, parts, text, start, stop));
  }
}

Status split_at(Thread& thread, List& parts, const Sequence& text, Text separator, int64_t limit) {
  Occurrences occurrences(text, separator, limit);
  TRY(parts.reserve(thread, occurrences.known() + 1));
  int64_t start = 0;
  for (int64_t found = 0; (found = occurrences.next()) >= 0; start = found + separator.size()) {
    TRY(add_part(thread, parts, text, start, found));
  }
  return add_part(thread, parts, text, start, text.size());
}

Status split_from_right(Thread& thread, List& parts, const Sequence& text, Text separator,
                        int64_t limit) {
  int64_t stop = text.size();
  for (; limit != 0; --limit) {
    const int64_t found = find_last(text.slice(0, stop), separator);
    if (found < 0) break;
    TRY(add_part(thread, parts, text, found + separator.size(), stop));
    stop = found;
  }
  return add_part(thread, parts, text, 0, stop);
}

template <bool from_right>
Result<Ref<List>> split(Thread& thread, View self, View given, int64_t limit) {
  if (limit < 0) limit = INT64_MAX;
  Ref<List> parts = make_list();
  if (given.is_none()) {
    const Sequence text(self);
    TRY(parts->reserve(thread, std::min<int64_t>(limit, 7) + 1));
    if (limit >= text.size() && text.follows_ascii()) {
      TRY(split_ascii_words(thread, *parts, text));
      return parts;
    }
    TRY(split_words<from_right>(thread, *parts, text, limit));
  } else {
    Operand separator;
    TRY(separator.load(thread, self, given, "must be str or None, not {}"));
    if (separator.empty()) return thread.raise(ValueError, "empty separator");
    // A str that has no room for the separator is the one part, whatever its class.
    if (is<Str>(self) &&
        (as<Str>(self).size() < separator.size() || as<Str>(self).width < separator.width)) {
      TRY(parts->append(thread, self));
      return parts;
    }
    TRY((from_right ? split_from_right : split_at)(thread, *parts, self, separator, limit));
  }
  if (from_right) std::reverse<View*>(parts->begin(), parts->end());
  return parts;
}

// Moves past the printable ASCII at `position`, unless the text is wide.
int64_t skip_printable(Text text, int64_t position) {
  if (text.width != 1) return position;
  return find_byte(text.data, position, text.size(),
                   [](Lanes bytes) { return bytes - ' ' >= 0x60; });
}

Result<Ref<List>> split_lines(Thread& thread, View self, bool keeps_ends) {
  const Sequence text(self);
  const auto ends_line = [&](int64_t i) {
    return text.is_str() ? text.has(i, unicode::property::line_break)
                         : text[i] == '\n' || text[i] == '\r';
  };
  Ref<List> lines = make_list();
  for (int64_t start = 0; start < text.size();) {
    int64_t stop = skip_printable(text, start);
    while (stop < text.size() && !ends_line(stop)) stop = skip_printable(text, stop + 1);
    int64_t next = std::min(stop + 1, text.size());
    if (next < text.size() && text[stop] == '\r' && text[next] == '\n') ++next;
    TRY(add_part(thread, *lines, text, start, keeps_ends ? next : stop));
    start = next;
  }
  return lines;
}

template <bool left, bool right, class IsStripped>
PYASSAY_INLINE Result<Value> strip_while(Thread& thread, const Sequence& text,
                                         IsStripped is_stripped) {
  int64_t start = 0;
  int64_t stop = text.size();
  while (left && start < stop && is_stripped(start)) ++start;
  while (right && start < stop && is_stripped(stop - 1)) --stop;
  return text.part(thread, start, stop);
}

template <bool left, bool right>
[[gnu::noinline]] Result<Value> strip_characters(Thread& thread, View self, View given) {
  Operand characters;
  TRY(characters.load(thread, self, given,
                      !right  ? "lstrip arg must be None or str"
                      : !left ? "rstrip arg must be None or str"
                              : "strip arg must be None or str"));
  const Sequence text(self);
  return strip_while<left, right>(thread, text, [&](int64_t i) {
    const char32_t c = text[i];
    if (characters.size() > 8) return find_first(characters, c) >= 0;
    int64_t position = characters.size();
    while (position > 0 && characters[position - 1] != c) --position;
    return position > 0;
  });
}

template <bool left, bool right>
Result<Value> strip(Thread& thread, View self, View given) {
  if (!given.is_none()) return strip_characters<left, right>(thread, self, given);
  const Sequence text(self);
  if (!text.follows_ascii()) {
    return strip_while<left, right>(thread, text,
                                    [&](int64_t i) { return unicode::is_space(text[i]); });
  }
  const uint16_t space = text.space();
  return strip_while<left, right>(
      thread, text, [&](int64_t i) { return unicode::ascii_has(text.units<uint8_t>()[i], space); });
}

PYASSAY_INLINE Text text_of(const Str& item) { return item; }
PYASSAY_INLINE Text text_of(const Bytes& item) { return item.view(); }

// Every item is an `Item`: a Str, or for both kinds of byte string a Bytes.
template <class Item>
Result<Value> join_sequences(Thread& thread, const Sequence& separator, Views items) {
  if (items.empty()) return separator.part(thread, 0, 0);
  if (items.size() == 1 && separator.flavor != Flavor::ByteArray)
    return Sequence(items[0]).whole(thread);
  int64_t size = 0;
  bool overflows = __builtin_mul_overflow(separator.size(), items.size() - 1, &size);
  char32_t largest = separator.bound();
  for (const View item : items) {
    overflows |= __builtin_add_overflow(size, as<Item>(item).size(), &size);
    if constexpr (std::is_same_v<Item, Str>) {
      if (!as<Str>(item).is_ascii) largest = std::max(largest, bound_of(as<Str>(item)));
    }
  }
  if (overflows) return thread.raise(OverflowError, "join() result is too long");
  Blank blank;
  TRY(separator.allocate(thread, blank, size, largest));
  UnitWriter writer = blank;
  const Text between = separator;
  const bool is_one_byte = between.size() == 1 && writer.width == 1;
  writer.write(text_of(as<Item>(items[0])));
  for (const View item : items.from(1)) {
    if (is_one_byte) {
      *writer.next++ = between.data[0];
    } else if (!between.empty()) {
      writer.write(between);
    }
    writer.write(text_of(as<Item>(item)));
  }
  return std::move(blank.result);
}

Result<Value> join_buffers(Thread& thread, View self, const List& source, Views items) {
  const Ref<List> copies = make_list(items);
  for (int64_t i = 0; i < copies->size(); ++i) {
    Value& item = (*copies)[i];
    Buffer buffer;
    if (buffer.acquire(thread, item).failed()) {
      thread.take_exception();
      return thread.raise(TypeError, "sequence item {}: expected a bytes-like object, {} found", i,
                          type_name(item));
    }
    item = TRY(copy_to_bytes(thread, buffer.view()));
  }
  if (source.size() != copies->size()) {
    return thread.raise(RuntimeError, "sequence changed size during iteration");
  }
  return join_sequences<Bytes>(thread, self, *copies);
}

Result<Value> join(Thread& thread, View self, View iterable) {
  const bool is_str = is<Str>(self);
  if (is_exactly<Tuple>(iterable) && is_str &&
      std::all_of(as<Tuple>(iterable).begin(), as<Tuple>(iterable).end(),
                  [](View item) { return is<Str>(item); })) {
    return join_sequences<Str>(thread, self, as<Tuple>(iterable));
  }
  Ref<List> list = try_as_exactly<List>(iterable);
  if (!list) {
    // The iterator must not resize a bytearray that is the separator.
    Buffer separator;
    if (is<ByteArray>(self)) TRY(separator.acquire(thread, self));
    if (!is_iterable(iterable)) return thread.raise(TypeError, "can only join an iterable");
    list = TRY(to_list(thread, iterable));
  }
  const Views items = *list;
  if (is_str) {
    TRY(require_str_parts(thread, items));
    return join_sequences<Str>(thread, self, items);
  }
  for (const View item : items) {
    if (!is_exactly<Bytes>(item)) return join_buffers(thread, self, *list, items);
  }
  return join_sequences<Bytes>(thread, self, items);
}

const Member members[] = {
    method<&split<false>>("split(sep=None, maxsplit=-1)",
                          "The parts between each sep, or between runs of white space."),
    method<&split<true>>("rsplit(sep=None, maxsplit=-1)", "As split(), starting from the right."),
    method<&split_lines>("splitlines(keepends=False)", "The lines, with or without their ends."),
    method<&join>("join(iterable, /)", "The items one after another, with this between them."),
    method<&strip<true, true>>("strip(chars=None, /)",
                               "A copy without those characters, or white space, at its ends."),
    method<&strip<true, false>>("lstrip(chars=None, /)", "As strip(), at the start only."),
    method<&strip<false, true>>("rstrip(chars=None, /)", "As strip(), at the end only."),
};

}  // namespace

const SharedMembers splitting_members{members};

}  // namespace pyassay::runtime
