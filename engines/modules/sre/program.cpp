// Translates a pattern's code into the matcher's steps.
#include "modules/sre/program.hpp"

namespace pyassay::modules::sre {
namespace {

using Kind = Step::Kind;

class Translation {
 public:
  Translation(std::span<const Word> code, Word group_count, bool uses_locale)
      : code_(code), uses_locale_(uses_locale), step_at_(code.size() + 1, unbounded) {
    program_.last_group_register = 2 * group_count;
    program_.register_count = 2 * group_count + 1;
  }

  std::optional<Program> run() {
    if (code_.empty() || static_cast<Code>(code_.back()) != Code::Success ||
        !sequence(0, code_.size(), 0)) {
      return std::nullopt;
    }
    for (const auto& [step, offset] : jumps_) {
      if (offset >= code_.size() || step_at_[offset] == unbounded) return std::nullopt;
      program_.steps[step].target = step_at_[offset];
    }
    find_starts();
    return std::move(program_);
  }

 private:
  static constexpr int deepest = 2000;

  Word word(size_t at) const { return at < code_.size() ? code_[at] : 0; }
  // Where the skip at `at` leads.
  size_t skipped(size_t at) const { return at + word(at); }
  Word here() const { return static_cast<Word>(program_.steps.size()); }
  Step& emit(Kind kind, Word value = 0) {
    return program_.steps.emplace_back(Step{.kind = kind, .value = value});
  }
  void jump_to(size_t offset) { jumps_.emplace_back(here() - 1, offset); }

  bool sequence(size_t at, size_t end, int depth) {
    if (depth > deepest || end > code_.size()) return false;
    while (at < end) {
      step_at_[at] = here();
      const size_t next = item(at, depth);
      if (next <= at) return false;
      at = next;
    }
    step_at_[end] = here();
    return at == end;
  }

  // Each of these gives the offset after what it has translated, or 0.
  size_t item(size_t at, int depth) {
    const Word operand = word(at + 1);
    switch (const auto code = static_cast<Code>(code_[at])) {
      case Code::Failure: emit(Kind::Fail); return at + 1;
      case Code::Success: emit(Kind::Succeed); return at + 1;
      case Code::Info:
        if (at == 0) program_.shortest = word(3);
        return skipped(at + 1);
      case Code::At:
        emit(Kind::At, operand);
        return operand <= static_cast<Word>(Anchor::UnicodeNonBoundary) ? at + 2 : 0;
      case Code::Mark:
        emit(Kind::Mark, operand);
        return operand < program_.last_group_register ? at + 2 : 0;
      case Code::Jump:
        emit(Kind::Jump);
        jump_to(skipped(at + 1));
        return operand >= 1 ? at + 2 : 0;
      case Code::Branch: return alternatives(at + 1, depth);
      case Code::GroupReference: return reference(at, Alphabet::Exact);
      case Code::GroupReferenceIgnore: return reference(at, Alphabet::Ascii);
      case Code::GroupReferenceLocaleIgnore: return reference(at, Alphabet::Locale);
      case Code::GroupReferenceUnicodeIgnore: return reference(at, Alphabet::Unicode);
      case Code::GroupExists:
        emit(Kind::IfGroup, 2 * operand);
        jump_to(skipped(at + 2) - 1);
        return is_group(operand) && word(at + 2) >= 2 ? at + 3 : 0;
      case Code::RepeatOne: return repeat_one(at, Kind::Greedy);
      case Code::MinRepeatOne: return repeat_one(at, Kind::Lazy);
      case Code::PossessiveRepeatOne: return repeat_one(at, Kind::Possessive);
      case Code::Repeat:
      case Code::PossessiveRepeat: return repeat(at, code == Code::PossessiveRepeat, depth);
      case Code::Assert:
      case Code::AssertNot:
        return enclosed(code == Code::Assert ? Kind::Look : Kind::LookNot, word(at + 2), at + 3,
                        skipped(at + 1), depth);
      case Code::AtomicGroup: return enclosed(Kind::Atomic, 0, at + 2, skipped(at + 1), depth);
      default: return character(emit(Kind::Character), at);
    }
  }

  bool is_group(Word group) const { return group < program_.last_group_register / 2; }

  size_t reference(size_t at, Alphabet alphabet) {
    emit(Kind::GroupReference, 2 * word(at + 1)).alphabet = alphabet;
    return is_group(word(at + 1)) ? at + 2 : 0;
  }

  size_t character(Step& step, size_t at) {
    const size_t length = at < code_.size() ? length_of_item(code_.subspan(at)) : 0;
    if (length == 0) return 0;
    step.item = &code_[at];
    step.has_table = !uses_locale_ && !depends_on_locale(step.item, length);
    if (static_cast<Code>(*step.item) == Code::Literal) {
      if (step.item[1] < table_size) step.table.set(step.item[1]);
    } else if (step.has_table) {
      for (char32_t c = 0; c < table_size; ++c) step.table[c] = item_accepts(step.item, c);
    }
    return at + length;
  }

