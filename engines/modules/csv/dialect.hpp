// What the files of _csv share: the description of a CSV format.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules::csv {

// In the order of the QUOTE_ constants.
enum class Quoting : uint8_t { Minimal, All, NonNumeric, Never, Strings, NotNull };

struct Dialect : Object {
  static Type type;
  // Equal to no code point.
  static constexpr char32_t unset = ~char32_t{0};

  char32_t delimiter = ',';
  char32_t quote = '"';
  char32_t escape = unset;
  Ref<Str> line_terminator = {};
  Quoting quoting = Quoting::Minimal;
  bool doubles_quotes = true;
  bool skips_initial_space = false;
  bool is_strict = false;
};

struct State {
  Ref<Type> error;
  Ref<Dict> dialects;
  int64_t field_limit = 128 * 1024;
};
State& state();

Result<Value> find_dialect(Thread& thread, View name);
// The dialect for function(first, [dialect], **options).
Result<Ref<Dialect>> dialect_of_call(Thread& thread, const char* function,
                                     const Arguments& arguments);

extern Type reader_type, writer_type;
Result<Value> make_reader(Thread& thread, const Arguments& arguments);
Result<Value> make_writer(Thread& thread, const Arguments& arguments);

}  // namespace pyassay::modules::csv
