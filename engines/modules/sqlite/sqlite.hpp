// What the parts of _sqlite3 share. https://docs.python.org/3.12/library/sqlite3.html
#pragma once

#include <memory>

#include "modules/sqlite/library.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::sqlite {

inline constexpr ExceptionClass<"sqlite3.Warning"> warning;
inline constexpr ExceptionClass<"sqlite3.Error"> any_error;
inline constexpr ExceptionClass<"sqlite3.InterfaceError"> interface_error;
inline constexpr ExceptionClass<"sqlite3.DatabaseError"> database_error;
inline constexpr ExceptionClass<"sqlite3.InternalError"> internal_error;
inline constexpr ExceptionClass<"sqlite3.OperationalError"> operational_error;
inline constexpr ExceptionClass<"sqlite3.ProgrammingError"> programming_error;
inline constexpr ExceptionClass<"sqlite3.IntegrityError"> integrity_error;
inline constexpr ExceptionClass<"sqlite3.DataError"> data_error;
inline constexpr ExceptionClass<"sqlite3.NotSupportedError"> unsupported_error;

// The bits of detect_types.
inline constexpr int by_declared_type = 1, by_column_name = 2;

struct Registry {
  // By (type, protocol).
  Ref<Dict> adapters = make_dict();
  // By name in upper case.
  Ref<Dict> converters = make_dict();
  // Whether there has been an adapter for a type that SQLite takes as it is.
  bool adapts_plain_types = false;
  bool reports_callback_errors = false;
};
inline Registry& registry() { return interpreter.state.of<Registry>(); }

struct Statement : Object {
  static Type type;
  // Null if the text holds only blanks and comments.
  sqlite3_stmt* handle = nullptr;
  // An INSERT, UPDATE, DELETE or REPLACE.
  bool changes_rows = false;

  Statement() = default;
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() { library().sqlite3_finalize(handle); }
};

// The values are those of Connection.autocommit.
enum class Autocommit : int8_t { Legacy = -1, Off, On };
// Holds null once the blob or its connection is closed.
using BlobHandle = std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)>;

struct Connection : Object {
  static Type type;
  // Null once closed. Any Python code may close it, so check again after running some.
  sqlite3* database = nullptr;
  bool is_initialized = false;
  Autocommit autocommit = Autocommit::Legacy;
  // Null for None.
  const char* isolation_level = nullptr;
  int detect_types = 0;
  int most_statements = 0;
  // The identity of a thread, or 0 if any may use the connection.
  uint64_t owner = 0;
  // By their text, oldest first.
  Ref<Dict> statements = make_dict();
  std::vector<std::weak_ptr<BlobHandle>> blobs;
  Value row_factory, text_factory;
  Value authorizer, progress_handler, trace_callback;

  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { disconnect(); }
  void trace(Tracer& tracer) {
    tracer(statements, row_factory, text_factory, authorizer, progress_handler, trace_callback);
  }

  // Raises ProgrammingError unless the connection can be used.
  Result<sqlite3*> open_database(Thread& thread) const;
  // Raises the database's last error.
  Failure raise_error(Thread& thread) const;
  Status check(Thread& thread, int code) const {
    return code == SQLITE_OK ? Status{} : raise_error(thread);
  }
  bool is_in_transaction() const {
    return database != nullptr && library().sqlite3_get_autocommit(database) == 0;
  }
  // Runs every statement of the text to its end.
  Status run(Thread& thread, const char* script) const;
  void disconnect();
};

struct Cursor : Object {
  static Type type;
  // Null until __init__ has run.
  Ref<Connection> connection = {};
  // Null unless it has a row ready.
  Ref<Statement> statement = {};
  // One for each column, or None; null if types are not detected.
  Ref<List> converters = {};
  Value description = None, row_factory = None, last_row_id = None;
  int64_t row_count = -1;
  int64_t array_size = 1;
  bool is_closed = false;
  bool is_busy = false;

  Cursor() = default;
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor();
  void trace(Tracer& tracer) { tracer(connection, converters, description, row_factory); }
};

extern Type row_type, blob_type, prepare_protocol_type;
// The connection's methods for transactions, callbacks and blobs.
extern const Members transaction_members, callback_members, blob_opening_members;

Result<Autocommit> to_autocommit(Thread& thread, View value);
Result<const char*> to_isolation_level(Thread& thread, View value);

// Compiles one statement.
Result<Ref<Statement>> prepare(Thread& thread, Connection& connection, Str& text);
Status bind_parameters(Thread& thread, Connection& connection, Statement& statement,
                       View parameters);
// sqlite3.adapt(); `fallback` may be empty.
Result<Value> adapt(Thread& thread, View value, View protocol, View fallback);

const char* name_of_result(int code);
bool is_boolean_setting(int operation);
void add_library_constants(Module& module);

// Gives `value` to the one of `sink`'s null(), integer(), real(), text() and blob() that suits it,
// and returns what that does. Nothing if SQLite has no such type.
template <class Sink>
Result<std::optional<int>> hand_to(Thread& thread, View value, const Sink& sink) {
  if (value.is_none()) return sink.null();
  if (is_int(value)) {
    if (const std::optional<int64_t> number = int_as_int64(value)) return sink.integer(*number);
    return thread.raise(OverflowError, "Python int too large to convert to SQLite INTEGER");
  }
  if (is_float(value)) return sink.real(float_value(value));
  if (const Str* const text = try_as<Str>(value); text != nullptr && text->is_ascii)
    return sink.text(text->latin1());
  if (is<Str>(value)) return sink.text(TRY(encode_utf8(thread, as<Str>(value))));
  if (!has_buffer(value)) return std::optional<int>();
  Buffer bytes;
  TRY(bytes.acquire(thread, value));
  // A null address would mean NULL.
  return sink.blob(bytes.size() > 0 ? bytes.view() : "");
}

}  // namespace pyassay::modules::sqlite
