// Code objects as Python sees them.
// https://docs.python.org/3.12/reference/datamodel.html#code-objects
#include <algorithm>

#include "runtime/containers/set.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/execution/executor.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/code.hpp"
#include "runtime/objects/code_origin.hpp"
#include "runtime/objects/constants.hpp"
#include "runtime/system/startup.hpp"

namespace pyassay::runtime {
namespace {

Ref<Tuple> variables_of_kind(const CodeFields& code, uint8_t kind) {
  std::vector<View> names;
  for (int64_t i = 0; i < code.variable_names->size(); ++i) {
    if (((*code.variable_kinds)[i] & kind) != 0) names.push_back((*code.variable_names)[i]);
  }
  return make_tuple(Views(names));
}

template <uint8_t kind>
Result<Ref<Tuple>> get_variables(Thread& thread, Code& self) {
  TRY(unpack(thread, self));
  return variables_of_kind(self, kind);
}

Result<int64_t> get_local_count(Thread& thread, Code& self) {
  return TRY(get_variables<variable_kind::local>(thread, self))->size();
}

bool is_same_name(View left, View right) {
  return is<Str>(left) && is<Str>(right) && as<Str>(left).equals(as<Str>(right));
}

// Merges the three lists of names into the frame's one; a local that is also a cell has one slot.
void lay_out_variables(CodeFields& fields, Tuple& locals, Tuple& cells, Tuple& free) {
  std::vector<View> names(locals.begin(), locals.end());
  std::string kinds(names.size(), variable_kind::local);
  for (const View cell : cells) {
    const auto is_cell = [cell](View local) { return is_same_name(local, cell); };
    const int64_t place = std::find_if(locals.begin(), locals.end(), is_cell) - locals.begin();
    if (place < locals.size()) {
      kinds[place] |= variable_kind::cell;
    } else {
      names.push_back(cell);
      kinds.push_back(variable_kind::cell);
    }
  }
  names.insert(names.end(), free.begin(), free.end());
  kinds.append(free.size(), static_cast<char>(variable_kind::free));
  // Which variables belong to inlined comprehensions is not in the lists, so it carries over.
  if (fields.variable_kinds) {
    for (int64_t i = 0; i < std::min(locals.size(), fields.variable_kinds->size()); ++i) {
      kinds[i] =
          static_cast<char>(kinds[i] | ((*fields.variable_kinds)[i] & variable_kind::hidden));
    }
  }
  fields.variable_names = make_tuple(Views(names));
  fields.variable_kinds = make_bytes(kinds);
}

Failure raise_no_bytecode(Thread& thread, Type& exception) {
  return thread.raise(exception, "the {} engine runs code without bytecode; use the vm engine",
                      thread.executor->name());
}

Result<Value> finish(Thread& thread, CodeFields fields, int local_count) {
  TRY(check_code_fields(thread, fields));
  if (variables_of_kind(fields, variable_kind::local)->size() != local_count) {
    return thread.raise(ValueError, "code: co_nlocals != len(co_varnames)");
  }
  fields.names = make_tuple(*fields.names);
  return make_code(std::move(fields));
}

Result<Value> create(Thread& thread, Type&, int argument_count, int positional_only_count,
                     int keyword_only_count, int local_count, int stack_size, int flags,
                     Bytes& bytecode, Tuple& constants, Tuple& names, Tuple& locals, Str& filename,
                     Str& name, Str& qualified_name, int first_line, Bytes& line_table,
                     Bytes& exception_table, Tuple& free, Tuple& cells) {
  if (!thread.executor->has_bytecode()) return raise_no_bytecode(thread, NotImplementedError);
  const std::pair<const char*, int> counts[] = {{"argcount", argument_count},
                                                {"posonlyargcount", positional_only_count},
                                                {"kwonlyargcount", keyword_only_count},
                                                {"nlocals", local_count}};
  for (const auto& [what, count] : counts) {
    if (count < 0) return thread.raise(ValueError, "code: {} must not be negative", what);
  }
  CodeFields fields{argument_count,
                    positional_only_count,
                    keyword_only_count,
                    flags,
                    stack_size,
                    first_line,
                    name,
                    qualified_name,
                    filename,
                    constants,
                    names,
                    nullptr,
                    nullptr,
                    bytecode,
                    line_table,
                    exception_table,
                    nullptr};
  lay_out_variables(fields, locals, cells, free);
  return finish(thread, std::move(fields), local_count);
}

// Applies the keyword arguments of replace(), one at a time.
class Replacement {
 public:
  Replacement(Thread& thread, Code& code)
      : thread_(thread),
        fields_(code),
        locals_(variables_of_kind(code, variable_kind::local)),
        cells_(variables_of_kind(code, variable_kind::cell)),
        free_(variables_of_kind(code, variable_kind::free)),
        local_count_(static_cast<int32_t>(locals_->size())) {}

