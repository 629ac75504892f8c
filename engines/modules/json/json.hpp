// The two halves of _json.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules::json {

extern Type scanner_type, encoder_type;

// (text, end) for the string whose opening quote is just before `start`.
Result<Value> scan_string(Thread& thread, View document, int64_t start, bool strict);
Result<Value> quote(Thread& thread, View text);
Result<Value> quote_as_ascii(Thread& thread, View text);

}  // namespace pyassay::modules::json
