// Working out where the arguments of a call go.
#include "runtime/execution/binding_plan.hpp"

namespace pyassay::runtime {

View BindingPlan::default_of(const Function& function, int parameter) {
  const int from_end = function.code->argument_count - parameter;
  if (from_end > 0) {
    const bool has_one = function.defaults && from_end <= function.defaults->size();
    return has_one ? static_cast<View>(function.defaults->end()[-from_end]) : View();
  }
  Dict* const defaults = function.keyword_defaults.get();
  if (defaults == nullptr || !defaults->has_only_str_keys) return {};
  return defaults->find(function.code->variable_name(parameter));
}

std::vector<int> BindingPlan::places_of(const Code& code, int count, Tuple* keyword_names) {
  const BindingPlan& plan = find(code, count, keyword_names);
  std::vector<int> places;
  for (int i = 0; i < plan.positional_count_; ++i) places.push_back(i < plan.taken_ ? i : in_rest);
  for (int k = 0; k < count - plan.positional_count_; ++k)
    places.push_back(plan.places_[k] != collected ? plan.places_[k] : in_others);
  return places;
}

void BindingPlan::remake(const Code& code, int count, Tuple* names) {
  *this = {};
  // Names of other types might run Python code as they are compared or released.
  if (names != nullptr && !std::all_of(names->begin(), names->end(), &is_exactly<Str>)) return;
  code_version_ = code.version;
  keyword_names_ = names;
  count_ = count;
  positional_count_ = count - (names != nullptr ? static_cast<int>(names->size()) : 0);
  has_rest_ = (code.flags & code_flag::var_positional) != 0;
  has_others_ = (code.flags & code_flag::var_keyword) != 0;
  const int parameter_count = code.argument_count + code.keyword_only_count;
  if (!code.body || (code.flags & code_flag::optimized) == 0 || parameter_count > most_names ||
      count - positional_count_ > most_names ||
      (positional_count_ > code.argument_count && !has_rest_)) {
    return;
  }
  parameter_count_ = static_cast<uint8_t>(parameter_count);
  taken_ = static_cast<uint8_t>(std::min(positional_count_, code.argument_count));
  defaulted_ = (1U << parameter_count_) - (1U << taken_);
  is_sound_ = names == nullptr || place_keywords(code, *names);
}

bool BindingPlan::place_keywords(const Code& code, const Tuple& names) {
  for (int k = 0; k < names.size(); ++k) {
    const Str& name = as<Str>(names[k]);
    const auto is_same = [&name](View other) { return name.equals(as<Str>(other)); };
    if (std::any_of(names.begin(), names.begin() + k, is_same)) return false;
    int place = code.positional_only_count;
    while (place < parameter_count_ && !is_same(code.variable_name(place))) ++place;
    if (place == parameter_count_) {
      if (!has_others_) return false;
      places_[k] = collected;
      ++collected_count_;
    } else {
      if (place < taken_) return false;
      places_[k] = static_cast<uint8_t>(place);
      defaulted_ &= ~(1U << place);
    }
  }
  return true;
}

bool BindingPlan::try_fill_defaults(const Function& function, Value* slots) const {
  for (uint32_t left = defaulted_; left != 0; left &= left - 1) {
    const View value = default_of(function, std::countr_zero(left));
    if (!value) [[unlikely]] {
      for (uint32_t done = defaulted_ & ~left; done != 0; done &= done - 1)
        release(slots[std::countr_zero(done)]);
      return false;
    }
    slots[std::countr_zero(left)].initialize(value);
  }
  return true;
}

}  // namespace pyassay::runtime