  Status apply(Str& keyword, View value) {
    const std::pair<const char*, int32_t*> numbers[] = {
        {"co_argcount", &fields_.argument_count},
        {"co_posonlyargcount", &fields_.positional_only_count},
        {"co_kwonlyargcount", &fields_.keyword_only_count},
        {"co_nlocals", &local_count_},
        {"co_stacksize", &fields_.stack_size},
        {"co_flags", &fields_.flags},
        {"co_firstlineno", &fields_.first_line}};
    for (const auto& [name, place] : numbers) {
      if (!keyword.equals(name)) continue;
      *place = TRY(to_int32(thread_, value));
      if (*place < 0) return thread_.raise(ValueError, "{} must be a positive integer", name);
      return {};
    }
    if (keyword.equals("co_consts")) return set(fields_.constants, keyword, value);
    if (keyword.equals("co_names")) return set(fields_.names, keyword, value);
    if (keyword.equals("co_varnames")) return set(locals_, keyword, value);
    if (keyword.equals("co_freevars")) return set(free_, keyword, value);
    if (keyword.equals("co_cellvars")) return set(cells_, keyword, value);
    if (keyword.equals("co_filename")) return set(fields_.filename, keyword, value);
    if (keyword.equals("co_name")) return set(fields_.name, keyword, value);
    if (keyword.equals("co_qualname")) return set(fields_.qualified_name, keyword, value);
    if (keyword.equals("co_code")) return set_table(fields_.bytecode, keyword, value);
    if (keyword.equals("co_linetable")) return set_table(fields_.line_table, keyword, value);
    if (keyword.equals("co_exceptiontable")) {
      return set_table(fields_.exception_table, keyword, value);
    }
    return thread_.raise(TypeError, "'{}' is an invalid keyword argument for replace()", keyword);
  }

  Result<Value> build() {
    lay_out_variables(fields_, *locals_, *cells_, *free_);
    return finish(thread_, std::move(fields_), local_count_);
  }

 private:
  template <class T>
  Status set(Ref<T>& field, Str& keyword, View value) {
    if (!is<T>(value)) {
      return thread_.raise(TypeError, "replace() argument '{}' must be {}, not {}", keyword,
                           T::type.name(), value.is_none() ? "None" : type_name(value));
    }
    field = as<T>(value);
    return {};
  }

  Status set_table(Ref<Bytes>& field, Str& keyword, View value) {
    if (!fields_.bytecode) return raise_no_bytecode(thread_, NotImplementedError);
    return set(field, keyword, value);
  }

