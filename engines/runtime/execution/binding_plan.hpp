// Where the arguments of a call go, for one code and one shape of call.
//
// As with a CallPlan, only sound calls have one. Plans are kept in a shared table, under the code's
// version, the number of arguments and the tuple of keywords, which is a constant of the call site.
#pragma once

#include <algorithm>
#include <array>

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime {

class BindingPlan {
 public:
  // `count` includes any `self` and the keyword arguments.
  static bool exists(const Code& code, int count, Tuple* keyword_names) {
    return find(code, count, keyword_names).is_sound_;
  }

  // Pushes the frame of a call, if it has a plan, the function has the defaults that this needs,
  // and there is room. Otherwise gives null and changes nothing. `take(i)` gives the owned argument
  // i, once for each. With `leading` 1 a `self` goes before those: see place_of_self().
  template <class Take>
  PYASSAY_INLINE static Frame* try_push(Thread& thread, Function& function, int leading, int count,
                                        Tuple* keyword_names, Take take) {
    const BindingPlan& plan = find(*function.code, leading + count, keyword_names);
    Value* const slots = next_parameters(thread);
    if (!plan.is_sound_ || !has_room_for_frame(thread, *function.code) ||
        (plan.defaulted_ != 0 && !plan.try_fill_defaults(function, slots))) [[unlikely]] {
      return nullptr;
    }
    const int taken = plan.taken_;
    for (int i = leading; i < taken; ++i) slots[i].initialize(take(i - leading));
    const int positional = plan.positional_count_;
    int filled = plan.parameter_count_;
    if (plan.has_rest_) {
      Tuple& rest =
          *(taken < positional ? Tuple::uninitialized(positional - taken) : empty_tuple()).leak();
      for (int i = std::max(taken, leading); i < positional; ++i)
        rest[i - taken].initialize(take(i - leading));
      slots[filled++].initialize(Value::adopt(rest));
    }
    if (plan.has_others_)
      slots[filled++].initialize(plan.collected_count_ != 0 ? make_dict(plan.collected_count_)
                                                            : make<Dict>());
    for (int k = 0, i = positional - leading; i < count; ++k, ++i) {
      if (const int place = plan.places_[k]; place != collected) {
        slots[place].initialize(take(i));
      } else {
        as<Dict>(slots[filled - 1]).set(as<Str>((*keyword_names)[k]), take(i));
      }
    }
    return &push_frame(thread, function, filled);
  }

  // For an engine that moves the arguments itself: the parameter that each fills, or one of these
  // for "*name" and "**name". Needs a plan that exists.
  static constexpr int in_rest = -1, in_others = -2;
  static std::vector<int> places_of(const Code& code, int count, Tuple* keyword_names);
  // Empty if the parameter has none.
  static View default_of(const Function& function, int parameter);

  // What try_push() leaves for its caller to initialize(): a parameter, or the start of "*name".
  PYASSAY_INLINE static Value& place_of_self(Frame& frame) {
    if (frame.code->argument_count != 0) [[likely]]
      return frame.slots()[0];
    return as<Tuple>(frame.slots()[frame.code->keyword_only_count])[0];
  }

 private:
  static constexpr int most_names = 31;
  // The place of a keyword that goes to "**name".
  static constexpr uint8_t collected = 0xff;

  PYASSAY_INLINE static const BindingPlan& find(const Code& code, int count, Tuple* names) {
    auto& plans = interpreter.state.of<std::array<BindingPlan, 256>>();
    BindingPlan& plan =
        plans[(code.version * 5 + count + (reinterpret_cast<uint64_t>(names) >> 4)) % plans.size()];
    if (plan.code_version_ != code.version || plan.keyword_names_.get() != names ||
        plan.count_ != count) [[unlikely]]
      plan.remake(code, count, names);
    return plan;
  }
  void remake(const Code& code, int count, Tuple* names);
  bool place_keywords(const Code& code, const Tuple& names);
  // Takes no reference unless it succeeds.
  bool try_fill_defaults(const Function& function, Value* slots) const;

  uint64_t code_version_ = 0;
  Ref<Tuple> keyword_names_;
  int32_t count_ = 0;
  int32_t positional_count_ = 0;
  // A bit for each parameter that is left to its default.
  uint32_t defaulted_ = 0;
  // How many positional arguments fill parameters; the others go to "*name".
  uint8_t taken_ = 0;
  uint8_t parameter_count_ = 0;
  uint8_t collected_count_ = 0;
  bool is_sound_ : 1 = false;
  // Whether the code has "*name" and "**name".
  bool has_rest_ : 1 = false;
  bool has_others_ : 1 = false;
  // The parameter of each keyword.
  uint8_t places_[most_names] = {};
};

}  // namespace pyassay::runtime
