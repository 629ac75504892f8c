// Decimal numbers as text.
#pragma once

#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {

// Nothing if the text is not a number. Being lenient allows underscores and surrounding space. The
// result may be beyond all rules.
std::optional<Number> parse(const Str& text, bool is_lenient);
// Brings any exponent into the range in which it can be added to, and keeps it too large if it was.
int64_t tame_exponent(int64_t exponent);

// Whether the text that str() gives has an exponent.
bool shows_exponent(const Number& number);
struct Surround {
  std::string_view before = {}, after = {};
};
// That text.
Result<Ref<Str>> to_text(Thread& thread, const Number& number, bool uses_capital = true,
                         const Surround& around = {});

// format(), for finite numbers and the usual specifications. Null for the rest, valid or not.
Result<Ref<Str>> try_format(Thread& thread, const Number& number, const Str& specification,
                            const Rules& rules);

}  // namespace pyassay::modules::decimal
