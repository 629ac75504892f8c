// Binding a call's arguments to a Python function's parameters.
// https://docs.python.org/3.12/reference/expressions.html#calls
#include <algorithm>

#include "runtime/execution/function_call.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

class ParameterBinder {
 public:
  ParameterBinder(Thread& thread, Frame& frame, const Arguments& arguments)
      : thread_(thread),
        function_(*frame.function),
        code_(*frame.code),
        slots_(frame.slots()),
        arguments_(arguments),
        named_count_(code_.argument_count + code_.keyword_only_count) {}

  PYASSAY_INLINE Status bind(View self) {
    const int64_t skipped = self ? 1 : 0;
    const int64_t given = arguments_.count + skipped;
    const auto positional = [&](int64_t i) { return i < skipped ? self : arguments_[i - skipped]; };
    const int64_t taken = std::min<int64_t>(given, code_.argument_count);
    for (int64_t i = 0; i < taken; ++i) slots_[i].initialize(positional(i));

    int next_slot = named_count_;
    const bool has_rest = (code_.flags & code_flag::var_positional) != 0;
    if (has_rest) {
      Ref<Tuple> rest = given > taken ? Tuple::uninitialized(given - taken) : empty_tuple();
      for (int64_t i = taken; i < given; ++i) (*rest)[i - taken].initialize(positional(i));
      slots_[next_slot++].initialize(std::move(rest));
    }
    Dict* others = nullptr;
    if ((code_.flags & code_flag::var_keyword) != 0) {
      slots_[next_slot].initialize(make<Dict>());
      others = &as<Dict>(slots_[next_slot]);
    }
    for (int64_t k = 0; k < arguments_.keyword_count(); ++k) TRY(bind_keyword(k, others));

    if (given > taken && !has_rest) [[unlikely]]
      return too_many_positional(given);
    if (taken < code_.argument_count) TRY(fill_positional_defaults(static_cast<int>(taken)));
    return code_.keyword_only_count > 0 ? fill_keyword_defaults() : Status{};
  }

 private:
  int default_count() const {
    return function_.defaults ? static_cast<int>(function_.defaults->size()) : 0;
  }

  // The parameter in [first, last) with this name, or -1.
  Result<int> find_parameter(Str& name, int first, int last) const {
    for (int i = first; i < last; ++i) {
      if (&code_.variable_name(i) == &name) return i;
    }
    if (name.is_interned) return -1;
    for (int i = first; i < last; ++i) {
      if (TRY(identical_or_equal(thread_, name, code_.variable_name(i)))) return i;
    }
    return -1;
  }

  Status bind_keyword(int64_t k, Dict* others) {
    Str& name = arguments_.keyword_name(k);
    const int index = TRY(find_parameter(name, code_.positional_only_count, named_count_));
    if (index < 0) {
      if (others == nullptr) return unexpected_keyword(name);
      return others->set(thread_, name, arguments_.keyword_value(k));
    }
    if (slots_[index]) [[unlikely]] {
      return thread_.raise(TypeError, "{}() got multiple values for argument '{}'",
                           function_.qualified_name, TRY(to_str(thread_, name)));
    }
    slots_[index].initialize(arguments_.keyword_value(k));
    return {};
  }

  Status fill_positional_defaults(int first) {
    const int required = code_.argument_count - default_count();
    for (int i = first; i < code_.argument_count; ++i) {
      if (slots_[i]) continue;
      if (i < required) [[unlikely]]
        return missing("positional", i, required);
      slots_[i].initialize((*function_.defaults)[i - required]);
    }
    return {};
  }

  Status fill_keyword_defaults() {
    bool is_complete = true;
    for (int i = code_.argument_count; i < named_count_; ++i) {
      if (!slots_[i] && function_.keyword_defaults) {
        slots_[i].initialize(function_.keyword_defaults->find(code_.variable_name(i)));
      }
      is_complete = is_complete && slots_[i];
    }
    return is_complete ? Status{} : missing("keyword-only", code_.argument_count, named_count_);
  }

  [[gnu::cold]] Failure missing(const char* kind, int first, int last) const {
    const auto count = std::count(slots_ + first, slots_ + last, View());
    std::string names;
    for (int i = first, listed = 0; i < last; ++i) {
      if (slots_[i]) continue;
      if (listed > 0) names += count == 2 ? " and " : listed == count - 1 ? ", and " : ", ";
      names += fmt::format("'{}'", code_.variable_name(i));
      ++listed;
    }
    return thread_.raise(TypeError, "{}() missing {} required {} argument{}: {}",
                         function_.qualified_name, count, kind, plural(count), names);
  }

  [[gnu::cold]] Failure unexpected_keyword(Str& name) const {
    std::string misplaced;
    for (int i = 0; i < code_.positional_only_count; ++i) {
      for (int64_t k = 0; k < arguments_.keyword_count(); ++k) {
        if (!arguments_.keyword_name(k).equals(code_.variable_name(i))) continue;
        misplaced += fmt::format("{}{}", misplaced.empty() ? "" : ", ", code_.variable_name(i));
      }
    }
    if (!misplaced.empty()) {
      return thread_.raise(
          TypeError, "{}() got some positional-only arguments passed as keyword arguments: '{}'",
          function_.qualified_name, misplaced);
    }
    return thread_.raise(TypeError, "{}() got an unexpected keyword argument '{}'",
                         function_.qualified_name, TRY(to_str(thread_, name)));
  }

  [[gnu::cold]] Failure too_many_positional(int64_t given) const {
    const int most = code_.argument_count;
    const std::string takes =
        default_count() > 0
            ? fmt::format("from {} to {} positional arguments", most - default_count(), most)
            : fmt::format("{} positional argument{}", most, plural(most));
    const int64_t keywords =
        code_.keyword_only_count - std::count(slots_ + most, slots_ + named_count_, View());
    const std::string detail =
        keywords == 0 ? ""
                      : fmt::format(" positional argument{} (and {} keyword-only argument{})",
                                    plural(given), keywords, plural(keywords));
    return thread_.raise(TypeError, "{}() takes {} but {}{} {} given", function_.qualified_name,
                         takes, given, detail, given == 1 && keywords == 0 ? "was" : "were");
  }

  static const char* plural(int64_t count) { return count == 1 ? "" : "s"; }

  Thread& thread_;
  Function& function_;
  const Code& code_;
  Value* slots_;
  const Arguments& arguments_;
  int named_count_;
};

}  // namespace

Result<Frame*> push_and_bind(Thread& thread, Function& function, View self,
                             const Arguments& arguments) {
  if (!function.code->body || !has_room_for_frame(thread, *function.code)) {
    TRY(make_room_for_frame(thread, *function.code));
  }
  Frame& frame = push_frame(thread, function, 0);
  // Until it is bound, the frame is nobody's caller; a keyword's __eq__ may replace its code.
  const Ref<Code> code = function.code;
  thread.frame = frame.previous;
  const Status status = ParameterBinder(thread, frame, arguments).bind(self);
  frame.previous = std::exchange(thread.frame, &frame);
  if (status.failed() || function.code.get() != code.get()) [[unlikely]] {
    pop_frame(thread, frame, code->slot_count);
    return status.failed() ? Failure{} : push_and_bind(thread, function, self, arguments);
  }
  // Module and class code that was wrapped in a function runs in its globals.
  if ((code->flags & code_flag::optimized) == 0) frame.locals = frame.globals;
  return &frame;
}

}  // namespace pyassay::runtime
