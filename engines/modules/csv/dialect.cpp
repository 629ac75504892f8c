// Dialects: checked, immutable sets of formatting options.
#include "modules/csv/dialect.hpp"
#include "runtime/core/member_appearance.hpp"

#include <algorithm>

namespace pyassay::modules::csv {
namespace {

// Reads each option from its keyword, or failing that from the dialect that is being refined.
class Options {
 public:
  Options(Thread& thread, View base) : thread_(thread), base_(base) {}

  Result<Value> get(Str& name, View given) {
    if (given || !base_) return given;
    return get_optional_attribute(thread_, base_, name);
  }

  Status read(Str& name, View given, bool& flag) {
    if (const Value value = TRY(get(name, given))) flag = TRY(is_true(thread_, value));
    return {};
  }

  Status read(Str& name, View given, char32_t& character, bool may_be_none) {
    const Value value = TRY(get(name, given));
    if (!value) return {};
    if (value.is_none() && may_be_none) {
      character = Dialect::unset;
      return {};
    }
    if (!is<Str>(value)) {
      return thread_.raise(TypeError, "\"{}\" must be string{}, not {}", name,
                           may_be_none ? " or None" : "", type_name(value));
    }
    if (as<Str>(value).size() != 1) {
      return thread_.raise(TypeError, "\"{}\" must be a 1-character string", name);
    }
    character = as<Str>(value)[0];
    return {};
  }

 private:
  Thread& thread_;
  View base_;
};

Status set_quoting(Thread& thread, Dialect& dialect, View quoting) {
  if (!quoting) {
    if (dialect.quote == Dialect::unset) dialect.quoting = Quoting::Never;
    return {};
  }
  if (!is_exact_int(quoting)) return thread.raise(TypeError, "\"quoting\" must be an integer");
  const int number = TRY(to_int32(thread, quoting));
  if (number < 0 || number > static_cast<int>(Quoting::NotNull)) {
    return thread.raise(TypeError, "bad \"quoting\" value");
  }
  dialect.quoting = static_cast<Quoting>(number);
  if (dialect.quote != Dialect::unset || dialect.quoting == Quoting::Never) return {};
  return thread.raise(TypeError, "quotechar must be set if quoting enabled");
}

Result<Value> create(Thread& thread, Type& type, View given_base, View delimiter, View double_quote,
                     View escape, View line_terminator, View quote, View quoting,
                     View skip_initial_space, View strict) {
  const Value base =
      is<Str>(given_base) ? TRY(find_dialect(thread, given_base)) : Value(given_base);
  const View changes[] = {delimiter, double_quote,       escape, line_terminator, quote,
                          quoting,   skip_initial_space, strict};
  if (is<Dialect>(base) && std::all_of(changes, std::end(changes), [](View one) { return !one; })) {
    return base;
  }
  Ref<Dialect> dialect = make_as<Dialect>(type);
  Options options(thread, base);
  TRY(options.read("delimiter"_name, delimiter, dialect->delimiter, false));
  TRY(options.read("doublequote"_name, double_quote, dialect->doubles_quotes));
  TRY(options.read("escapechar"_name, escape, dialect->escape, true));
  const Value terminator = TRY(options.get("lineterminator"_name, line_terminator));
  if (terminator && !is<Str>(terminator)) {
    return thread.raise(TypeError, "\"lineterminator\" must be a string");
  }
  dialect->line_terminator = terminator ? as<Str>(terminator) : "\r\n"_name;
  TRY(options.read("quotechar"_name, quote, dialect->quote, true));
  TRY(set_quoting(thread, *dialect, TRY(options.get("quoting"_name, quoting))));
  TRY(options.read("skipinitialspace"_name, skip_initial_space, dialect->skips_initial_space));
  TRY(options.read("strict"_name, strict, dialect->is_strict));
  return dialect;
}

template <char32_t Dialect::* character>
Value get_character(Thread&, Dialect& self) {
  return self.*character == Dialect::unset ? Value(None) : Value(make_character(self.*character));
}

int get_quoting(Thread&, Dialect& self) { return static_cast<int>(self.quoting); }

Status refuse_pickling(Thread& thread, View self, Views) {
  return thread.raise(TypeError, "cannot pickle '{}' instances", type_name(self));
}

const Member members[] = {
    constructor<&create,
                "Dialect(dialect=?, delimiter=?, doublequote=?, escapechar=?, lineterminator=?, "
                "quotechar=?, quoting=?, skipinitialspace=?, strict=?)">(),
    method<&refuse_pickling>("__reduce__(*args)", "Always a TypeError."),
    method<&refuse_pickling>("__reduce_ex__(*args)", "Always a TypeError."),
    attribute<&get_character<&Dialect::delimiter>>("delimiter"),
    attribute<&get_character<&Dialect::escape>>("escapechar"),
    attribute<&get_character<&Dialect::quote>>("quotechar"),
    attribute<&get_quoting>("quoting"),
    shown_as_attribute(field<&Dialect::line_terminator>("lineterminator")),
    field<&Dialect::doubles_quotes>("doublequote"),
    field<&Dialect::skips_initial_space>("skipinitialspace"),
    field<&Dialect::is_strict>("strict"),
};

}  // namespace

Type Dialect::type{layout_of<Dialect>,
                   "_csv.Dialect",
                   members,
                   {.flags = type_flag::subclassable, .doc = "The conventions of a CSV format."}};

Result<Value> find_dialect(Thread& thread, View name) {
  if (const View found = TRY(state().dialects->find(thread, name))) return found;
  return thread.raise(*state().error, "unknown dialect");
}

Result<Ref<Dialect>> dialect_of_call(Thread& thread, const char* function,
                                     const Arguments& arguments) {
  if (arguments.count != 1 && arguments.count != 2) {
    return thread.raise(TypeError, "{} expected {}, got {}", function,
                        arguments.count == 0 ? "at least 1 argument" : "at most 2 arguments",
                        arguments.count);
  }
  return as_ref<Dialect>(TRY(vectorcall(thread, Dialect::type, arguments.without_first())));
}

}  // namespace pyassay::modules::csv
