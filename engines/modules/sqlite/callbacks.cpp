// Python code that SQLite calls: functions, aggregates, collations and a connection's hooks.
#include "modules/sqlite/sqlite.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::modules::sqlite {
namespace {

// The library holds a reference to a callable as its user data.
void* lend(View callable) { return new Value(callable); }
void take_back(void* data) {
  const Locked lock;
  delete static_cast<Value*>(data);
}
Value callable_of(void* data) { return *static_cast<Value*>(data); }

// Runs `Status work(Thread&)` with any pending exception set aside. If it fails, `explain` may look
// at the exception, which is then reported or dropped.
template <class Work, class Explain>
void call_back(View callable, Work work, Explain explain) {
  Thread& thread = current_thread();
  Ref<BaseException> earlier = thread.take_exception();
  const Nesting nesting(thread);
  if (nesting.check(" in a callback of SQLite").failed() || work(thread).failed()) {
    explain(thread);
    if (registry().reports_callback_errors) report_unraisable(thread, callable);
  }
  thread.pending_exception = std::move(earlier);
}

template <class Work>
void call_back(View callable, Work work) {
  call_back(callable, work, [](Thread&) {});
}

// Functions and aggregates

// `problem` may be changed by `work`.
template <class Work>
void compute(sqlite3_context* context, const std::string& problem, Work work) {
  const Value callable = callable_of(library().sqlite3_user_data(context));
  call_back(
      callable, [&](Thread& thread) { return work(thread, callable); },
      [&](Thread& thread) {
        if (thread.pending_is(MemoryError)) return library().sqlite3_result_error_nomem(context);
        if (thread.pending_is(OverflowError)) return library().sqlite3_result_error_toobig(context);
        library().sqlite3_result_error(context, problem.c_str(), -1);
      });
}

Result<Value> from_library(Thread& thread, sqlite3_value* value) {
  // The address comes before the size, since fetching it may convert the value.
  const auto bytes = [value](const void* start) {
    const size_t size = library().sqlite3_value_bytes(value);
    return start != nullptr ? std::string_view(static_cast<const char*>(start), size) : "";
  };
  switch (library().sqlite3_value_type(value)) {
    case SQLITE_INTEGER: return make_int(library().sqlite3_value_int64(value));
    case SQLITE_FLOAT: return make_float(library().sqlite3_value_double(value));
    case SQLITE_TEXT: return decode_utf8(thread, bytes(library().sqlite3_value_text(value)));
    case SQLITE_BLOB: return copy_to_bytes(thread, bytes(library().sqlite3_value_blob(value)));
    default: return None;
  }
}

Result<Value> call_with(Thread& thread, View callee, int count, sqlite3_value** given) {
  std::vector<Value> arguments(count);
  for (int i = 0; i < count; ++i) arguments[i] = TRY(from_library(thread, given[i]));
  return vectorcall(thread, callee, {arguments.data(), count});
}

struct ResultSink {
  sqlite3_context* context;

