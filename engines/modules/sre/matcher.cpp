// The backtracking loop.
#include "modules/sre/matcher.hpp"

#include <algorithm>

#include "runtime/core/headroom.hpp"

namespace pyassay::modules::sre {

// Kept between matches, so that a match allocates nothing.
struct Workspace {
  // A way to go on if what follows fails. `bound` is how far a one-character repeat may move.
  struct Choice {
    const Step* step;
    int64_t position;
    int64_t bound;
    size_t trail_height;
  };
  // A register's earlier value, which backtracking restores.
  struct Change {
    Word index;
    int64_t value;
  };
  std::vector<Choice> choices;
  std::vector<Change> trail;
  std::vector<int64_t> registers;
};

namespace {

using Kind = Step::Kind;

constexpr int64_t no_match = -1;
constexpr int64_t interrupted = -2;
constexpr size_t largest_kept_workspace = 4096;

Workspace*& spare_workspace() {
  return interpreter.state.once([]() -> Workspace* { return nullptr; });
}

}  // namespace

template <class Unit>
class Attempt {
 public:
  Attempt(Thread& thread, Matcher& matcher, const Unit* units, bool must_reach_end)
      : thread_(thread),
        matcher_(matcher),
        program_(matcher.program_),
        steps_(program_.steps.data()),
        units_(units),
        end_(matcher.text_.size()),
        choices_(matcher.workspace_->choices),
        trail_(matcher.workspace_->trail),
        registers_(matcher.workspace_->registers.data()),
        must_reach_end_(must_reach_end),
        forbidden_end_(matcher.must_advance_ ? matcher.end_ : no_match) {}

  // The end of the first match that starts at or, if `may_skip`, after the previous one's end.
  int64_t find(bool may_skip) {
    int64_t start = matcher_.end_;
    const int64_t latest = end_ - program_.shortest;
    const int64_t last = may_skip && !program_.is_anchored ? latest : std::min(start, latest);
    for (; (start = skip_to_candidate(start, last)) <= last; ++start) {
      const int64_t end = run(steps_, start, true);
      if (end == no_match) continue;
      matcher_.start_ = start;
      return end;
    }
    return no_match;
  }

 private:
  bool may_begin(const Starts& starts, int64_t at) const {
    return at < end_ ? starts.admits(units_[at]) : starts.at_end;
  }

  int64_t skip_to_candidate(int64_t at, int64_t last) const {
    if (sizeof(Unit) == 1 && program_.first_byte >= 0 && at < last) {
      const void* const found =
          std::memchr(units_ + at, program_.first_byte, std::min(last + 1, end_) - at);
      return found != nullptr ? static_cast<const Unit*>(found) - units_ : last + 1;
    }
    while (at <= last && !may_begin(program_.starts, at)) ++at;
    return at;
  }

  void assign(Word index, int64_t value) {
    trail_.push_back({index, registers_[index]});
    registers_[index] = value;
  }
  void undo_to(size_t height) {
    for (; trail_.size() > height; trail_.pop_back()) {
      registers_[trail_.back().index] = trail_.back().value;
    }
  }
  void offer(const Step* step, int64_t position, int64_t bound = 0) {
    choices_.push_back({step, position, bound, trail_.size()});
  }

  int64_t limit_of(const Step& step, int64_t at) const {
    return step.most == unbounded ? end_ : std::min(end_, at + step.most);
  }
  int64_t consume(const Step& step, int64_t at, int64_t limit) const {
    if (sizeof(Unit) == 1 && step.has_table) {
      while (at < limit && step.table[units_[at]]) ++at;
    } else {
      while (at < limit && step.accepts(units_[at])) ++at;
    }
    return at;
  }

  // Gives characters back until the rest could match, and offers to give back more.
  bool settle_greedy(const Step& step, int64_t& at, int64_t shortest) {
    while (at >= shortest && !may_begin(step.next, at)) --at;
    if (at > shortest) offer(&step, at - 1, shortest);
    return at >= shortest;
  }

  // Takes characters until the rest could match, and offers to take more.
  bool settle_lazy(const Step& step, int64_t& at, int64_t limit) {
    for (;; ++at) {
      const bool can_take = at < limit && step.accepts(units_[at]);
      if (may_begin(step.next, at)) {
        if (can_take) offer(&step, at + 1, limit);
        return true;
      }
      if (!can_take) return false;
    }
  }

