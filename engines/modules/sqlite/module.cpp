// The _sqlite3 module: connecting, and the registries of adapters and converters.
#include "modules/sqlite/sqlite.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules {
namespace sqlite {
namespace {

Result<Value> connect(Thread& thread, const Arguments& arguments) {
  constexpr int64_t factory_position = 5;
  View factory =
      arguments.count > factory_position ? arguments[factory_position] : Connection::type;
  for (int64_t i = 0; i < arguments.keyword_count(); ++i) {
    if (arguments.keyword_name(i).equals("factory")) factory = arguments.keyword_value(i);
  }
  return vectorcall(thread, factory, arguments);
}

bool is_complete(Thread&, const CString& text) {
  return library().sqlite3_complete(text.c_str()) != 0;
}

Status register_adapter(Thread& thread, View type, View adapter) {
  for (const Type* plain :
       {&int_type, &float_type, &none_type, &Str::type, &Bytes::type, &ByteArray::type}) {
    if (type == View(*plain)) registry().adapts_plain_types = true;
  }
  return registry().adapters->set(thread, make_tuple({type, prepare_protocol_type}), adapter);
}

Status register_converter(Thread& thread, Str& name, View converter) {
  return registry().converters->set(thread, TRY(call_method(thread, name, "upper"_name)),
                                    converter);
}

void report_callback_errors(Thread&, int reports) {
  registry().reports_callback_errors = reports != 0;
}

Result<Value> adapt_function(Thread& thread, View value, View protocol, View fallback) {
  return adapt(thread, value, protocol ? protocol : prepare_protocol_type, fallback);
}

// Empty if the object has no such method, or that declines.
Result<Value> ask_to_adapt(Thread& thread, View object, Str& name, View argument) {
  const Value method = TRY(get_optional_attribute(thread, object, name));
  if (!method) return Value();
  const Result<Value> adapted = call(thread, method, argument);
  const bool declines =
      adapted.failed() ? thread.catch_exception(TypeError) : adapted.peek().is_none();
  return declines ? Value() : adapted;
}

struct Protocol : Object {};
Ref<Protocol> make_protocol(Thread&, Type& type, const Arguments&) {
  return make_as<Protocol>(type);
}
const Member protocol_members[] = {slot<Slot::New, &make_protocol>()};

const Member functions[] = {
    function<&connect>("connect(*args, **kwargs)", "Open a database, as Connection() does."),
    function<&is_complete>("complete_statement(statement)",
                           "Whether the text ends with a whole statement."),
    function<&register_adapter>("register_adapter(type, adapter, /)",
                                "Say how objects of a type are given to SQLite."),
    function<&register_converter>("register_converter(typename, converter, /)",
                                  "Say how the bytes of a column's type become an object."),
    function<&report_callback_errors>("enable_callback_tracebacks(enable, /)",
                                      "Say whether exceptions in callbacks are shown."),
    function<&adapt_function>("adapt(obj, proto=?, alt=?, /)", "The object, as SQLite gets it."),
};

Status add_exceptions(Thread& thread, Module& module) {
  TRY(warning.add_to(thread, module, Exception));
  TRY(any_error.add_to(thread, module, Exception));
  TRY(interface_error.add_to(thread, module, *any_error));
  TRY(database_error.add_to(thread, module, *any_error));
  TRY(internal_error.add_to(thread, module, *database_error));
  TRY(operational_error.add_to(thread, module, *database_error));
  TRY(programming_error.add_to(thread, module, *database_error));
  TRY(integrity_error.add_to(thread, module, *database_error));
  TRY(data_error.add_to(thread, module, *database_error));
  return unsupported_error.add_to(thread, module, *database_error);
}

Status populate(Thread& thread, Module& module) {
  TRY(library().require(thread, "sqlite3"));
  for (Type* type :
       {&Connection::type, &Cursor::type, &row_type, &blob_type, &prepare_protocol_type})
    module.add(*type);
  add_library_constants(module);
  module.add("PARSE_DECLTYPES", make_int(by_declared_type));
  module.add("PARSE_COLNAMES", make_int(by_column_name));
  module.add("LEGACY_TRANSACTION_CONTROL", make_int(static_cast<int>(Autocommit::Legacy)));
  module.add("adapters", registry().adapters);
  module.add("converters", registry().converters);
  module.add("sqlite_version", make_str(library().sqlite3_libversion()));
  module.add("_deprecated_version", make_str("2.6.0"));
  // The DB-API's levels for SQLite's modes: one thread, serialized, many threads.
  constexpr int levels[] = {0, 3, 1};
  module.add("threadsafety", make_int(levels[library().sqlite3_threadsafe()]));
  return add_exceptions(thread, module);
}

}  // namespace

Type prepare_protocol_type{layout_of<Protocol>,
                           "sqlite3.PrepareProtocol",
                           protocol_members,
                           {.doc = "What __conform__ is asked to adapt an object to."}};

Result<Value> adapt(Thread& thread, View value, View protocol, View fallback) {
  const Ref<Tuple> key = make_tuple({type_of(value), protocol});
  if (const Value adapter = TRY(registry().adapters->find(thread, key)))
    return call(thread, adapter, value);
  if (Value adapted = TRY(ask_to_adapt(thread, protocol, "__adapt__"_name, value))) return adapted;
  if (Value adapted = TRY(ask_to_adapt(thread, value, "__conform__"_name, protocol)))
    return adapted;
  if (!fallback) return thread.raise(*programming_error, "can't adapt");
  return fallback;
}

}  // namespace sqlite

extern const NativeModule sqlite_module{"_sqlite3", "Databases, on SQLite.", sqlite::functions,
                                        &sqlite::populate};

}  // namespace pyassay::modules
