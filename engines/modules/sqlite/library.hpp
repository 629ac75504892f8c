// The functions of the system's SQLite that the module calls.
#pragma once

#include <sqlite3.h>

#include "modules/shared_library.hpp"

namespace pyassay::modules::sqlite {

struct Sqlite : SharedLibrary {
  Sqlite() : SharedLibrary({"libsqlite3.so.0"}) {}
  LIBRARY_FUNCTION(sqlite3_aggregate_context);
  LIBRARY_FUNCTION(sqlite3_backup_finish);
  LIBRARY_FUNCTION(sqlite3_backup_init);
  LIBRARY_FUNCTION(sqlite3_backup_pagecount);
  LIBRARY_FUNCTION(sqlite3_backup_remaining);
  SLOW_LIBRARY_FUNCTION(sqlite3_backup_step);
  LIBRARY_FUNCTION(sqlite3_bind_blob64);
  LIBRARY_FUNCTION(sqlite3_bind_double);
  LIBRARY_FUNCTION(sqlite3_bind_int64);
  LIBRARY_FUNCTION(sqlite3_bind_null);
  LIBRARY_FUNCTION(sqlite3_bind_parameter_count);
  LIBRARY_FUNCTION(sqlite3_bind_parameter_name);
  LIBRARY_FUNCTION(sqlite3_bind_text64);
  LIBRARY_FUNCTION(sqlite3_blob_bytes);
  LIBRARY_FUNCTION(sqlite3_blob_close);
  SLOW_LIBRARY_FUNCTION(sqlite3_blob_open);
  SLOW_LIBRARY_FUNCTION(sqlite3_blob_read);
  SLOW_LIBRARY_FUNCTION(sqlite3_blob_write);
  LIBRARY_FUNCTION(sqlite3_busy_timeout);
  LIBRARY_FUNCTION(sqlite3_changes);
  LIBRARY_FUNCTION(sqlite3_close_v2);
  LIBRARY_FUNCTION(sqlite3_column_blob);
  LIBRARY_FUNCTION(sqlite3_column_bytes);
  LIBRARY_FUNCTION(sqlite3_column_count);
  LIBRARY_FUNCTION(sqlite3_column_decltype);
  LIBRARY_FUNCTION(sqlite3_column_double);
  LIBRARY_FUNCTION(sqlite3_column_int64);
  LIBRARY_FUNCTION(sqlite3_column_name);
  LIBRARY_FUNCTION(sqlite3_column_text);
  LIBRARY_FUNCTION(sqlite3_column_type);
  LIBRARY_FUNCTION(sqlite3_complete);
  LIBRARY_FUNCTION(sqlite3_create_collation_v2);
  LIBRARY_FUNCTION(sqlite3_create_function_v2);
  LIBRARY_FUNCTION(sqlite3_create_window_function);
  LIBRARY_FUNCTION(sqlite3_db_config);
  LIBRARY_FUNCTION(sqlite3_deserialize);
  LIBRARY_FUNCTION(sqlite3_enable_load_extension);
  LIBRARY_FUNCTION(sqlite3_errmsg);
  LIBRARY_FUNCTION(sqlite3_errstr);
  LIBRARY_FUNCTION(sqlite3_expanded_sql);
  LIBRARY_FUNCTION(sqlite3_extended_errcode);
  LIBRARY_FUNCTION(sqlite3_finalize);
  LIBRARY_FUNCTION(sqlite3_free);
  LIBRARY_FUNCTION(sqlite3_get_autocommit);
  LIBRARY_FUNCTION(sqlite3_interrupt);
  LIBRARY_FUNCTION(sqlite3_last_insert_rowid);
  LIBRARY_FUNCTION(sqlite3_libversion);
  LIBRARY_FUNCTION(sqlite3_limit);
  LIBRARY_FUNCTION(sqlite3_load_extension);
  LIBRARY_FUNCTION(sqlite3_malloc64);
  SLOW_LIBRARY_FUNCTION(sqlite3_open_v2);
  SLOW_LIBRARY_FUNCTION(sqlite3_prepare_v2);
  LIBRARY_FUNCTION(sqlite3_progress_handler);
  LIBRARY_FUNCTION(sqlite3_reset);
  LIBRARY_FUNCTION(sqlite3_result_blob64);
  LIBRARY_FUNCTION(sqlite3_result_double);
  LIBRARY_FUNCTION(sqlite3_result_error);
  LIBRARY_FUNCTION(sqlite3_result_error_nomem);
  LIBRARY_FUNCTION(sqlite3_result_error_toobig);
  LIBRARY_FUNCTION(sqlite3_result_int64);
  LIBRARY_FUNCTION(sqlite3_result_null);
  LIBRARY_FUNCTION(sqlite3_result_text64);
  LIBRARY_FUNCTION(sqlite3_serialize);
  LIBRARY_FUNCTION(sqlite3_set_authorizer);
  SLOW_LIBRARY_FUNCTION(sqlite3_sleep);
  LIBRARY_FUNCTION(sqlite3_sql);
  SLOW_LIBRARY_FUNCTION(sqlite3_step);
  LIBRARY_FUNCTION(sqlite3_stmt_busy);
  LIBRARY_FUNCTION(sqlite3_stmt_readonly);
  LIBRARY_FUNCTION(sqlite3_threadsafe);
  LIBRARY_FUNCTION(sqlite3_total_changes);
  LIBRARY_FUNCTION(sqlite3_trace_v2);
  LIBRARY_FUNCTION(sqlite3_user_data);
  LIBRARY_FUNCTION(sqlite3_value_blob);
  LIBRARY_FUNCTION(sqlite3_value_bytes);
  LIBRARY_FUNCTION(sqlite3_value_double);
  LIBRARY_FUNCTION(sqlite3_value_int64);
  LIBRARY_FUNCTION(sqlite3_value_text);
  LIBRARY_FUNCTION(sqlite3_value_type);
};
inline const Sqlite& library() { return loaded<Sqlite>(); }

}  // namespace pyassay::modules::sqlite