  bool is_boundary(int64_t at, Alphabet alphabet, bool wanted) const {
    const bool before = at > 0 && is_word_character(units_[at - 1], alphabet);
    const bool after = at < end_ && is_word_character(units_[at], alphabet);
    return end_ > 0 && (before != after) == wanted;
  }

  bool is_at(Anchor anchor, int64_t at) const {
    switch (anchor) {
      case Anchor::Beginning:
      case Anchor::BeginningOfString: return at == 0;
      case Anchor::BeginningOfLine: return at == 0 || units_[at - 1] == '\n';
      case Anchor::End: return at == end_ || (at + 1 == end_ && units_[at] == '\n');
      case Anchor::EndOfLine: return at == end_ || units_[at] == '\n';
      case Anchor::EndOfString: return at == end_;
      case Anchor::Boundary:
      case Anchor::NonBoundary: return is_boundary(at, Alphabet::Ascii, anchor == Anchor::Boundary);
      case Anchor::LocaleBoundary:
      case Anchor::LocaleNonBoundary:
        return is_boundary(at, Alphabet::Locale, anchor == Anchor::LocaleBoundary);
      default: return is_boundary(at, Alphabet::Unicode, anchor == Anchor::UnicodeBoundary);
    }
  }

  bool has_matched(Word mark) const {
    return registers_[mark] >= 0 && registers_[mark + 1] >= registers_[mark];
  }

  bool repeat_group(const Step& step, int64_t& at) const {
    if (!has_matched(step.value)) return false;
    for (int64_t i = registers_[step.value]; i < registers_[step.value + 1]; ++i, ++at) {
      if (at >= end_ ||
          fold_case(units_[i], step.alphabet) != fold_case(units_[at], step.alphabet)) {
        return false;
      }
    }
    return true;
  }

  // A round that matched nothing is the last, or the loop would never end.
  bool may_go_round(const Step& loop, int64_t at) const {
    return (loop.most == unbounded || registers_[loop.value] < loop.most) &&
           registers_[loop.value + 1] != at;
  }
  // Only loops make the choices and the trail grow without bound. Either may double before the
  // next check.
  [[gnu::cold]] bool has_room_to_grow() {
    next_room_check_ = trail_.size() + trail_.size() / 8;
    const auto growth = [](const auto& stack) {
      const bool is_near_full = stack.size() + stack.size() / 4 >= stack.capacity();
      return is_near_full ? 2 * stack.capacity() * sizeof(stack[0]) : 0;
    };
    if (has_room_for(growth(trail_) + growth(choices_))) return true;
    static_cast<void>(thread_.raise_no_memory());
    return false;
  }
  const Step* go_round(const Step& loop, int64_t at, bool is_optional) {
    if (trail_.size() >= next_room_check_ && !has_room_to_grow()) return nullptr;
    assign(loop.value, registers_[loop.value] + 1);
    if (is_optional) assign(loop.value + 1, at);
    return &loop + 1;
  }

  const Step* enter_loop(const Step& loop, int64_t at) {
    if (registers_[loop.value] < loop.least) return go_round(loop, at, false);
    const bool is_greedy = loop.kind == Kind::GreedyLoop;
    if (may_go_round(loop, at) && (!is_greedy || may_begin(loop.next, at))) {
      offer(&loop, at);
      if (is_greedy) return go_round(loop, at, true);
    }
    return steps_ + loop.target;
  }

  // Runs one step. Gives the next, or null if this one fails.
  PYASSAY_INLINE const Step* perform(const Step& step, int64_t& at) {
    const Step* const next = &step + 1;
    switch (step.kind) {
      case Kind::Character: return at < end_ && step.accepts(units_[at++]) ? next : nullptr;
      case Kind::At: return is_at(static_cast<Anchor>(step.value), at) ? next : nullptr;
      case Kind::Mark:
        assign(step.value, at);
        if (step.value % 2 != 0) assign(program_.last_group_register, step.value / 2 + 1);
        return next;
      case Kind::Jump: return steps_ + step.target;
      case Kind::Split:
        if (!may_begin(step.next, at)) return steps_ + step.target;
        offer(&step, at);
        return next;
      case Kind::GroupReference: return repeat_group(step, at) ? next : nullptr;
      case Kind::IfGroup: return has_matched(step.value) ? next : steps_ + step.target;
      case Kind::Greedy:
      case Kind::Possessive: {
        const int64_t shortest = at + step.least;
        at = consume(step, at, limit_of(step, at));
        return (step.kind == Kind::Greedy ? settle_greedy(step, at, shortest) : at >= shortest)
                   ? next
                   : nullptr;
      }
      case Kind::Lazy: {
        const int64_t shortest = at + step.least;
        const int64_t limit = limit_of(step, at);
        at = consume(step, at, std::min(shortest, limit));
        return at == shortest && settle_lazy(step, at, limit) ? next : nullptr;
      }
      case Kind::StartLoop:
        assign(step.value, 0);
        assign(step.value + 1, no_match);
        return next;
      case Kind::GreedyLoop:
      case Kind::LazyLoop: return enter_loop(step, at);
      case Kind::Look:
      case Kind::LookNot:
      case Kind::Atomic: {
        const int64_t end = at >= step.value ? run(next, at - step.value, false) : no_match;
        if (end == interrupted || (end >= 0) == (step.kind == Kind::LookNot)) return nullptr;
        if (step.kind == Kind::Atomic) at = end;
        return steps_ + step.target;
      }
      default: return nullptr;
    }
  }