  // For (?L:...) in a pattern without the flag. It may say yes to a set that merely looks so.
  static bool depends_on_locale(const Word* item, size_t length) {
    const auto code = static_cast<Code>(*item);
    if (code >= Code::InLocaleIgnore && code <= Code::NotLiteralLocaleIgnore) return true;
    constexpr Word locale_word_class = 4;
    for (size_t i = 0; i + 1 < length; ++i) {
      if (static_cast<Code>(item[i]) == Code::Category && item[i + 1] / 2 == locale_word_class) {
        return true;
      }
    }
    return false;
  }

  size_t alternatives(size_t at, int depth) {
    for (; word(at) != 0; at = skipped(at)) {
      const bool is_last = word(skipped(at)) == 0;
      const Word split = here();
      if (!is_last) emit(Kind::Split);
      if (!sequence(at + 1, skipped(at), depth + 1)) return 0;
      if (!is_last) program_.steps[split].target = here();
    }
    return at + 1;
  }

  size_t repeat_one(size_t at, Kind kind) {
    Step& step = emit(kind);
    step.least = word(at + 2);
    step.most = word(at + 3);
    return character(step, at + 4) + 1 == skipped(at + 1) ? skipped(at + 1) : 0;
  }

  // A body that ends in SUCCESS and is matched on its own.
  size_t enclosed(Kind kind, Word distance, size_t start, size_t end, int depth) {
    const Word step = here();
    emit(kind, distance);
    if (!sequence(start, end, depth + 1) || program_.steps.back().kind != Kind::Succeed) return 0;
    program_.steps[step].target = here();
    return end;
  }

  // A possessive repeat gives nothing back, neither a whole round nor part of one.
  size_t repeat(size_t at, bool is_possessive, int depth) {
    const size_t end = skipped(at + 1);
    const Word outer = here();
    if (is_possessive) emit(Kind::Atomic);
    const Word registers = program_.register_count;
    program_.register_count += 2;
    emit(Kind::StartLoop, registers);
    const Word loop = here();
    Step& step =
        emit(static_cast<Code>(word(end)) == Code::MinUntil ? Kind::LazyLoop : Kind::GreedyLoop,
             registers);
    step.least = word(at + 2);
    step.most = word(at + 3);
    if (is_possessive ? enclosed(Kind::Atomic, 0, at + 4, end + 1, depth) == 0
                      : !sequence(at + 4, end, depth + 1)) {
      return 0;
    }
    emit(Kind::Jump).target = loop;
    program_.steps[loop].target = here();
    if (is_possessive) {
      emit(Kind::Succeed);
      program_.steps[outer].target = here();
    }
    return end + 1;
  }

  // Adds how the steps from `index` may begin, giving up after `budget` of them.
  void add_starts(Word index, Starts& starts, int& budget) const {
    for (; --budget >= 0 && index < here(); ++index) {
      const Step& step = program_.steps[index];
      switch (step.kind) {
        case Kind::Fail: return;
        case Kind::Character:
        case Kind::Greedy:
        case Kind::Lazy:
        case Kind::Possessive:
          starts.low |= step.has_table ? step.table : ~std::bitset<table_size>();
          starts.high |=
              static_cast<Code>(*step.item) != Code::Literal || step.item[1] >= table_size;
          if (step.kind == Kind::Character || step.least > 0) return;
          continue;
        case Kind::StartLoop:
          // On the way in, a loop with a minimum must begin with its body.
          if (program_.steps[index + 1].least > 0) ++index;
          continue;
        case Kind::Split:
        case Kind::IfGroup:
        case Kind::GreedyLoop:
        case Kind::LazyLoop: add_starts(index + 1, starts, budget); [[fallthrough]];
        case Kind::Jump:
        case Kind::Look:
        case Kind::LookNot: index = step.target - 1; continue;
        case Kind::At:
        case Kind::Mark:
        case Kind::Atomic: continue;
        default: budget = 0;
      }
    }
    starts = {~std::bitset<table_size>(), true, true};
  }

  void find_starts() {
    for (Word index = 0; index < here(); ++index) {
      const Kind kind = program_.steps[index].kind;
      if (kind != Kind::Split && kind != Kind::Greedy && kind != Kind::Lazy &&
          kind != Kind::GreedyLoop)
        continue;
      int budget = 64;
      add_starts(index + 1, program_.steps[index].next, budget);
    }
    int budget = 4000;
    add_starts(0, program_.starts, budget);
    if (!program_.starts.at_end && program_.starts.low.count() == 1) {
      while (!program_.starts.low[++program_.first_byte]) {
      }
    }
    const Step& first = program_.steps.front();
    program_.is_anchored =
        first.kind == Kind::At && (first.value == static_cast<Word>(Anchor::Beginning) ||
                                   first.value == static_cast<Word>(Anchor::BeginningOfString));
  }

  std::span<const Word> code_;
  bool uses_locale_;
  std::vector<Word> step_at_;
  std::vector<std::pair<Word, size_t>> jumps_;
  Program program_;
};

}  // namespace

std::optional<Program> translate(std::span<const Word> code, Word group_count, bool uses_locale) {
  return Translation(code, group_count, uses_locale).run();
}

}  // namespace pyassay::modules::sre
