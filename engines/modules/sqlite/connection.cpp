// Connections: opening and closing, errors, settings, and copies of whole databases.
#include <algorithm>

#include "modules/sqlite/sqlite.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::sqlite {
namespace {

Type& class_for(int code) {
  constexpr int primary_bits = 0xff;
  switch (code & primary_bits) {
    case SQLITE_INTERNAL:
    case SQLITE_NOTFOUND: return *internal_error;
    case SQLITE_TOOBIG: return *data_error;
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH: return *integrity_error;
    case SQLITE_MISUSE:
    case SQLITE_RANGE: return *interface_error;
    case SQLITE_CORRUPT:
    case SQLITE_NOLFS:
    case SQLITE_AUTH:
    case SQLITE_FORMAT:
    case SQLITE_NOTADB: return *database_error;
    default: return *operational_error;
  }
}

int to_milliseconds(double seconds) {
  return seconds > 0 ? static_cast<int>(std::min(seconds * 1000, double{INT32_MAX})) : 0;
}

Status check_thread(Thread& thread, const Connection& self) {
  if (self.owner == 0 || self.owner == thread.identity) return {};
  return thread.raise(*programming_error,
                      "SQLite objects created in a thread can only be used in that same thread. "
                      "The object was created in thread id {} and this is thread id {}.",
                      self.owner, thread.identity);
}

Status finish(Thread& thread, Connection& self) {
  const bool rolls_back = self.autocommit == Autocommit::Off && self.is_in_transaction();
  const Status outcome = rolls_back ? self.run(thread, "ROLLBACK") : Status{};
  self.disconnect();
  return outcome;
}

Ref<Connection> create(Thread&, Type& type, const Arguments&) { return make_as<Connection>(type); }

Status initialize(Thread& thread, Connection& self, View place, double timeout, int detect_types,
                  View given_level, bool checks_thread, View, int most_statements, bool is_uri,
                  View given_autocommit) {
  const std::string path = TRY(to_system_text(thread, place));
  const char* const level = TRY(to_isolation_level(thread, given_level));
  const Autocommit autocommit = TRY(to_autocommit(thread, given_autocommit));
  self.is_initialized = false;
  TRY(finish(thread, self));
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | (is_uri ? SQLITE_OPEN_URI : 0);
  if (library().sqlite3_open_v2(path.c_str(), &self.database, flags, nullptr) != SQLITE_OK) {
    const Failure failure =
        self.database != nullptr ? self.raise_error(thread) : thread.raise_no_memory();
    self.disconnect();
    return failure;
  }
  library().sqlite3_busy_timeout(self.database, to_milliseconds(timeout));
  self.is_initialized = true;
  self.autocommit = autocommit;
  self.isolation_level = level;
  self.detect_types = detect_types;
  self.most_statements = most_statements;
  self.owner = checks_thread ? thread.identity : 0;
  self.row_factory = None;
  self.text_factory = Str::type;
  return autocommit == Autocommit::Off ? self.run(thread, "BEGIN") : Status{};
}

Status close_connection(Thread& thread, Connection& self) {
  TRY(check_thread(thread, self));
  if (!self.is_initialized)
    return thread.raise(*programming_error, "Base Connection.__init__ not called.");
  return finish(thread, self);
}

Result<Value> compile(Thread& thread, Connection& self, const Arguments& arguments) {
  TRY(self.open_database(thread));
  if (arguments.count != 1 || arguments.keyword_names != nullptr || !is<Str>(arguments[0]))
    return thread.raise(TypeError, "a connection is called with one str");
  return prepare(thread, self, as<Str>(arguments[0]));
}

Result<Value> make_cursor(Thread& thread, Connection& self, View factory) {
  TRY(self.open_database(thread));
  Value cursor = TRY(call(thread, factory ? factory : Cursor::type, self));
  if (!is<Cursor>(cursor))
    return thread.raise(TypeError, "factory must return a cursor, not {}", type_name(cursor));
  if (!self.row_factory.is_empty_or_none()) as<Cursor>(cursor).row_factory = self.row_factory;
  return cursor;
}

template <Literal name, class... Given>
Result<Value> with_cursor(Thread& thread, Connection& self, Given... given) {
  return call_method(thread, TRY(make_cursor(thread, self, {})), operator""_name < name>(),
                     given...);
}

Result<int> total_changes(Thread& thread, Connection& self) {
  return library().sqlite3_total_changes(TRY(self.open_database(thread)));
}

// This one is meant for other threads.
Status interrupt(Thread& thread, Connection& self) {
  library().sqlite3_interrupt(self.database != nullptr ? self.database
                                                       : TRY(self.open_database(thread)));
  return {};
}

// Settings

Result<int> set_limit(Thread& thread, Connection& self, int category, int limit) {
  const int previous = library().sqlite3_limit(TRY(self.open_database(thread)), category, limit);
  if (previous < 0) return thread.raise(*programming_error, "'category' is out of bounds");
  return previous;
}
Result<int> get_limit(Thread& thread, Connection& self, int category) {
  return set_limit(thread, self, category, -1);
}

// `wanted` is 0, 1, or -1 to leave it.
Result<bool> configure(Thread& thread, Connection& self, int operation, int wanted) {
  sqlite3* const database = TRY(self.open_database(thread));
  if (!is_boolean_setting(operation))
    return thread.raise(ValueError, "unknown config 'op': {}", operation);
  int actual = 0;
  TRY(self.check(thread, library().sqlite3_db_config(database, operation, wanted, &actual)));
  return actual != 0;
}
Result<bool> get_setting(Thread& thread, Connection& self, int operation) {
  return configure(thread, self, operation, -1);
}
Status set_setting(Thread& thread, Connection& self, int operation, bool enables) {
  if (TRY(configure(thread, self, operation, enables ? 1 : 0)) == enables) return {};
  return thread.raise(*operational_error, "Unable to set config");
}

Status allow_extensions(Thread& thread, Connection& self, bool allows) {
  return self.check(thread, library().sqlite3_enable_load_extension(TRY(self.open_database(thread)),
                                                                    allows ? 1 : 0));
}

using LibraryMemory = std::unique_ptr<void, void (*)(void*)>;

Status load_extension(Thread& thread, Connection& self, const CString& path,
                      std::optional<CString> entry) {
  char* problem = nullptr;
  if (library().sqlite3_load_extension(TRY(self.open_database(thread)), path.c_str(),
                                       entry ? entry->c_str() : nullptr, &problem) == SQLITE_OK)
    return {};
  const LibraryMemory kept(problem, library().sqlite3_free);
  return thread.raise(*operational_error, "{}", problem != nullptr ? problem : "out of memory");
}

// Whole databases

Result<Value> dump(Thread& thread, Connection& self) {
  TRY(self.open_database(thread));
  return call(thread, TRY(import_attribute(thread, "sqlite3.dump", "_iterdump"_name)), self);
}

Status copy_pages(Thread& thread, sqlite3_backup* backup, int pages, View progress, double pause) {
  while (true) {
    const int code = library().sqlite3_backup_step(backup, pages != 0 ? pages : -1);
    if (!progress.is_none()) {
      TRY(call(thread, progress, make_int(code),
               make_int(library().sqlite3_backup_remaining(backup)),
               make_int(library().sqlite3_backup_pagecount(backup))));
    }
    if (code == SQLITE_BUSY || code == SQLITE_LOCKED) {
      library().sqlite3_sleep(to_milliseconds(pause));
    } else if (code != SQLITE_OK) {
      return {};
    }
    TRY(thread.poll());
  }
}

Status back_up(Thread& thread, Connection& self, Connection& target, int pages, View progress,
               const CString& name, double pause) {
  sqlite3* const from = TRY(self.open_database(thread));
  sqlite3* const to = TRY(target.open_database(thread));
  if (&target == &self)
    return thread.raise(ValueError, "target cannot be the same connection instance");
  if (!progress.is_none() && !is_callable(progress))
    return thread.raise(TypeError, "progress argument must be a callable");
  // While a statement exists the library keeps the target, even if `progress` closes it.
  const Ref<Statement> keeper = TRY(prepare(thread, target, "BEGIN"_name));
  sqlite3_backup* const backup = library().sqlite3_backup_init(to, "main", from, name.c_str());
  if (backup == nullptr) return target.raise_error(thread);
  const Status copied = copy_pages(thread, backup, pages, progress, pause);
  const int code = library().sqlite3_backup_finish(backup);
  return copied.failed() ? copied : target.check(thread, code);
}

Result<Ref<Bytes>> serialize(Thread& thread, Connection& self, const CString& name) {
  sqlite3_int64 size = 0;
  const LibraryMemory image(
      library().sqlite3_serialize(TRY(self.open_database(thread)), name.c_str(), &size, 0),
      library().sqlite3_free);
  if (!image) return thread.raise(*operational_error, "unable to serialize '{}'", name.c_str());
  return copy_to_bytes(thread, {static_cast<char*>(image.get()), static_cast<size_t>(size)});
}

Status deserialize(Thread& thread, Connection& self, Buffer& image, const CString& name) {
  sqlite3* const database = TRY(self.open_database(thread));
  auto* const copy = static_cast<unsigned char*>(library().sqlite3_malloc64(image.size()));
  if (copy == nullptr) return thread.raise_no_memory();
  std::memcpy(copy, image.data(), image.size());
  constexpr unsigned flags = SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE;
  return self.check(thread, library().sqlite3_deserialize(database, name.c_str(), copy,
                                                          image.size(), image.size(), flags));
}

template <const auto& error>
Type& exception_class(Thread&, Connection&) {
  return *error;
}

const Member members[] = {
    slot<Slot::New, &create>(),
    initializer<&initialize,
                "Connection(database, timeout=5.0, detect_types=0, isolation_level='', "
                "check_same_thread=True, factory=?, cached_statements=128, uri=False, *, "
                "autocommit=-1)">(),
    slot<Slot::Finalize, &finish>(),
    slot<Slot::VectorCall, &compile>(),
    method<&close_connection>("close()", "Close the database, without committing."),
    method<&make_cursor>("cursor(factory=?)", "A new cursor."),
    method<&with_cursor<"execute", View, View>>("execute(sql, parameters=(), /)",
                                                "Run one statement with a new cursor."),
    method<&with_cursor<"executemany", View, View>>("executemany(sql, parameters, /)",
                                                    "Run it with each set of parameters."),
    method<&with_cursor<"executescript", View>>("executescript(sql_script, /)",
                                                "Run several statements with a new cursor."),
    method<&interrupt>("interrupt()", "Stop the statements that are running."),
    method<&get_limit>("getlimit(category, /)", "One of the connection's limits."),
    method<&set_limit>("setlimit(category, limit, /)", "Set a limit, and return the old one."),
    method<&get_setting>("getconfig(op, /)", "One of the connection's switches."),
    method<&set_setting>("setconfig(op, enable=True, /)", "Turn a switch on or off."),
    method<&allow_extensions>("enable_load_extension(enable, /)",
                              "Say whether SQLite's extensions may be loaded."),
    method<&load_extension>("load_extension(name, /, *, entrypoint=None)", "Load one of them."),
    method<&dump>("iterdump()", "The statements that would rebuild the database."),
    method<&back_up>("backup(target, *, pages=-1, progress=None, name='main', sleep=0.25)",
                     "Copy the database into another connection's."),
    method<&serialize>("serialize(*, name='main')", "The database as the bytes of its file."),
    method<&deserialize>("deserialize(data, /, *, name='main')", "Replace it by such bytes."),
    attribute<&total_changes>("total_changes"),
    writable_field<&Connection::row_factory>("row_factory"),
    writable_field<&Connection::text_factory>("text_factory"),
    attribute<&exception_class<warning>>("Warning"),
    attribute<&exception_class<any_error>>("Error"),
    attribute<&exception_class<interface_error>>("InterfaceError"),
    attribute<&exception_class<database_error>>("DatabaseError"),
    attribute<&exception_class<internal_error>>("InternalError"),
    attribute<&exception_class<operational_error>>("OperationalError"),
    attribute<&exception_class<programming_error>>("ProgrammingError"),
    attribute<&exception_class<integrity_error>>("IntegrityError"),
    attribute<&exception_class<data_error>>("DataError"),
    attribute<&exception_class<unsupported_error>>("NotSupportedError"),
};

}  // namespace