  // Takes up the latest choice. Gives the step to go on with, or null if that fails too.
  const Step* reconsider(int64_t& at) {
    const Workspace::Choice choice = choices_.back();
    choices_.pop_back();
    undo_to(choice.trail_height);
    at = choice.position;
    const Step& step = *choice.step;
    switch (step.kind) {
      case Kind::Greedy: return settle_greedy(step, at, choice.bound) ? &step + 1 : nullptr;
      case Kind::Lazy: return settle_lazy(step, at, choice.bound) ? &step + 1 : nullptr;
      case Kind::LazyLoop: return go_round(step, at, true);
      default: return steps_ + step.target;
    }
  }

  // Matches from `step` to a Succeed, and leaves no choices behind.
  int64_t run(const Step* step, int64_t at, bool is_whole_pattern) {
    const size_t choice_base = choices_.size();
    const size_t trail_base = trail_.size();
    for (;;) {
      while (step != nullptr && step->kind != Kind::Succeed) step = perform(*step, at);
      if (step != nullptr &&
          (!is_whole_pattern || (at != forbidden_end_ && (at == end_ || !must_reach_end_)))) {
        choices_.resize(choice_base);
        return at;
      }
      if (thread_.pending_exception || thread_.poll().failed()) return interrupted;
      if (choices_.size() == choice_base) {
        undo_to(trail_base);
        return no_match;
      }
      step = reconsider(at);
    }
  }

  Thread& thread_;
  Matcher& matcher_;
  const Program& program_;
  const Step* steps_;
  const Unit* units_;
  const int64_t end_;
  std::vector<Workspace::Choice>& choices_;
  std::vector<Workspace::Change>& trail_;
  int64_t* registers_;
  const bool must_reach_end_;
  const int64_t forbidden_end_;
  size_t next_room_check_ = size_t{1} << 16;
};

Matcher::Matcher(const Program& program, Text text, int64_t position)
    : program_(program),
      text_(text),
      workspace_(spare_workspace() != nullptr ? std::exchange(spare_workspace(), nullptr)
                                              : new Workspace),
      end_(position) {
  workspace_->registers.resize(program.register_count);
}

Matcher::~Matcher() {
  const size_t size = workspace_->choices.capacity() + workspace_->trail.capacity();
  if (spare_workspace() == nullptr && size <= largest_kept_workspace) {
    spare_workspace() = workspace_;
  } else {
    delete workspace_;
  }
}

Result<bool> Matcher::advance(Thread& thread, Mode mode) {
  std::fill(workspace_->registers.begin(), workspace_->registers.end(), no_match);
  workspace_->choices.clear();
  workspace_->trail.clear();
  const int64_t end = text_.visit([&](const auto* units) {
    return Attempt(thread, *this, units, mode == Mode::FullMatch).find(mode == Mode::Search);
  });
  if (end == interrupted) return Failure{};
  must_advance_ = end == start_;
  // Past the end, so that nothing matches after a failure.
  end_ = end == no_match ? text_.size() + 1 : end;
  return end != no_match;
}

int64_t Matcher::start_of(int64_t group) const {
  if (group == 0) return start_;
  const int64_t* const marks = &workspace_->registers[2 * group - 2];
  return marks[1] >= marks[0] ? marks[0] : no_match;
}

int64_t Matcher::end_of(int64_t group) const {
  if (group == 0) return end_;
  return start_of(group) >= 0 ? workspace_->registers[2 * group - 1] : no_match;
}

int64_t Matcher::last_group() const { return workspace_->registers[program_.last_group_register]; }

}  // namespace pyassay::modules::sre
