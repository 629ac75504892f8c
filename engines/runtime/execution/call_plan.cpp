// Working out where arguments go, and remembering it by the code and the shape of the call.
#include "runtime/execution/call_plan.hpp"

#include <algorithm>
#include <array>

namespace pyassay::runtime {
namespace {

// Returns whether the call is sound, given defaults for the parameters that it leaves out.
bool place_arguments(BindingPlan& plan, const Code& code) {
  const Views names = plan.keyword_names ? Views(*plan.keyword_names) : Views();
  const int parameter_count = code.argument_count + code.keyword_only_count;
  plan.positional_count = plan.count - static_cast<int>(names.size());
  const int taken = std::min(plan.positional_count, code.argument_count);
  if ((code.flags & code_flag::optimized) == 0 || parameter_count >= BindingPlan::most_names ||
      names.size() > BindingPlan::most_names ||
      (taken < plan.positional_count && (code.flags & code_flag::var_positional) == 0)) {
    return false;
  }
  plan.taken = static_cast<uint8_t>(taken);
  plan.parameter_count = static_cast<uint8_t>(parameter_count);
  plan.defaulted = (1U << parameter_count) - (1U << taken);
  for (int k = 0; k < names.size(); ++k) {
    const Str& name = as<Str>(names[k]);
    const auto is_same = [&name](View other) { return name.equals(as<Str>(other)); };
    if (std::any_of(names.begin(), names.begin() + k, is_same)) return false;
    int place = code.positional_only_count;
    while (place < parameter_count && !is_same(code.variable_name(place))) ++place;
    if (place == parameter_count) {
      if ((code.flags & code_flag::var_keyword) == 0) return false;
      plan.places[k] = BindingPlan::collected;
    } else {
      if (place < taken) return false;
      plan.defaulted &= ~(1U << place);
      plan.places[k] = static_cast<uint8_t>(place);
    }
  }
  return true;
}

[[gnu::noinline]] void make_plan(BindingPlan& plan, const Code& code, int count, Tuple* names) {
  plan.code_version = code.version;
  plan.count = count;
  // Names of other types might run Python code as they are released.
  const bool can_keep =
      names == nullptr || std::all_of(names->begin(), names->end(), &is_exactly<Str>);
  plan.keyword_names = can_keep ? names : nullptr;
  plan.is_sound = can_keep && code.body && place_arguments(plan, code);
  if (!can_keep) plan.code_version = 0;
}

PYASSAY_INLINE const BindingPlan* find_plan(const Code& code, int count, Tuple* names) {
  auto& plans = interpreter.state.of<std::array<BindingPlan, 256>>();
  BindingPlan& plan =
      plans[(code.version * 5 + count + (reinterpret_cast<uint64_t>(names) >> 4)) % plans.size()];
  if (plan.code_version != code.version || plan.keyword_names.get() != names || plan.count != count)
      [[unlikely]]
    make_plan(plan, code, count, names);
  return plan.is_sound ? &plan : nullptr;
}

// Empty if the parameter has none.
View default_of(const Function& function, int parameter) {
  const int from_end = function.code->argument_count - parameter;
  if (from_end > 0) {
    const bool has_one = function.defaults && from_end <= function.defaults->size();
    return has_one ? static_cast<View>(function.defaults->end()[-from_end]) : View();
  }
  Dict* const defaults = function.keyword_defaults.get();
  if (defaults == nullptr || !defaults->has_only_str_keys) return {};
  return defaults->find(function.code->variable_name(parameter));
}

}  // namespace

bool BindingPlan::exists(const Code& code, int count, Tuple* keyword_names) {
  return find_plan(code, count, keyword_names) != nullptr;
}

const BindingPlan* BindingPlan::begin(Thread& thread, const Function& function, int count,
                                      Tuple* keyword_names) {
  const BindingPlan* const plan = find_plan(*function.code, count, keyword_names);
  if (plan == nullptr || !has_room_for_frame(thread, *function.code)) return nullptr;
  Value* const slots = next_parameters(thread);
  for (uint32_t left = plan->defaulted; left != 0; left &= left - 1) {
    const View value = default_of(function, std::countr_zero(left));
    if (!value) [[unlikely]] {
      for (uint32_t done = plan->defaulted & ~left; done != 0; done &= done - 1)
        release(slots[std::countr_zero(done)]);
      return nullptr;
    }
    slots[std::countr_zero(left)].initialize(value);
  }
  return plan;
}

}  // namespace pyassay::runtime
