// A connection's control of transactions.
// https://docs.python.org/3.12/library/sqlite3.html#transaction-control
#include <strings.h>

#include "modules/sqlite/sqlite.hpp"

namespace pyassay::modules::sqlite {
namespace {

Status end_transaction(Thread& thread, Connection& self, const char* verb) {
  TRY(self.open_database(thread));
  if (self.autocommit == Autocommit::Off) {
    TRY(self.run(thread, verb));
    return self.run(thread, "BEGIN");
  }
  return self.autocommit == Autocommit::Legacy && self.is_in_transaction() ? self.run(thread, verb)
                                                                           : Status{};
}

Status commit(Thread& thread, Connection& self) { return end_transaction(thread, self, "COMMIT"); }
Status roll_back(Thread& thread, Connection& self) {
  return end_transaction(thread, self, "ROLLBACK");
}

Result<Value> enter(Thread& thread, Connection& self) {
  TRY(self.open_database(thread));
  return self;
}

Result<bool> leave(Thread& thread, Connection& self, View type, View value, View traceback) {
  if (!type.is_none() || !value.is_none() || !traceback.is_none()) {
    TRY(roll_back(thread, self));
  } else if (commit(thread, self).failed()) {
    // A commit that fails must not leave the database locked.
    Ref<BaseException> failure = thread.take_exception();
    if (!roll_back(thread, self).failed()) return thread.restore(std::move(failure));
    thread.pending_exception->context = std::move(failure);
    return Failure{};
  }
  return false;
}

Result<bool> is_in_transaction(Thread& thread, Connection& self) {
  TRY(self.open_database(thread));
  return self.is_in_transaction();
}

Result<Value> get_isolation_level(Thread& thread, Connection& self) {
  TRY(self.open_database(thread));
  return self.isolation_level != nullptr ? make_str(self.isolation_level) : Value(None);
}

Status set_isolation_level(Thread& thread, Connection& self, View value) {
  if (!value) return thread.raise(AttributeError, "cannot delete attribute");
  self.isolation_level = TRY(to_isolation_level(thread, value));
  return value.is_none() ? commit(thread, self) : Status{};
}

Result<Value> get_autocommit(Thread& thread, Connection& self) {
  TRY(self.open_database(thread));
  if (self.autocommit != Autocommit::Legacy) return boolean(self.autocommit == Autocommit::On);
  return make_int(static_cast<int>(Autocommit::Legacy));
}

Status set_autocommit(Thread& thread, Connection& self, View value) {
  if (!value) return thread.raise(AttributeError, "cannot delete autocommit attribute");
  self.autocommit = TRY(to_autocommit(thread, value));
  const bool is_open = TRY(is_in_transaction(thread, self));
  if (self.autocommit == Autocommit::On && is_open) return self.run(thread, "COMMIT");
  return self.autocommit == Autocommit::Off && !is_open ? self.run(thread, "BEGIN") : Status{};
}

const Member members[] = {
    method<&commit>("commit()", "Commit any open transaction."),
    method<&roll_back>("rollback()", "Undo any open transaction."),
    method<&enter>("__enter__()", "The connection itself."),
    method<&leave>("__exit__(type, value, traceback, /)", "Commit, or after an exception undo."),
    attribute<&is_in_transaction>("in_transaction"),
    attribute<&get_isolation_level, &set_isolation_level>("isolation_level"),
    attribute<&get_autocommit, &set_autocommit>("autocommit"),
};

}  // namespace

constinit const Members transaction_members = members;

Result<Autocommit> to_autocommit(Thread& thread, View value) {
  if (value.is_bool()) return value == True ? Autocommit::On : Autocommit::Off;
  if (is_int(value) && int_as_int64(value) == static_cast<int>(Autocommit::Legacy))
    return Autocommit::Legacy;
  return thread.raise(ValueError,
                      "autocommit must be True, False, or sqlite3.LEGACY_TRANSACTION_CONTROL");
}

Result<const char*> to_isolation_level(Thread& thread, View value) {
  if (value.is_none()) return nullptr;
  if (!is<Str>(value)) return thread.raise(TypeError, "isolation_level must be str or None");
  const std::string given = TRY(encode_utf8(thread, as<Str>(value)));
  if (given.find('\0') != std::string::npos)
    return thread.raise(ValueError, "embedded null character");
  for (const char* level : {"", "DEFERRED", "IMMEDIATE", "EXCLUSIVE"}) {
    if (strcasecmp(given.c_str(), level) == 0) return level;
  }
  return thread.raise(ValueError,
                      "isolation_level string must be '', 'DEFERRED', 'IMMEDIATE', or 'EXCLUSIVE'");
}

}  // namespace pyassay::modules::sqlite
