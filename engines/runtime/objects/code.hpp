// Code objects: CPython 3.12's metadata, and a body that the engine owns.
#pragma once

#include <memory>
#include <vector>

#include "runtime/containers/tuple.hpp"
#include "runtime/text/bytes.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

class Body;

namespace code_flag {
inline constexpr int optimized = 0x1, new_locals = 0x2, var_positional = 0x4, var_keyword = 0x8,
                     nested = 0x10, generator = 0x20, coroutine = 0x80, iterable_coroutine = 0x100,
                     async_generator = 0x200, future_annotations = 0x1000000,
                     resumable = generator | coroutine | async_generator;
}

namespace variable_kind {
// `hidden` marks the variable of a comprehension inlined at module or class level.
inline constexpr uint8_t hidden = 0x10, local = 0x20, cell = 0x40, free = 0x80;
}  // namespace variable_kind

// -1 where unknown. Columns count UTF-8 bytes.
struct Location {
  int32_t line = -1;
  int32_t end_line = -1;
  int32_t column = -1;
  int32_t end_column = -1;
};

struct CodeFields {
  int32_t argument_count = 0;
  int32_t positional_only_count = 0;
  int32_t keyword_only_count = 0;
  int32_t flags = 0;
  int32_t stack_size = 0;
  int32_t first_line = 0;
  Ref<Str> name;
  Ref<Str> qualified_name;
  Ref<Str> filename;
  // A function's first constant is its docstring, or not a str.
  Ref<Tuple> constants;
  Ref<Tuple> names;
  // The frame's variables in slot order (parameters, other locals, cells, free variables), and a
  // variable_kind for each.
  Ref<Tuple> variable_names;
  Ref<Bytes> variable_kinds;
  // Null on an engine that has no bytecode.
  Ref<Bytes> bytecode;
  Ref<Bytes> line_table;
  Ref<Bytes> exception_table;
  // What such an engine makes the body from instead. code.replace() keeps it.
  std::shared_ptr<void> origin;
};

struct Code : Object, CodeFields {
  static Type type;

  explicit Code(CodeFields fields);
  ~Code();

  // The next four are set, with `body`, by prepare().
  // A call with this many positional arguments needs no binding; -1 if every call does.
  int32_t direct_argument_count = -1;
  // The variables, then the body's temporaries.
  int32_t slot_count = 0;
  const void* entry = nullptr;
  // Never reused; 0 until then.
  uint64_t version = 0;
  int32_t variable_count = 0;
  int32_t free_count = 0;
  std::unique_ptr<Body> body;
  // A function from the bytecode cache keeps its tables packed until unpack() is called. Till then
  // the names, variables and byte tables are null, and `constants` has only the docstring and
  // those that other code shares.
  Ref<Bytes> packed_tables;
  // The engine has found nothing in the bytecode to refuse or to guard against.
  bool is_verified = false;

  Str& variable_name(int index) const { return as<Str>((*variable_names)[index]); }
  // One for each two bytes of co_code, or on another engine for each offset that it reports.
  std::vector<Location> locations();
  Location location_at(int offset);
};

// Interns the names. The fields are trusted; code.replace() and marshal check theirs first.
Ref<Code> make_code(CodeFields fields);
void intern_tables(CodeFields& fields);
// Comes before any use of the tables of code that may never have run.
Status unpack(Thread& thread, Code& code);
Status check_code_fields(Thread& thread, const CodeFields& fields);
std::vector<Location> decode_line_table(std::string_view table, int first_line);

}  // namespace pyassay::runtime
