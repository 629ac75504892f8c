// The bridge to _pydecimal, the library's version in Python, which does the rare operations.
#include "modules/decimal/decimal.hpp"
#include "modules/decimal/text.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::decimal {
namespace {

// The library turns coefficients of any length into ints and back.
class UnlimitedDigits {
 public:
  UnlimitedDigits() : limit_(std::exchange(int_digit_limit, 0)) {}
  ~UnlimitedDigits() { int_digit_limit = limit_; }
  UnlimitedDigits(const UnlimitedDigits&) = delete;
  UnlimitedDigits& operator=(const UnlimitedDigits&) = delete;

 private:
  int limit_;
};

Result<Value> library_member(Thread& thread, Str& name) {
  static View library;
  if (!library) library = TRY(import_module(thread, "_pydecimal")).leak();
  return get_attribute(thread, library, name);
}

// It has no traps: the real context decides what is raised.
Result<Value> export_rules(Thread& thread, const Rules& rules) {
  const Value type = TRY(library_member(thread, "Context"_name));
  const Ref<Tuple> settings = TRY(settings_of(thread, rules, 0, 0));
  return call_with_tuple(thread, type, *settings, nullptr);
}

Result<Value> export_number(Thread& thread, const Number& number) {
  const Value type = TRY(library_member(thread, "Decimal"_name));
  return call(thread, type, TRY(to_text(thread, number)));
}

Result<Conditions> import_flags(Thread& thread, View context) {
  const Value flags = TRY(get_attribute(thread, context, "flags"_name));
  Conditions raised = 0;
  for (int position = 0; position < condition::count; ++position) {
    if ((condition::kinds_of_invalid >> position & 1) != 0) continue;
    const Value signal = TRY(library_member(thread, intern(condition_name(position))));
    const Value state = TRY(get_item(thread, flags, signal));
    if (TRY(is_true(thread, state))) raised |= 1U << position;
  }
  return raised;
}

Result<Value> import_result(Thread& thread, View result) {
  if (is<Str>(result)) return result;
  const Ref<Str> text = TRY(to_str(thread, result));
  std::optional<Number> number = parse(*text, false);
  if (!number) return thread.raise(SystemError, "_pydecimal gave '{}' as a number", text);
  return make<Decimal>(std::move(*number));
}

// The library wants the grouping as a list, where the C locale has a string.
Result<Value> export_locale(Thread& thread, View locale) {
  if (!locale) return None;
  if (!is<Dict>(locale)) return thread.raise(TypeError, "optional argument must be a dict");
  Ref<Dict> copy = as<Dict>(locale).copy();
  constexpr size_t longest_character = 4;
  for (Str* const key : {&"decimal_point"_name, &"thousands_sep"_name}) {
    const Str* const mark = try_as<Str>(copy->find(*key));
    if (mark != nullptr && mark->utf8().size() > longest_character) {
      return thread.raise(ValueError, "invalid override dict");
    }
  }
  if (const Str* const grouping = try_as<Str>(copy->find("grouping"_name))) {
    if (!grouping->is_ascii) return thread.raise(ValueError, "invalid override dict");
    const Ref<List> sizes = make_list();
    for (const char size : grouping->latin1()) TRY(sizes->append(thread, View::small(size)));
    copy->set("grouping"_name, sizes);
  }
  return copy;
}

}  // namespace

Result<Value> calculate_in_library(Thread& thread, Context& context, std::string_view name,
                                   const Operand* operands, int count) {
  Value arguments[4] = {TRY(export_rules(thread, context.rules))};
  const UnlimitedDigits unlimited;
  for (int i = 0; i < count; ++i) arguments[i + 1] = TRY(export_number(thread, *operands[i]));
  const Value theirs = TRY(vectorcall_method(thread, intern(name), {arguments, count + 1}));
  const Conditions raised = TRY(import_flags(thread, arguments[0]));
  Value result = TRY(import_result(thread, theirs));
  TRY(context.signal(thread, raised));
  return result;
}

Result<Value> format_in_library(Thread& thread, const Rules& rules, const Number& number,
                                Str& specification, View locale) {
  const Value punctuation = TRY(export_locale(thread, locale));
  const Value context = TRY(export_rules(thread, rules));
  const UnlimitedDigits unlimited;
  const Value subject = TRY(export_number(thread, number));
  const Result<Value> text =
      call_method(thread, subject, "__format__"_name, specification, context, punctuation);
  if (!text.failed() || !thread.catch_exception(ValueError)) return text;
  return thread.raise(ValueError, "invalid format string");
}

}  // namespace pyassay::modules::decimal