  int null() const { return library().sqlite3_result_null(context), SQLITE_OK; }
  int integer(int64_t number) const {
    return library().sqlite3_result_int64(context, number), SQLITE_OK;
  }
  int real(double number) const {
    return library().sqlite3_result_double(context, number), SQLITE_OK;
  }
  int text(std::string_view text) const {
    library().sqlite3_result_text64(context, text.data(), text.size(), SQLITE_TRANSIENT,
                                    SQLITE_UTF8);
    return SQLITE_OK;
  }
  int blob(std::string_view bytes) const {
    library().sqlite3_result_blob64(context, bytes.data(), bytes.size(), SQLITE_TRANSIENT);
    return SQLITE_OK;
  }
};

Status give_result(Thread& thread, sqlite3_context* context, View value) {
  if (TRY(hand_to(thread, value, ResultSink{context}))) return {};
  return thread.raise(*programming_error,
                      "User-defined functions cannot return '{}' values to SQLite",
                      type_name(value));
}

void call_function(sqlite3_context* context, int count, sqlite3_value** given) {
  const Locked lock;
  compute(context, "user-defined function raised exception",
          [&](Thread& thread, View callee) -> Status {
            return give_result(thread, context, TRY(call_with(thread, callee, count, given)));
          });
}

// The library keeps a word for each group of rows, which starts as 0: here, the owned instance.
void** instance_place(sqlite3_context* context, bool may_allocate) {
  return static_cast<void**>(
      library().sqlite3_aggregate_context(context, may_allocate ? sizeof(void*) : 0));
}

void call_aggregate(sqlite3_context* context, Str& name, int count, sqlite3_value** given,
                    bool gives_value) {
  std::string problem;
  const auto blame = [&](Str& method, const char* fault) {
    problem = fmt::format("user-defined aggregate's '{}' method {}", method, fault);
    return Failure{};
  };
  compute(context, problem, [&](Thread& thread, View type) -> Status {
    void** const place = instance_place(context, true);
    if (place == nullptr) return thread.raise_no_memory();
    if (*place == nullptr) {
      Result<Value> made = call(thread, type);
      if (made.failed()) return blame("__init__"_name, "raised error");
      *place = lend(made.take());
    }
    Result<Value> method = get_attribute(thread, callable_of(*place), name);
    if (method.failed()) return blame(name, "not defined");
    Result<Value> outcome = call_with(thread, method.take(), count, given);
    if (outcome.failed()) return blame(name, "raised error");
    const Value value = outcome.take();
    if (!gives_value || !give_result(thread, context, value).failed()) return {};
    if (name.equals("finalize")) return blame(name, "raised error");
    problem = "unable to set result from user-defined aggregate's 'value' method";
    return Failure{};
  });
}

void add_row(sqlite3_context* context, int count, sqlite3_value** given) {
  const Locked lock;
  call_aggregate(context, "step"_name, count, given, false);
}
void remove_row(sqlite3_context* context, int count, sqlite3_value** given) {
  const Locked lock;
  call_aggregate(context, "inverse"_name, count, given, false);
}
void give_value(sqlite3_context* context) {
  const Locked lock;
  call_aggregate(context, "value"_name, 0, nullptr, true);
}

// A group without rows has no instance, and its value is NULL.
void finish_group(sqlite3_context* context) {
  const Locked lock;
  void** const place = instance_place(context, false);
  if (place == nullptr || *place == nullptr) return;
  call_aggregate(context, "finalize"_name, 0, nullptr, true);
  take_back(*place);
}

Status create_function(Thread& thread, Connection& self, const CString& name, int count,
                       View callee, bool is_deterministic) {
  sqlite3* const database = TRY(self.open_database(thread));
  const int flags = SQLITE_UTF8 | (is_deterministic ? SQLITE_DETERMINISTIC : 0);
  if (library().sqlite3_create_function_v2(database, name.c_str(), count, flags, lend(callee),
                                           &call_function, nullptr, nullptr,
                                           &take_back) == SQLITE_OK)
    return {};
  return thread.raise(*operational_error, "Error creating function");
}

Status create_aggregate(Thread& thread, Connection& self, const CString& name, int count,
                        View type) {
  sqlite3* const database = TRY(self.open_database(thread));
  if (library().sqlite3_create_function_v2(database, name.c_str(), count, SQLITE_UTF8, lend(type),
                                           nullptr, &add_row, &finish_group,
                                           &take_back) == SQLITE_OK)
    return {};
  return thread.raise(*operational_error, "Error creating aggregate");
}

Status create_window_function(Thread& thread, Connection& self, const CString& name, int count,
                              View type) {
  sqlite3* const database = TRY(self.open_database(thread));
  const auto create = library().sqlite3_create_window_function;
  const int code = type.is_none()
                       ? create(database, name.c_str(), count, SQLITE_UTF8, nullptr, nullptr,
                                nullptr, nullptr, nullptr, nullptr)
                       : create(database, name.c_str(), count, SQLITE_UTF8, lend(type), &add_row,
                                &finish_group, &give_value, &remove_row, &take_back);
  if (code == SQLITE_OK) return {};
  return thread.raise(*programming_error, "{}", library().sqlite3_errstr(code));
}

// Collations

Result<int> order_of(Thread& thread, View collation, std::string_view left,
                     std::string_view right) {
  const Value first = TRY(decode_utf8(thread, left));
  const Value order = TRY(call(thread, collation, first, TRY(decode_utf8(thread, right))));
  return has_index(order) ? sign_of_int(TRY(to_index(thread, order))) : 0;
}

// A failure stays pending until the statement's step is over.
int collate(void* data, int left_size, const void* left, int right_size, const void* right) {
  const Locked lock;
  Thread& thread = current_thread();
  if (thread.pending_exception) return 0;
  return order_of(thread, callable_of(data),
                  std::string_view(static_cast<const char*>(left), left_size),
                  std::string_view(static_cast<const char*>(right), right_size))
      .take();
}

Status create_collation(Thread& thread, Connection& self, const CString& name, View collation) {
  sqlite3* const database = TRY(self.open_database(thread));
  if (!collation.is_none() && !is_callable(collation))
    return thread.raise(TypeError, "parameter must be callable");
  void* const data = lend(collation);
  const int code =
      library().sqlite3_create_collation_v2(database, name.c_str(), SQLITE_UTF8, data,
                                            collation.is_none() ? nullptr : &collate, &take_back);
  // Unlike its fellows, this function leaves the data to us when it fails.
  if (code != SQLITE_OK) take_back(data);
  return self.check(thread, code);
}

// Hooks. Their user data is a member of the connection, which the collector may have emptied.

int authorize(void* data, int action, const char* first, const char* second, const char* database,
              const char* trigger) {
  const Locked lock;
  const Value hook = callable_of(data);
  int verdict = SQLITE_DENY;
  if (!hook) return verdict;
  call_back(hook, [&](Thread& thread) -> Status {
    const auto text = [](const char* given) {
      return given != nullptr ? make_str(given) : Value(None);
    };
    const Value answer = TRY(call(thread, hook, make_int(action), text(first), text(second),
                                  text(database), text(trigger)));
    if (is_int(answer)) verdict = TRY(to_int32(thread, answer));
    return {};
  });
  return verdict;
}

int note_progress(void* data) {
  const Locked lock;
  const Value hook = callable_of(data);
  bool stops = true;
  if (!hook) return 0;
  call_back(hook, [&](Thread& thread) -> Status {
    stops = TRY(is_true(thread, TRY(call(thread, hook))));
    return {};
  });
  return stops ? 1 : 0;
}

int note_statement(unsigned, void* data, void* handle, void*) {
  const Locked lock;
  const Value hook = callable_of(data);
  if (!hook) return 0;
  auto* const statement = static_cast<sqlite3_stmt*>(handle);
  char* const expanded = library().sqlite3_expanded_sql(statement);
  const Value text = make_str(expanded != nullptr ? expanded : library().sqlite3_sql(statement));
  if (expanded == nullptr) {
    call_back(hook, [](Thread& thread) -> Status {
      return thread.raise(*data_error, "Expanded SQL string exceeds the maximum string length");
    });
  }
  library().sqlite3_free(expanded);
  call_back(hook, [&](Thread& thread) -> Status {
    TRY(call(thread, hook, text));
    return {};
  });
  return 0;
}

Status set_authorizer(Thread& thread, Connection& self, View hook) {
  library().sqlite3_set_authorizer(TRY(self.open_database(thread)),
                                   hook.is_none() ? nullptr : &authorize, &self.authorizer);
  self.authorizer = hook;
  return {};
}

Status set_progress_handler(Thread& thread, Connection& self, View hook, int interval) {
  library().sqlite3_progress_handler(TRY(self.open_database(thread)), hook.is_none() ? 0 : interval,
                                     &note_progress, &self.progress_handler);
  self.progress_handler = hook;
  return {};
}

Status set_trace_callback(Thread& thread, Connection& self, View hook) {
  library().sqlite3_trace_v2(TRY(self.open_database(thread)),
                             hook.is_none() ? 0 : SQLITE_TRACE_STMT, &note_statement,
                             &self.trace_callback);
  self.trace_callback = hook;
  return {};
}

const Member members[] = {
    method<&create_function>("create_function(name, narg, func, *, deterministic=False)",
                             "Let SQL call a function."),
    method<&create_aggregate>("create_aggregate(name, n_arg, aggregate_class)",
                              "Let SQL use a class with step() and finalize()."),
    method<&create_window_function>("create_window_function(name, num_params, aggregate_class, /)",
                                    "Let SQL use a class that also has inverse() and value()."),
    method<&create_collation>("create_collation(name, callback, /)", "Name an order of texts."),
    method<&set_authorizer>("set_authorizer(authorizer_callback)",
                            "Have a function allow or deny each access."),
    method<&set_progress_handler>("set_progress_handler(progress_handler, n)",
                                  "Have a function called after every n steps."),
    method<&set_trace_callback>("set_trace_callback(trace_callback)",
                                "Have a function called with each statement."),
};

}  // namespace

constinit const Members callback_members = members;

}  // namespace pyassay::modules::sqlite