Type Connection::type{
    layout_of<Connection>,
    "sqlite3.Connection",
    members,
    {.flags = type_flag::subclassable,
     .doc = "An open SQLite database.",
     .more_members = {&transaction_members, &callback_members, &blob_opening_members}}};

Result<sqlite3*> Connection::open_database(Thread& thread) const {
  TRY(check_thread(thread, *this));
  if (database != nullptr) return database;
  return thread.raise(*programming_error, "{}",
                      is_initialized ? "Cannot operate on a closed database."
                                     : "Base Connection.__init__ not called.");
}

Failure Connection::raise_error(Thread& thread) const {
  const int code = library().sqlite3_extended_errcode(TRY(open_database(thread)));
  if (code == SQLITE_NOMEM) return thread.raise_no_memory();
  const Value error =
      TRY(call(thread, class_for(code), make_str(library().sqlite3_errmsg(database))));
  TRY(set_attribute(thread, error, "sqlite_errorcode"_name, make_int(code)));
  TRY(set_attribute(thread, error, "sqlite_errorname"_name, make_str(name_of_result(code))));
  return thread.raise(Ref<BaseException>(as<BaseException>(error)));
}

Status Connection::run(Thread& thread, const char* script) const {
  while (*script != '\0') {
    sqlite3_stmt* statement = nullptr;
    TRY(check(thread, library().sqlite3_prepare_v2(TRY(open_database(thread)), script, -1,
                                                   &statement, &script)));
    while (statement != nullptr && library().sqlite3_step(statement) == SQLITE_ROW) continue;
    const int code = library().sqlite3_finalize(statement);
    if (thread.pending_exception) return Failure{};
    TRY(check(thread, code));
  }
  return {};
}

void Connection::disconnect() {
  sqlite3* const closing = std::exchange(database, nullptr);
  if (closing == nullptr) return;
  // The library keeps the database while cursors hold statements, and must not call back here then.
  library().sqlite3_trace_v2(closing, 0, nullptr, nullptr);
  library().sqlite3_progress_handler(closing, 0, nullptr, nullptr);
  library().sqlite3_set_authorizer(closing, nullptr, nullptr);
  for (const std::weak_ptr<BlobHandle>& each : std::exchange(blobs, {})) {
    if (const std::shared_ptr<BlobHandle> blob = each.lock()) blob->reset();
  }
  if (statements) statements->clear();
  library().sqlite3_close_v2(closing);
}

}  // namespace pyassay::modules::sqlite
