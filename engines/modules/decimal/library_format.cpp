// The rare kinds of format(), which are left to _pydecimal, the library's version in Python.
#include "modules/decimal/context.hpp"
#include "modules/decimal/text.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::decimal {
namespace {

// The library turns coefficients of any length into ints and back.
class UnlimitedDigits {
 public:
  UnlimitedDigits() : limit_(std::exchange(interpreter.int_digit_limit, 0)) {}
  ~UnlimitedDigits() { interpreter.int_digit_limit = limit_; }
  UnlimitedDigits(const UnlimitedDigits&) = delete;
  UnlimitedDigits& operator=(const UnlimitedDigits&) = delete;

 private:
  int limit_;
};

Result<Value> library_member(Thread& thread, Str& name) {
  Value& library = interpreter.state.once([] { return Value(); });
  if (!library) library = TRY(import_module(thread, "_pydecimal"));
  return get_attribute(thread, library, name);
}

Result<Value> export_rules(Thread& thread, const Rules& rules) {
  const Value type = TRY(library_member(thread, "Context"_name));
  const Ref<Tuple> settings = TRY(settings_of(thread, rules, 0, 0));
  return call_with_tuple(thread, type, *settings, nullptr);
}

Result<Value> export_number(Thread& thread, const Number& number) {
  const Value type = TRY(library_member(thread, "Decimal"_name));
  return call(thread, type, TRY(to_text(thread, number)));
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
