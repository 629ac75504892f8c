// _csv: reading and writing delimited text. https://docs.python.org/3.12/library/csv.html
#include "modules/csv/dialect.hpp"

namespace pyassay::modules {
namespace csv {

State& state() { return interpreter.state.of<State>(); }

namespace {

Status register_dialect(Thread& thread, const Arguments& arguments) {
  if (arguments.count > 0 && !is<Str>(arguments[0])) {
    return thread.raise(TypeError, "dialect name must be a string");
  }
  Ref<Dialect> dialect = TRY(dialect_of_call(thread, "register_dialect", arguments));
  return state().dialects->set(thread, arguments[0], std::move(dialect));
}

Status unregister_dialect(Thread& thread, View name) {
  TRY(find_dialect(thread, name));
  TRY(state().dialects->remove(thread, name));
  return {};
}

Ref<List> list_dialects(Thread&) { return state().dialects->keys(); }

Result<int64_t> exchange_field_limit(Thread& thread, View limit) {
  if (!limit) return state().field_limit;
  if (!is_exact_int(limit)) return thread.raise(TypeError, "limit must be an integer");
  return std::exchange(state().field_limit, TRY(to_int64(thread, limit)));
}

const Member functions[] = {
    function<&make_reader>("reader(*args, **kwargs)",
                           "reader(lines, dialect='excel', **options): iterate over records."),
    function<&make_writer>("writer(*args, **kwargs)",
                           "writer(file, dialect='excel', **options): write records to a file."),
    function<&register_dialect>("register_dialect(*args, **kwargs)",
                                "register_dialect(name, [dialect], **options): name a dialect."),
    function<&unregister_dialect>("unregister_dialect(name)", "Forget a dialect's name."),
    function<&find_dialect>("get_dialect(name)", "The dialect with this name."),
    function<&list_dialects>("list_dialects()", "The names of the registered dialects."),
    function<&exchange_field_limit>("field_size_limit(new_limit=?)",
                                    "Return the longest field allowed, and perhaps change it."),
};

Status populate(Thread& thread, Module& module) {
  if (!state().error) {
    state().error = TRY(make_exception_class(thread, "_csv.Error", Exception));
    state().dialects = make_dict();
  }
  module.add("Error", state().error);
  module.add("_dialects", state().dialects);
  module.add("__version__", make_str("1.0"));
  module.add(Dialect::type);
  module.add("Reader", reader_type);
  module.add("Writer", writer_type);
  int64_t number = 0;
  for (const char* name : {"QUOTE_MINIMAL", "QUOTE_ALL", "QUOTE_NONNUMERIC", "QUOTE_NONE",
                           "QUOTE_STRINGS", "QUOTE_NOTNULL"}) {
    module.add(name, make_int(number++));
  }
  return {};
}

}  // namespace
}  // namespace csv

extern const NativeModule csv_module{"_csv", "Reading and writing delimited text.", csv::functions,
                                     &csv::populate};

}  // namespace pyassay::modules
