// Cursors: running statements and reading their rows.
#include "modules/sqlite/sqlite.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::modules::sqlite {
namespace {

Status check_idle(Thread& thread, Cursor& self) {
  if (!self.is_busy) return {};
  return thread.raise(*programming_error, "Recursive use of cursors not allowed.");
}

Status check_initialized(Thread& thread, Cursor& self) {
  if (!self.connection) return thread.raise(*programming_error, "Base Cursor.__init__ not called.");
  return check_idle(thread, self);
}

Result<sqlite3*> check_usable(Thread& thread, Cursor& self) {
  TRY(check_initialized(thread, self));
  if (self.is_closed) return thread.raise(*programming_error, "Cannot operate on a closed cursor.");
  return self.connection->open_database(thread);
}

void drop_statement(Cursor& self) {
  if (const Ref<Statement> statement = std::move(self.statement))
    library().sqlite3_reset(statement->handle);
}

// Keeps adapters, converters and SQL functions away from the cursor while `work` runs.
template <class Work>
auto exclusively(Cursor& self, Work work) {
  self.is_busy = true;
  const auto outcome = work();
  self.is_busy = false;
  return outcome;
}

Ref<Cursor> create(Thread&, Type& type, const Arguments&) {
  Ref<Cursor> cursor = make_as<Cursor>(type);
  // Its death resets a statement, which may call an aggregate's Python code.
  cursor->collector_word |= Object::watched;
  return cursor;
}

Status initialize(Thread& thread, Cursor& self, Connection& connection) {
  TRY(check_idle(thread, self));
  drop_statement(self);
  self.connection = connection;
  self.converters = nullptr;
  self.description = self.row_factory = self.last_row_id = None;
  self.row_count = -1;
  self.array_size = 1;
  return {};
}

Status close_cursor(Thread& thread, Cursor& self) {
  TRY(check_initialized(thread, self));
  TRY(self.connection->open_database(thread));
  drop_statement(self);
  self.is_closed = true;
  return {};
}

// Running

Result<Ref<Statement>> statement_for(Thread& thread, Connection& connection, Str& text) {
  Dict& cache = *connection.statements;
  // One that is held elsewhere belongs to a cursor that has not finished with it.
  if (Statement* const cached = try_as<Statement>(cache.find(text)))
    return cached->references == 1 ? *cached : prepare(thread, connection, text);
  Ref<Statement> statement = TRY(prepare(thread, connection, text));
  if (connection.most_statements <= 0 || !is_exactly<Str>(text)) return statement;
  if (int64_t first = 0; cache.size() >= connection.most_statements)
    cache.remove(*Ref<Str>(as<Str>(cache.next(first)->key)));
  cache.set(text, statement);
  return statement;
}

// Whether it has a row.
Result<bool> step(Thread& thread, Cursor& self, Statement& statement) {
  const int code =
      statement.handle != nullptr ? library().sqlite3_step(statement.handle) : SQLITE_DONE;
  // A collation has no way to tell SQLite that it failed.
  if (thread.pending_exception) return Failure{};
  if (code != SQLITE_ROW && code != SQLITE_DONE) return self.connection->raise_error(thread);
  sqlite3* const database = TRY(self.connection->open_database(thread));
  if (code == SQLITE_DONE && statement.changes_rows)
    self.row_count += library().sqlite3_changes(database);
  return code == SQLITE_ROW;
}

Result<Value> converter_named(Thread& thread, std::string_view name) {
  const Value key = TRY(call_method(thread, make_str(name), "upper"_name));
  return TRY(registry().converters->find(thread, key));
}

// A column that is called "day [date]" has the type "date", and so has one declared "date(10)".
Result<Value> converter_for(Thread& thread, int detection, std::string_view name,
                            const char* declared) {
  const size_t end = name.find(']', name.find('['));
  if ((detection & by_column_name) != 0 && end != std::string_view::npos) {
    const size_t start = name.rfind('[', end) + 1;
    if (Value found = TRY(converter_named(thread, name.substr(start, end - start)))) return found;
  }
  if ((detection & by_declared_type) == 0 || declared == nullptr) return None;
  return TRY(converter_named(thread, {declared, std::strcspn(declared, " (")})).or_none();
}

Status describe_columns(Thread& thread, Cursor& self, sqlite3_stmt* statement) {
  const int detection = self.connection->detect_types;
  std::vector<Value> columns(library().sqlite3_column_count(statement));
  if (columns.empty()) return {};
  self.converters = detection != 0 ? make_list() : nullptr;
  for (int i = 0; i < std::ssize(columns); ++i) {
    const char* const label = library().sqlite3_column_name(statement, i);
    if (label == nullptr) return thread.raise_no_memory();
    std::string_view name = label;
    if (self.converters) {
      const char* const declared = library().sqlite3_column_decltype(statement, i);
      TRY(self.converters->append(thread, TRY(converter_for(thread, detection, name, declared))));
    }
    if (const size_t bracket = name.find('[');
        (detection & by_column_name) != 0 && bracket != std::string_view::npos) {
      name = name.substr(0, bracket - (name.substr(0, bracket).ends_with(' ') ? 1 : 0));
    }
    columns[i] = make_tuple({make_str(name), None, None, None, None, None, None});
  }
  self.description = make_tuple(Views(columns));
  return {};
}

// `given` is the parameters, or with `many` an iterator of them.
Status run(Thread& thread, Cursor& self, Str& text, View given, bool many) {
  Connection& connection = *self.connection;
  self.description = None;
  drop_statement(self);
  self.statement = TRY(statement_for(thread, connection, text));
  Statement& statement = *self.statement;
  if (many && library().sqlite3_stmt_readonly(statement.handle) != 0)
    return thread.raise(*programming_error, "executemany() can only execute DML statements.");
  library().sqlite3_reset(statement.handle);
  self.row_count = statement.changes_rows ? 0 : -1;
  if (statement.changes_rows && connection.autocommit == Autocommit::Legacy &&
      connection.isolation_level != nullptr && !connection.is_in_transaction()) {
    TRY(connection.run(thread, fmt::format("BEGIN {}", connection.isolation_level).c_str()));
  }
  const auto start = [&](View parameters) -> Result<bool> {
    TRY(bind_parameters(thread, connection, statement, parameters));
    TRY(connection.open_database(thread));
    const bool has_row = TRY(step(thread, self, statement));
    if (self.description.is_none()) TRY(describe_columns(thread, self, statement.handle));
    return has_row;
  };
  if (many) {
    TRY(for_each(thread, given, [&](View parameters) -> Status {
      // The rows of a RETURNING clause are passed over.
      for (bool has_row = TRY(start(parameters)); has_row;)
        has_row = TRY(step(thread, self, statement));
      library().sqlite3_reset(statement.handle);
      return {};
    }));
    drop_statement(self);
    return {};
  }
  if (!TRY(start(given))) drop_statement(self);
  self.last_row_id =
      make_int(library().sqlite3_last_insert_rowid(TRY(connection.open_database(thread))));
  return {};
}

Failure abandon(Cursor& self) {
  drop_statement(self);
  self.row_count = -1;
  return {};
}

template <bool many>
Result<Value> execute(Thread& thread, Cursor& self, Str& text, View parameters) {
  TRY(check_usable(thread, self));
  const Status outcome = exclusively(self, [&]() -> Status {
    return run(thread, self, text, many ? TRY(iterate(thread, parameters)) : Value(parameters),
               many);
  });
  return outcome.failed() ? abandon(self) : Result<Value>(self);
}

Result<Value> execute_script(Thread& thread, Cursor& self, const CString& script) {
  sqlite3* const database = TRY(check_usable(thread, self));
  if (std::ssize(script) > library().sqlite3_limit(database, SQLITE_LIMIT_SQL_LENGTH, -1))
    return thread.raise(*data_error, "query string is too large");
  const Ref<Connection> connection = self.connection;
  if (connection->autocommit == Autocommit::Legacy && connection->is_in_transaction())
    TRY(connection->run(thread, "COMMIT"));
  TRY(connection->run(thread, script.c_str()));
  return self;
}

// Reading

// `start` must be fetched before the size, since fetching it may convert the value.
std::string_view column_bytes(sqlite3_stmt* statement, int column, const void* start) {
  if (start == nullptr) return "";
  return {static_cast<const char*>(start),
          static_cast<size_t>(library().sqlite3_column_bytes(statement, column))};
}

Result<Value> read_text(Thread& thread, Connection& connection, sqlite3_stmt* statement,
                        int column) {
  const std::string_view bytes =
      column_bytes(statement, column, library().sqlite3_column_text(statement, column));
  const Value factory = connection.text_factory;
  if (factory && factory != View(Str::type))
    return call(thread, factory, TRY(copy_to_bytes(thread, bytes)));
  const Result<Ref<Str>> text = decode_utf8(thread, bytes);
  if (!text.failed() || !thread.catch_exception(UnicodeDecodeError)) return text;
  const std::string message = fmt::format("Could not decode to UTF-8 column '{}' with text '{}'",
                                          library().sqlite3_column_name(statement, column), bytes);
  return thread.raise_with(*operational_error, TRY(decode(thread, message, "ascii", "replace")));
}

Result<Value> read_column(Thread& thread, Cursor& self, sqlite3_stmt* statement, int column) {
  const auto blob = [&] {
    return column_bytes(statement, column, library().sqlite3_column_blob(statement, column));
  };
  if (self.converters && column < self.converters->size()) {
    if (const Value converter = (*self.converters)[column]; !converter.is_none()) {
      const std::string_view bytes = blob();
      return bytes.empty() ? None : call(thread, converter, TRY(copy_to_bytes(thread, bytes)));
    }
  }
  switch (library().sqlite3_column_type(statement, column)) {
    case SQLITE_NULL: return None;
    case SQLITE_INTEGER: return make_int(library().sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT: return make_float(library().sqlite3_column_double(statement, column));
    case SQLITE_TEXT: return read_text(thread, *self.connection, statement, column);
    default: return copy_to_bytes(thread, blob());
  }
}

// Steps on at once, so that the statement lets go of the database when its last row is read.
Result<Value> take_row(Thread& thread, Cursor& self) {
  sqlite3_stmt* const statement = self.statement->handle;
  Ref<Tuple> row = TRY(Tuple::of_size(thread, library().sqlite3_column_count(statement)));
  // The collector must not show a tuple with gaps to a converter.
  for (Value& item : *row) item = None;
  for (int i = 0; i < row->size(); ++i) (*row)[i] = TRY(read_column(thread, self, statement, i));
  TRY(self.connection->open_database(thread));
  Result<bool> has_more = step(thread, self, *self.statement);
  if (has_more.failed()) return abandon(self);
  if (!has_more.take()) drop_statement(self);
  return row;
}

Result<Value> next_row(Thread& thread, Cursor& self) {
  TRY(check_usable(thread, self));
  if (!self.statement) return Value();
  Value row = TRY(exclusively(self, [&] { return take_row(thread, self); }));
  const Value factory = self.row_factory;
  return factory.is_empty_or_none() ? std::move(row) : call(thread, factory, self, row);
}

Result<Value> fetch_one(Thread& thread, Cursor& self) {
  return TRY(next_row(thread, self)).or_none();
}

Result<Ref<List>> fetch_up_to(Thread& thread, Cursor& self, int64_t most) {
  Ref<List> rows = make_list();
  while (rows->size() < most) {
    Value row = TRY(next_row(thread, self));
    if (!row) break;
    TRY(rows->append(thread, std::move(row)));
    TRY(thread.poll());
  }
  return rows;
}

Result<int64_t> to_row_count(Thread& thread, View value) {
  const int64_t count = TRY(to_int64(thread, value));
  if (count < 0) return thread.raise(ValueError, "value must be positive");
  if (count > UINT32_MAX) return thread.raise(OverflowError, "Python int too large for C uint32_t");
  return count;
}

Result<Ref<List>> fetch_many(Thread& thread, Cursor& self, View size) {
  return fetch_up_to(thread, self, size ? TRY(to_row_count(thread, size)) : self.array_size);
}
Result<Ref<List>> fetch_all(Thread& thread, Cursor& self) {
  return fetch_up_to(thread, self, INT64_MAX);
}

int64_t get_array_size(Thread&, Cursor& self) { return self.array_size; }
Status set_array_size(Thread& thread, Cursor& self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete numeric/char attribute");
  self.array_size = TRY(to_row_count(thread, value));
  return {};
}

void ignore_input_sizes(Thread&, Cursor&, View) {}
void ignore_output_size(Thread&, Cursor&, View, View) {}

const Member members[] = {
    slot<Slot::New, &create>(),
    initializer<&initialize, "Cursor(connection, /)">(),
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &next_row>(),
    method<&execute<false>>("execute(sql, parameters=(), /)", "Run one statement."),
    method<&execute<true>>("executemany(sql, seq_of_parameters, /)",
                           "Run one statement with each set of parameters."),
    method<&execute_script>("executescript(sql_script, /)", "Run several statements."),
    method<&fetch_one>("fetchone()", "The next row, or None."),
    method<&fetch_many>("fetchmany(size=?1)", "A list of the next rows."),
    method<&fetch_all>("fetchall()", "A list of the remaining rows."),
    method<&close_cursor>("close()", "Finish with the cursor."),
    method<&ignore_input_sizes>("setinputsizes(sizes, /)", "Has no effect."),
    method<&ignore_output_size>("setoutputsize(size, column=None, /)", "Has no effect."),
    field<&Cursor::connection>("connection"),
    field<&Cursor::description>("description"),
    field<&Cursor::last_row_id>("lastrowid"),
    field<&Cursor::row_count>("rowcount"),
    writable_field<&Cursor::row_factory>("row_factory"),
    attribute<&get_array_size, &set_array_size>("arraysize"),
};

}  // namespace

Cursor::~Cursor() { drop_statement(*this); }

Type Cursor::type{layout_of<Cursor>,
                  "sqlite3.Cursor",
                  members,
                  {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                   .doc = "Runs statements and gives their rows."}};

}  // namespace pyassay::modules::sqlite
