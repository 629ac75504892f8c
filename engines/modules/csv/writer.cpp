// Joining fields into lines, with the quotes and escapes that a dialect calls for.
#include "modules/csv/dialect.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::csv {
namespace {

struct Writer : Object {
  Value write;
  Ref<Dialect> dialect;
  void trace(Tracer& tracer) { tracer(write); }
};

bool is_always_quoted(const Dialect& dialect, View field) {
  switch (dialect.quoting) {
    case Quoting::All: return true;
    case Quoting::NonNumeric: return !can_be_number(field);
    case Quoting::Strings: return is<Str>(field);
    case Quoting::NotNull: return !field.is_none();
    default: return false;
  }
}

enum class Treatment : uint8_t { Plain, InQuotes, Doubled, Escaped };

Treatment treatment_of(const Dialect& dialect, char32_t character) {
  bool is_special = character == dialect.delimiter || character == dialect.escape ||
                    character == dialect.quote || character == '\n' || character == '\r';
  for (int64_t i = 0; i < dialect.line_terminator->size(); ++i) {
    is_special |= (*dialect.line_terminator)[i] == character;
  }
  if (!is_special) return Treatment::Plain;
  if (dialect.quoting == Quoting::Never) return Treatment::Escaped;
  if (character == dialect.quote) {
    return dialect.doubles_quotes ? Treatment::Doubled : Treatment::Escaped;
  }
  return character == dialect.escape ? Treatment::Escaped : Treatment::InQuotes;
}

// An empty field that a reader would otherwise miss. `is_null` if quotes would make it a string.
Status append_empty(Thread& thread, const Dialect& dialect, StrBuilder& line, bool is_null,
                    const char* complaint) {
  const bool tells_null =
      dialect.quoting == Quoting::Strings || dialect.quoting == Quoting::NotNull;
  if (dialect.quoting == Quoting::Never || (is_null && tells_null)) {
    return thread.raise(*state().error, "{}", complaint);
  }
  line.append_repeated(dialect.quote, 2);
  return {};
}

Status append_field(Thread& thread, const Dialect& dialect, StrBuilder& line, View field) {
  Ref<Str> text = field.is_none() ? &empty_str() : try_as<Str>(field);
  if (!text) text = TRY(to_str(thread, field));
  if (text->size() == 0 && dialect.delimiter == ' ' && dialect.skips_initial_space) {
    return append_empty(
        thread, dialect, line, field.is_none(),
        "empty field must be quoted if delimiter is a space and skipinitialspace is true");
  }
  bool is_quoted = is_always_quoted(dialect, field);
  for (int64_t i = 0; i < text->size() && !is_quoted; ++i) {
    const Treatment treatment = treatment_of(dialect, (*text)[i]);
    is_quoted = treatment == Treatment::InQuotes || treatment == Treatment::Doubled;
  }
  if (is_quoted) line.append(dialect.quote);
  for (int64_t i = 0; i < text->size(); ++i) {
    const Treatment treatment = treatment_of(dialect, (*text)[i]);
    if (treatment == Treatment::Escaped && dialect.escape == Dialect::unset) {
      return thread.raise(*state().error, "need to escape, but no escapechar set");
    }
    if (treatment == Treatment::Escaped) line.append(dialect.escape);
    if (treatment == Treatment::Doubled) line.append(dialect.quote);
    line.append((*text)[i]);
  }
  if (is_quoted) line.append(dialect.quote);
  return {};
}

Result<Value> write_row(Thread& thread, Writer& self, View row) {
  if (!is_iterable(row)) {
    return thread.raise(*state().error, "iterable expected, not {}", type_name(row));
  }
  const Dialect& dialect = *self.dialect;
  StrBuilder line;
  Value last;
  TRY(for_each(thread, row, [&](Value field) {
    if (last) line.append(dialect.delimiter);
    last = std::move(field);
    return append_field(thread, dialect, line, last);
  }));
  if (last && line.size() == 0) {
    TRY(append_empty(thread, dialect, line, last.is_none(),
                     "single empty field record must be quoted"));
  }
  line.append(dialect.line_terminator);
  return call(thread, self.write, TRY(line.finish(thread)));
}

Status write_rows(Thread& thread, Writer& self, View rows) {
  return for_each(thread, rows, [&](const Value& row) -> Status {
    TRY(write_row(thread, self, row));
    return {};
  });
}

const Member members[] = {
    method<&write_row>("writerow(row, /)", "Write an iterable of fields as one record."),
    method<&write_rows>("writerows(rows, /)", "Write each of the rows."),
    field<&Writer::dialect>("dialect"),
};

}  // namespace

Type writer_type{layout_of<Writer>, "_csv.writer", members, {.doc = "Writes records as CSV text."}};

Result<Value> make_writer(Thread& thread, const Arguments& arguments) {
  Ref<Dialect> dialect = TRY(dialect_of_call(thread, "writer", arguments));
  Value write = TRY(get_optional_attribute(thread, arguments[0], "write"_name));
  if (!write || !is_callable(write)) {
    return thread.raise(TypeError, "argument 1 must have a \"write\" method");
  }
  return make_as<Writer>(writer_type, std::move(write), std::move(dialect));
}

}  // namespace pyassay::modules::csv
