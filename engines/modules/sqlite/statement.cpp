// Compiling a statement and giving it its parameters.
#include <strings.h>

#include "modules/sqlite/sqlite.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::sqlite {
namespace {

std::string_view without_leading_comments(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\f\n\r"), text.size()));
    if (!text.starts_with("--") && !text.starts_with("/*")) return text;
    const std::string_view closing = text.starts_with("--") ? "\n" : "*/";
    const size_t end = text.find(closing, 2);
    if (end == std::string_view::npos) return "";
    text.remove_prefix(end + closing.size());
  }
}

struct ParameterSink {
  sqlite3_stmt* statement;
  int position;

  int null() const { return library().sqlite3_bind_null(statement, position); }
  int integer(int64_t number) const {
    return library().sqlite3_bind_int64(statement, position, number);
  }
  int real(double number) const {
    return library().sqlite3_bind_double(statement, position, number);
  }
  int text(std::string_view text) const {
    return library().sqlite3_bind_text64(statement, position, text.data(), text.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8);
  }
  int blob(std::string_view bytes) const {
    return library().sqlite3_bind_blob64(statement, position, bytes.data(), bytes.size(),
                                         SQLITE_TRANSIENT);
  }
};

bool is_plain(View value) {
  return value.is_none() || is_exact_int(value) || is_exact_float(value) ||
         is_exactly<Str>(value) || is_exactly<Bytes>(value) || is_exactly<ByteArray>(value);
}

Status bind(Thread& thread, Connection& connection, const ParameterSink& sink, Value value) {
  if (registry().adapts_plain_types || !is_plain(value))
    value = TRY(adapt(thread, value, prepare_protocol_type, value));
  const std::optional<int> code = TRY(hand_to(thread, value, sink));
  if (code) return connection.check(thread, *code);
  return thread.raise(*programming_error, "Error binding parameter {}: type '{}' is not supported",
                      sink.position, type_name(value));
}

// `name` is null for a plain question mark.
Result<Value> parameter_at(Thread& thread, View parameters, int position, const char* name) {
  if (name != nullptr && name[0] != '?') {
    TRY(warn(
        thread, DeprecationWarning,
        fmt::format("Binding {} ('{}') is a named parameter, but you supplied a sequence which "
                    "requires nameless (qmark) placeholders. Starting with Python 3.14 an "
                    "sqlite3.ProgrammingError will be raised.",
                    position, name)));
  }
  return get_item(thread, parameters, View::small(position - 1));
}

Result<Value> parameter_named(Thread& thread, View parameters, int position, const char* name) {
  if (name == nullptr) {
    return thread.raise(
        *programming_error,
        "Binding {} has no name, but you supplied a dictionary (which has only names).", position);
  }
  const Result<Value> value = get_item(thread, parameters, make_str(name + 1));
  if (!value.failed() || !thread.catch_exception(LookupError)) return value;
  return thread.raise(*programming_error, "You did not supply a value for binding parameter :{}.",
                      name + 1);
}

}  // namespace

Type Statement::type{layout_of<Statement>, "sqlite3.Statement", {}};

Result<Ref<Statement>> prepare(Thread& thread, Connection& connection, Str& text) {
  sqlite3* const database = TRY(connection.open_database(thread));
  const std::string source = TRY(encode_utf8(thread, text));
  if (std::ssize(source) > library().sqlite3_limit(database, SQLITE_LIMIT_SQL_LENGTH, -1))
    return thread.raise(*data_error, "query string is too large");
  if (source.find('\0') != std::string::npos)
    return thread.raise(*programming_error, "the query contains a null character");
  Ref<Statement> statement = make<Statement>();
  const char* rest = nullptr;
  TRY(connection.check(thread, library().sqlite3_prepare_v2(database, source.c_str(), -1,
                                                            &statement->handle, &rest)));
  if (!without_leading_comments(rest).empty())
    return thread.raise(*programming_error, "You can only execute one statement at a time.");
  const std::string_view start = without_leading_comments(source);
  for (const std::string_view verb : {"insert", "update", "delete", "replace"}) {
    if (start.size() >= verb.size() && strncasecmp(start.data(), verb.data(), verb.size()) == 0)
      statement->changes_rows = true;
  }
  return statement;
}

Status bind_parameters(Thread& thread, Connection& connection, Statement& statement,
                       View parameters) {
  const int needed = library().sqlite3_bind_parameter_count(statement.handle);
  const bool are_named = is<Dict>(parameters);
  if (!are_named) {
    if (!is_sequence(parameters))
      return thread.raise(*programming_error, "parameters are of unsupported type");
    if (const int64_t given = TRY(length(thread, parameters)); given != needed) {
      return thread.raise(*programming_error,
                          "Incorrect number of bindings supplied. The current statement uses {}, "
                          "and there are {} supplied.",
                          needed, given);
    }
  }
  const auto fetch = are_named ? &parameter_named : &parameter_at;
  for (int position = 1; position <= needed; ++position) {
    const char* const name = library().sqlite3_bind_parameter_name(statement.handle, position);
    Value value = TRY(fetch(thread, parameters, position, name));
    TRY(bind(thread, connection, {statement.handle, position}, std::move(value)));
  }
  return {};
}

}  // namespace pyassay::modules::sqlite
