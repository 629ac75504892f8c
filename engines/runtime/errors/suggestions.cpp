// Finds the name that a mistyped one was probably meant to be.
#include "runtime/errors/suggestions.hpp"

#include <algorithm>

#include "runtime/errors/layouts.hpp"
#include "runtime/errors/traceback.hpp"
#include "runtime/native.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::runtime {
namespace {

constexpr int64_t most_candidates = 750;
constexpr size_t longest_difference = 40;
constexpr size_t edit_cost = 2, case_cost = 1;

size_t replacement_cost(char left, char right) {
  if (left == right) return 0;
  return unicode::ascii_lower(left) == unicode::ascii_lower(right) ? case_cost : edit_cost;
}

size_t edit_distance(std::string_view left, std::string_view right) {
  while (!left.empty() && !right.empty() && left.front() == right.front()) {
    left.remove_prefix(1);
    right.remove_prefix(1);
  }
  while (!left.empty() && !right.empty() && left.back() == right.back()) {
    left.remove_suffix(1);
    right.remove_suffix(1);
  }
  if (left.empty() || right.empty()) return (left.size() + right.size()) * edit_cost;
  if (std::max(left.size(), right.size()) > longest_difference) return SIZE_MAX;
  size_t costs[longest_difference + 1];
  for (size_t i = 0; i <= left.size(); ++i) costs[i] = i * edit_cost;
  for (const char letter : right) {
    size_t diagonal = std::exchange(costs[0], costs[0] + edit_cost);
    for (size_t i = 1; i <= left.size(); ++i) {
      const size_t cheapest = std::min({costs[i] + edit_cost, costs[i - 1] + edit_cost,
                                        diagonal + replacement_cost(left[i - 1], letter)});
      diagonal = std::exchange(costs[i], cheapest);
    }
  }
  return costs[left.size()];
}

// The first of the nearest candidates, if no more than a third of the letters differ.
Result<std::string> nearest(Thread& thread, Str& wrong, View candidates) {
  const Ref<List> names = TRY(to_list(thread, candidates));
  std::string best;
  if (names->size() >= most_candidates) return best;
  const std::string name = wrong.utf8();
  size_t best_distance = SIZE_MAX;
  for (const View item : *names) {
    if (!is<Str>(item) || as<Str>(item).equals(wrong)) continue;
    std::string candidate = as<Str>(item).utf8();
    const size_t distance = edit_distance(name, candidate);
    if (distance <= (name.size() + candidate.size() + 3) * edit_cost / 6 &&
        distance < best_distance) {
      best = std::move(candidate);
      best_distance = distance;
    }
  }
  return best;
}

Result<std::string> nearest_attribute(Thread& thread, Str& wrong, View object) {
  const Value names = TRY(call_special(thread, object, "__dir__"_name));
  if (!names) return std::string();
  const Ref<List> sorted = TRY(to_list(thread, names));
  TRY(sorted->sort(thread));
  return nearest(thread, wrong, sorted);
}

Result<std::string> nearest_variable(Thread& thread, Str& wrong, Traceback& entry) {
  const Value variables = TRY(get_attribute(thread, entry.frame->code, "co_varnames"_name));
  if (TRY(contains(thread, variables, "self"_name))) {
    const Value locals = TRY(entry.frame->locals(thread));
    const Value self = TRY(get_optional_item(thread, locals, "self"_name));
    if (self && TRY(get_optional_attribute(thread, self, wrong))) return "self." + wrong.utf8();
  }
  std::string found = TRY(nearest(thread, wrong, variables));
  for (Str* scope : {&"f_globals"_name, &"f_builtins"_name}) {
    if (!found.empty()) break;
    const Value names = TRY(get_attribute(thread, entry.frame, *scope));
    found = TRY(nearest(thread, wrong, names));
  }
  return found;
}

std::string did_you_mean(const std::string& name) {
  return name.empty() ? name : fmt::format(". Did you mean: '{}'?", name);
}

Result<std::string> suggest_variable(Thread& thread, Str& wrong, Ref<Traceback> entry) {
  while (entry->next) entry = entry->next;
  std::string hint = did_you_mean(TRY(nearest_variable(thread, wrong, *entry)));
  if (is_standard_module(wrong.utf8())) {
    hint += fmt::format("{} you forget to import '{}'?", hint.empty() ? ". Did" : " Or did", wrong);
  }
  return hint;
}

}  // namespace

Result<std::string> suggestion_for(Thread& thread, BaseException& exception) {
  if (const auto* error = try_as_exactly<AttributeException>(exception);
      error != nullptr && is_exactly<Str>(error->name) && error->object) {
    const Value name = error->name;
    return did_you_mean(TRY(nearest_attribute(thread, as<Str>(name), Value(error->object))));
  }
  if (const auto* error = try_as_exactly<NameException>(exception);
      error != nullptr && is_exactly<Str>(error->name) && error->traceback) {
    return suggest_variable(thread, as<Str>(Value(error->name)), error->traceback);
  }
  if (const auto* error = try_as_exactly<ImportException>(exception);
      error != nullptr && is_exactly<Str>(error->name) && is_exactly<Str>(error->name_from)) {
    const Value name = error->name_from;
    if (const Value module = loaded_modules().find(as<Str>(error->name))) {
      return did_you_mean(TRY(nearest_attribute(thread, as<Str>(name), module)));
    }
  }
  return std::string();
}

}  // namespace pyassay::runtime
