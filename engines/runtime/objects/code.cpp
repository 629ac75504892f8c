// Making code objects, and reading the source positions in their line tables.
#include "runtime/objects/code.hpp"

#include <algorithm>

#include "runtime/core/collection.hpp"
#include "runtime/execution/executor.hpp"
#include "runtime/native.hpp"
#include "syntax/lexer/characters.hpp"

namespace pyassay::runtime {
namespace {

// Reads CPython 3.12's location table, whose entries each cover one to eight code units. Bytes
// beyond the end read as zero, so a damaged table gives wrong positions and nothing worse.
class LineTableReader {
 public:
  LineTableReader(std::string_view table, int first_line) : table_(table), line_(first_line) {}

  bool at_end() const { return position_ >= table_.size(); }

  // Returns how many code units `location` covers.
  int read(Location& location) {
    constexpr int first_one_line_form = 10, no_columns = 13, long_form = 14, no_location = 15;
    const int header = byte();
    const int form = header >> 3 & 15;
    location = {};
    if (form == long_form || form == no_columns) {
      const uint32_t change = varint();
      line_ += (change & 1) != 0 ? -(change >> 1) : change >> 1;
    } else if (form >= first_one_line_form && form != no_location) {
      line_ += form - first_one_line_form;
    }
    if (form != no_location) location.line = location.end_line = static_cast<int32_t>(line_);
    if (form == long_form) {
      location.end_line = static_cast<int32_t>(line_ + varint());
      location.column = static_cast<int32_t>(varint() - 1);
      location.end_column = static_cast<int32_t>(varint() - 1);
    } else if (form < first_one_line_form) {
      const int columns = byte();
      location.column = form << 3 | columns >> 4;
      location.end_column = location.column + (columns & 15);
    } else if (form < no_columns) {
      location.column = byte();
      location.end_column = byte();
    }
    return (header & 7) + 1;
  }

 private:
  int byte() { return at_end() ? 0 : static_cast<uint8_t>(table_[position_++]); }

  uint32_t varint() {
    uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += 6) {
      const uint32_t chunk = byte();
      number |= (chunk & 63) << shift;
      if ((chunk & 64) == 0) break;
    }
    return number;
  }

  std::string_view table_;
  size_t position_ = 0;
  uint32_t line_;
};

void intern_names(Tuple& names) {
  for (Value& name : names) {
    if (!as<Str>(name).is_interned) name = intern(as<Str>(name));
  }
  if (is_exactly<Tuple>(names)) untrack(&names);
}

bool looks_like_name(const Str& text) {
  return text.is_ascii &&
         std::all_of(text.latin1().begin(), text.latin1().end(), syntax::is_ascii_name_part);
}

// Constants that look like names are likely to be used as keys and attributes.
void intern_constants(Tuple& constants, int depth_left) {
  for (Value& constant : constants) {
    if (Str* text = try_as_exactly<Str>(constant)) {
      if (!text->is_interned && looks_like_name(*text)) constant = intern(*text);
    } else if (is_exactly<Tuple>(constant) && depth_left > 0) {
      intern_constants(as<Tuple>(constant), depth_left - 1);
    }
  }
  if (is_acyclic_tuple(constants)) untrack(&constants);
}

int count_variables(const Bytes& kinds, uint8_t kind) {
  const auto has_kind = [kind](char actual) { return (actual & kind) != 0; };
  return static_cast<int>(std::count_if(kinds.view().begin(), kinds.view().end(), has_kind));
}

Status check_names(Thread& thread, const Tuple& names) {
  for (const View name : names) {
    if (!is<Str>(name)) {
      return thread.raise(TypeError, "name tuples must contain only strings, not '{}'",
                          type_name(name));
    }
  }
  return {};
}

}  // namespace

Code::Code(CodeFields fields) : CodeFields(std::move(fields)) {
  if (!variable_names) return;
  variable_count = static_cast<int32_t>(variable_names->size());
  free_count = count_variables(*variable_kinds, variable_kind::free);
}

Code::~Code() = default;

std::vector<Location> Code::locations() {
  if (line_table) return decode_line_table(line_table->view(), first_line);
  return current_thread().executor->locations(*this);
}

Location Code::location_at(int offset) {
  if (offset < 0) return {first_line, first_line, 0, 0};
  int units_left = offset / 2;
  if (!line_table) {
    const std::vector<Location> all = locations();
    return static_cast<size_t>(units_left) < all.size() ? all[units_left] : Location();
  }
  Location location;
  for (LineTableReader reader(line_table->view(), first_line); !reader.at_end();) {
    units_left -= reader.read(location);
    if (units_left < 0) return location;
  }
  return {};
}

std::vector<Location> decode_line_table(std::string_view table, int first_line) {
  std::vector<Location> all;
  for (LineTableReader reader(table, first_line); !reader.at_end();) {
    Location location;
    const int units = reader.read(location);
    all.insert(all.end(), units, location);
  }
  return all;
}

void intern_tables(CodeFields& fields) {
  intern_names(*fields.names);
  intern_names(*fields.variable_names);
  intern_constants(*fields.constants, 8);
}

Ref<Code> make_code(CodeFields fields) {
  intern_tables(fields);
  return make<Code>(std::move(fields));
}

Status check_code_fields(Thread& thread, const CodeFields& fields) {
  if (fields.positional_only_count < 0 || fields.argument_count < fields.positional_only_count ||
      fields.keyword_only_count < 0 || fields.stack_size < 0 || fields.flags < 0 ||
      fields.variable_names->size() != fields.variable_kinds->size()) {
    return thread.raise(SystemError, "the counts of a code object contradict each other");
  }
  TRY(check_names(thread, *fields.names));
  TRY(check_names(thread, *fields.variable_names));
  if (fields.bytecode && fields.bytecode->size() % 2 != 0) {
    return thread.raise(ValueError, "code: co_code is malformed");
  }
  const int64_t parameter_count = int64_t{fields.argument_count} + fields.keyword_only_count +
                                  ((fields.flags & code_flag::var_positional) != 0 ? 1 : 0) +
                                  ((fields.flags & code_flag::var_keyword) != 0 ? 1 : 0);
  if (count_variables(*fields.variable_kinds, variable_kind::local) < parameter_count) {
    return thread.raise(ValueError, "code: co_varnames is too small");
  }
  return {};
}

}  // namespace pyassay::runtime