  Thread& thread_;
  CodeFields fields_;
  Ref<Tuple> locals_;
  Ref<Tuple> cells_;
  Ref<Tuple> free_;
  int32_t local_count_;
};

Result<Value> replace(Thread& thread, Code& self, const Arguments& arguments) {
  if (arguments.count != 0)
    return thread.raise(TypeError, "replace() takes no positional arguments");
  TRY(unpack(thread, self));
  Replacement replacement(thread, self);
  for (int64_t i = 0; i < arguments.keyword_count(); ++i) {
    TRY(replacement.apply(arguments.keyword_name(i), arguments.keyword_value(i)));
  }
  Value replaced = TRY(replacement.build());
  // Without bytecode nothing reads these tables, so a change to them would go unnoticed.
  const Code& code = as<Code>(replaced);
  if (!self.bytecode && !(TRY(identical_or_equal(thread, code.constants, self.constants)) &&
                          TRY(identical_or_equal(thread, code.names, self.names)))) {
    return raise_no_bytecode(thread, NotImplementedError);
  }
  return replaced;
}

// An AttributeError where there is none, so that dir()-based tools pass over it.
template <Ref<Bytes> CodeFields::* table>
Result<Value> get_table(Thread& thread, Code& self) {
  TRY(unpack(thread, self));
  if (!(self.*table)) return raise_no_bytecode(thread, AttributeError);
  return self.*table;
}

Result<Value> get_adaptive_bytecode(Thread& thread, Code& self) {
  if (self.body) {
    if (Ref<Bytes> adapted = self.body->adaptive_bytecode()) return adapted;
  }
  return get_table<&CodeFields::bytecode>(thread, self);
}

View known(int32_t number) { return number < 0 ? None : View::small(number); }

Result<Value> list_positions(Thread& thread, Code& self) {
  TRY(unpack(thread, self));
  const Ref<List> positions = make_list();
  for (Location at : self.locations()) {
    if (!configuration().show_columns) at = {at.line, at.line};
    TRY(positions->append(thread, make_tuple({known(at.line), known(at.end_line), known(at.column),
                                              known(at.end_column)})));
  }
  return iterate(thread, positions);
}

Result<Value> list_lines(Thread& thread, Code& self) {
  TRY(unpack(thread, self));
  const std::vector<Location> locations = self.locations();
  const Ref<List> ranges = make_list();
  const auto count = static_cast<int64_t>(locations.size());
  for (int64_t start = 0, end = 0; start < count; start = end) {
    const int32_t line = locations[start].line;
    while (end < count && locations[end].line == line) ++end;
    TRY(ranges->append(thread,
                       make_tuple({View::small(2 * start), View::small(2 * end), known(line)})));
  }
  return iterate(thread, ranges);
}

// The table of Python 3.9: pairs of changes in offset and line, each small enough for a byte.
Result<Value> get_old_line_table(Thread& thread, Code& self) {
  TRY(warn(thread, DeprecationWarning, "co_lnotab is deprecated, use co_lines instead."));
  TRY(unpack(thread, self));
  std::string table;
  int64_t line = self.first_line;
  int offset_change = 0;
  for (const Location& at : self.locations()) {
    while (at.line >= 0 && at.line != line) {
      const int offset_step = std::min(offset_change, 255);
      const int64_t line_step =
          offset_change > 255 ? 0 : std::clamp<int64_t>(at.line - line, -128, 127);
      table += {static_cast<char>(offset_step), static_cast<char>(line_step)};
      offset_change -= offset_step;
      line += line_step;
    }
    offset_change += 2;
  }
  return make_bytes(table);
}

Result<Value> variable_name_at(Thread& thread, Code& self, int index) {
  TRY(unpack(thread, self));
  if (index >= 0 && index < self.variable_count) return self.variable_name(index);
  return thread.raise(IndexError, "tuple index out of range");
}

std::string describe(Thread&, Code& self) {
  return fmt::format("<code object {} at {:#x}, file \"{}\", line {}>", self.name,
                     View(self).bits(), self.filename, self.first_line != 0 ? self.first_line : -1);
}

// What equality and hashing look at. The file's name is not part of it.
Result<Ref<Tuple>> essence_of(Thread& thread, Code& code) {
  TRY(unpack(thread, code));
  return make_tuple({code.name, View::small(code.argument_count),
                     View::small(code.positional_only_count), View::small(code.keyword_only_count),
                     View::small(code.flags), View::small(code.first_line), code.bytecode.or_none(),
                     code.constants, code.names, code.variable_names, code.line_table.or_none(),
                     code.exception_table.or_none()});
}

bool have_equal_origins(const Code& left, const Code& right) {
  const auto* const first = static_cast<const CodeOrigin*>(left.origin.get());
  const auto* const second = static_cast<const CodeOrigin*>(right.origin.get());
  return first == second || (first != nullptr && second != nullptr && first->equals(*second));
}

Result<Value> compare_code(Thread& thread, Code& self, View other, Comparison comparison) {
  Code* const that = try_as<Code>(other);
  if (that == nullptr || !is_equality(comparison)) return NotImplemented;
  const Ref<Tuple> mine = TRY(essence_of(thread, self));
  const Ref<Tuple> theirs = TRY(essence_of(thread, *that));
  const bool equal = (self.bytecode || have_equal_origins(self, *that)) &&
                     TRY(is_same_constant(thread, mine, theirs));
  return boolean(equal == (comparison == Comparison::Equal));
}

Result<int64_t> hash_code(Thread& thread, Code& self) {
  return hash(thread, TRY(essence_of(thread, self)));
}

// field<> cannot be used, since these members belong to a base that is not an Object.
template <auto member>
Result<Value> read(Thread& thread, Code& self) {
  if constexpr (std::is_same_v<decltype(member), Ref<Tuple> CodeFields::*>)
    TRY(unpack(thread, self));
  return to_value(self.*member);
}
template <auto member>
constexpr Member code_field(const char* name) {
  return shown_as_field(attribute<&read<member>>(name));
}

const Member members[] = {
    constructor<&create,
                "code(argcount, posonlyargcount, kwonlyargcount, nlocals, stacksize, flags, "
                "codestring, constants, names, varnames, filename, name, qualname, firstlineno, "
                "linetable, exceptiontable, freevars=(), cellvars=(), /)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_code>(),
    slot<Slot::Hash, &hash_code>(),
    method<&list_lines>("co_lines()", "Iterate over (start, end, line) for ranges of offsets."),
    method<&list_positions>("co_positions()", "Iterate over the source span of each code unit."),
    method<&replace>("replace(*args, **kwargs) as (**changes)",
                     "A copy in which the named co_ fields differ."),
    method<&variable_name_at>("_varname_from_oparg(oparg)", "The variable in that frame slot."),
    code_field<&Code::argument_count>("co_argcount"),
    code_field<&Code::positional_only_count>("co_posonlyargcount"),
    code_field<&Code::keyword_only_count>("co_kwonlyargcount"),
    code_field<&Code::stack_size>("co_stacksize"),
    code_field<&Code::flags>("co_flags"),
    code_field<&Code::constants>("co_consts"),
    code_field<&Code::names>("co_names"),
    code_field<&Code::filename>("co_filename"),
    code_field<&Code::name>("co_name"),
    code_field<&Code::qualified_name>("co_qualname"),
    code_field<&Code::first_line>("co_firstlineno"),
    shown_as_field(attribute<&get_local_count>("co_nlocals")),
    attribute<&get_variables<variable_kind::local>>("co_varnames"),
    attribute<&get_variables<variable_kind::cell>>("co_cellvars"),
    attribute<&get_variables<variable_kind::free>>("co_freevars"),
    attribute<&get_table<&CodeFields::bytecode>>("co_code"),
    shown_as_field(attribute<&get_table<&CodeFields::line_table>>("co_linetable")),
    shown_as_field(attribute<&get_table<&CodeFields::exception_table>>("co_exceptiontable")),
    attribute<&get_adaptive_bytecode>("_co_code_adaptive"),
    attribute<&get_old_line_table>("co_lnotab"),
};

}  // namespace

Type Code::type{layout_of<Code>,
                "code",
                members,
                {.flags = type_flag::weak_referenceable,
                 .doc = "The compiled body of a function, class or module."}};

}  // namespace pyassay::runtime
