// Nodes for the patterns of `match`.
#include <algorithm>

#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/argument_buffer.hpp"
#include "runtime/protocols/iteration.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {
namespace {

PYASSAY_INLINE Verdict matches(Pattern* pattern, Frame& frame, View subject) {
  return pattern == nullptr ? Verdict(true) : (*pattern)(frame, subject);
}

Verdict all_match(Sequence<Pattern*> patterns, Frame& frame, const View* subjects) {
  for (Pattern* pattern : patterns) {
    if (!TRY(matches(pattern, frame, *subjects++))) return false;
  }
  return true;
}

Sequence<Pattern*> kept(Site site, const Patterns& patterns) {
  return site.arena.copy(patterns.data(), patterns.size());
}

struct ValuePattern : Pattern {
  Expression* value;

  Verdict run(Frame& frame, View subject) const {
    const Value wanted = TRY((*value)(frame));
    if (both_small_ints(subject, wanted)) return subject == wanted;
    if (is_exactly<Str>(subject) && is_exactly<Str>(wanted))
      return as<Str>(subject).equals(as<Str>(wanted));
    mark(frame);
    return compare_truth(current_thread(), Comparison::Equal, subject, wanted);
  }
};

struct SingletonPattern : Pattern {
  View value;

  Verdict run(Frame&, View subject) const { return subject == value; }
};

struct CapturePattern : Pattern {
  Pattern* inner;
  int32_t slot;

  Verdict run(Frame& frame, View subject) const {
    if (!TRY(matches(inner, frame, subject))) return false;
    frame.slots()[slot] = subject;
    return true;
  }
};

struct OrPattern : Pattern {
  Sequence<Pattern*> alternatives;

  Verdict run(Frame& frame, View subject) const {
    for (Pattern* alternative : alternatives) {
      if (TRY(matches(alternative, frame, subject))) return true;
    }
    return false;
  }
};

struct SequencePattern : Pattern {
  Sequence<Pattern*> items;
  int32_t star;
  bool ignores_items;

  Verdict run(Frame& frame, View subject) const {
    const auto count = static_cast<int>(items.size());
    if (is_exactly<Tuple>(subject) && star < 0) {
      return as<Tuple>(subject).size() == count ? all_match(items, frame, as<Tuple>(subject).data())
                                                : Verdict(false);
    }
    if (!type_of(subject).has(type_flag::sequence)) return false;
    mark(frame);
    if (star < 0 || count > 1) {
      const int64_t size = TRY(length(current_thread(), subject));
      if (star < 0 ? size != count : size < count - 1) return false;
    }
    if (ignores_items) return true;
    if (star >= 0 && items[star] == nullptr) return match_by_index(frame, subject);
    const ArgumentBuffer values(count);
    std::fill_n(values.data(), count, View());
    TRY(unpack(current_thread(), subject, static_cast<Value*>(values.data()), count, star));
    const Verdict verdict = all_match(items, frame, values.data());
    release_all(values.data(), count);
    return verdict;
  }

  // With `*_` the items between need not be read, however many they are.
  Verdict match_by_index(Frame& frame, View subject) const {
    const auto count = static_cast<int>(items.size());
    for (int i = 0; i < count; ++i) {
      if (items[i] == nullptr) continue;
      mark(frame);
      const int64_t index = i < star ? i : TRY(length(current_thread(), subject)) - (count - i);
      const Value item = TRY(get_item(current_thread(), subject, make_int(index)));
      if (!TRY(matches(items[i], frame, item))) return false;
    }
    return true;
  }
};

struct MappingPattern : Pattern {
  Expression* keys;
  Sequence<Pattern*> values;
  Pattern* rest;

  Verdict run(Frame& frame, View subject) const {
    Thread& thread = current_thread();
    if (!type_of(subject).has(type_flag::mapping)) return false;
    if (values.empty() && rest == nullptr) return true;
    mark(frame);
    if (!values.empty() && TRY(length(thread, subject)) < static_cast<int64_t>(values.size()))
      return false;
    const Ref<Tuple> wanted = as_ref<Tuple>(TRY((*keys)(frame)));
    mark(frame);
    const Value found = TRY(match_keys(thread, subject, *wanted));
    if (found.is_none() || !TRY(all_match(values, frame, as<Tuple>(found).data()))) return false;
    if (rest == nullptr) return true;
    mark(frame);
    const Ref<Dict> others = make_dict();
    TRY(update_display(thread, *others, subject));
    for (const View key : *wanted) TRY(delete_item(thread, others, key));
    return matches(rest, frame, others);
  }
};

struct ClassPattern : Pattern {
  Expression* type;
  Sequence<Pattern*> attributes;
  Tuple* keyword_names;

  Verdict run(Frame& frame, View subject) const {
    const Value wanted = TRY((*type)(frame));
    if (attributes.empty() && wanted == View(type_of(subject))) return true;
    mark(frame);
    const int positional_count =
        static_cast<int>(attributes.size()) - static_cast<int>(keyword_names->size());
    const Value found =
        TRY(match_class(current_thread(), subject, wanted, positional_count, *keyword_names));
    return found.is_none() ? Verdict(false) : all_match(attributes, frame, as<Tuple>(found).data());
  }
};

struct PatternTest : Condition {
  Pattern* pattern;
  int32_t subject_slot;
  int32_t capture_count;

  Verdict run(Frame& frame) const {
    if (TRY(matches(pattern, frame, frame.slots()[subject_slot]))) return true;
    for (int i = 1; i <= capture_count; ++i) frame.slots()[subject_slot + i].reset();
    return false;
  }
};

}  // namespace

Pattern* make_value_pattern(Site site, Expression* value) { return site.make<ValuePattern>(value); }
Pattern* make_singleton_pattern(Site site, View value) {
  return site.make<SingletonPattern>(value);
}
Pattern* make_capture_pattern(Site site, Pattern* inner, int slot) {
  return site.make<CapturePattern>(inner, slot);
}
Pattern* make_or_pattern(Site site, const Patterns& alternatives) {
  return site.make<OrPattern>(kept(site, alternatives));
}

Pattern* make_sequence_pattern(Site site, const Patterns& items, int star) {
  const bool ignores_items =
      std::all_of(items.begin(), items.end(), [](const Pattern* item) { return item == nullptr; });
  return site.make<SequencePattern>(kept(site, items), star, ignores_items);
}

Pattern* make_mapping_pattern(Site site, Expression* keys, const Patterns& values, Pattern* rest) {
  return site.make<MappingPattern>(keys, kept(site, values), rest);
}

Pattern* make_class_pattern(Site site, Expression* type, const Patterns& attributes,
                            Tuple& keyword_names) {
  return site.make<ClassPattern>(type, kept(site, attributes), &keyword_names);
}

Condition* make_pattern_test(Site site, int subject_slot, Pattern* pattern, int capture_count) {
  return site.make<PatternTest>(pattern, subject_slot, capture_count);
}

}  // namespace pyassay::tree
