// Patterns, matches and replacement templates, and the text that they work on.
#pragma once

#include "modules/sre/matcher.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::sre {

struct Pattern : Object {
  static Type type;
  // A str, a bytes-like object, or None for a pattern that takes either.
  Value source;
  int flags;
  int64_t group_count;
  Ref<Dict> group_numbers;
  Ref<Tuple> group_names;
  std::vector<Word> code;
  Program program = {};
  void trace(Tracer& tracer) { tracer(source, group_numbers, group_names); }
};

// The start and end of each group follow the struct.
struct Match : Object {
  static Type type;
  Ref<Pattern> pattern;
  Value string;
  int64_t position;
  int64_t end_position;
  int64_t last_group;
  // The whole match included.
  int64_t span_count;

  int64_t* marks() const { return reinterpret_cast<int64_t*>(const_cast<Match*>(this) + 1); }
  int64_t start_of(int64_t group) const { return marks()[2 * group]; }
  int64_t end_of(int64_t group) const { return marks()[2 * group + 1]; }
  size_t allocation_size() const { return sizeof(Match) + 2 * span_count * sizeof(int64_t); }
  void trace(Tracer& tracer) { tracer(pattern, string); }
};

// Literal texts, with a group number between each two.
struct Template : Object {
  static Type type;
  Ref<Tuple> parts;
  void trace(Tracer& tracer) { tracer(parts); }
};

// A str or a bytes-like object, held so that it cannot move.
class Subject {
 public:
  Status open(Thread& thread, View string);
  // Also checks that the pattern is of the same kind, and clamps the bounds.
  Status open(Thread& thread, const Pattern& pattern, View string, int64_t first = 0,
              int64_t last = INT64_MAX);

  bool is_str() const { return !buffer.is_held(); }
  Text searched() const { return text.slice(0, end); }
  // Clamped, since a bytearray may have shrunk since it was matched.
  Text part(int64_t first, int64_t last) const;
  // As a str or bytes; `fallback` if `first` is negative.
  Result<Value> slice(Thread& thread, int64_t first, int64_t last, View fallback = None) const;
  Result<Value> finish(Thread& thread, const StrBuilder& builder) const;
  // Appends a replacement, which must be of this subject's kind.
  Status append(Thread& thread, StrBuilder& builder, View piece) const;

  Value object;
  Buffer buffer;
  Text text;
  int64_t start = 0;
  int64_t end = 0;
};

Result<Value> make_match(Thread& thread, Pattern& pattern, const Subject& subject,
                         const Matcher& matcher);
// Parses a replacement through the re module, which caches it.
Result<Ref<Template>> compile_template(Thread& thread, Pattern& pattern, View replacement);

// `groups` is a Match or a Matcher.
template <class Groups>
Status expand(Thread& thread, const Template& replacement, const Pattern& pattern,
              const Subject& subject, const Groups& groups, StrBuilder& builder) {
  for (const View part : *replacement.parts) {
    if (!part.is_small_int()) {
      TRY(subject.append(thread, builder, part));
    } else if (part.small_int() > pattern.group_count) {
      return thread.raise(IndexError, "no such group");
    } else if (const int64_t first = groups.start_of(part.small_int()); first >= 0) {
      builder.append(subject.part(first, groups.end_of(part.small_int())));
    }
  }
  return {};
}

}  // namespace pyassay::modules::sre
