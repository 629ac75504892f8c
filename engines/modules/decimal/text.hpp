// Decimal numbers as text.
#pragma once

#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {

// Nothing if the text is not a number. Being lenient allows underscores and surrounding space. The
// result may be beyond all rules.
std::optional<Number> parse(const Str& text, bool is_lenient);

// Whether the text that str() gives has an exponent.
bool shows_exponent(const Number& number);
struct Surround {
  std::string_view before = {}, after = {};
};
// That text.
Result<Ref<Str>> to_text(Thread& thread, const Number& number, bool uses_capital = true,
                         const Surround& around = {});
// The same with an exponent that is a multiple of three.
Result<Ref<Str>> to_engineering_text(Thread& thread, const Number& number, bool uses_capital);

// format(), for finite numbers and the usual specifications. Null for the rest, valid or not.
Result<Ref<Str>> try_format(Thread& thread, const Number& number, const Str& specification,
                            const Rules& rules);
// Leaves those to the library's _pydecimal. `locale` is empty, or a dict that stands for
// localeconv().
Result<Value> format_in_library(Thread& thread, const Rules& rules, const Number& number,
                                Str& specification, View locale);

}  // namespace pyassay::modules::decimal
