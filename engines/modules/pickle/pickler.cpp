// Pickler, dump() and dumps(). https://docs.python.org/3.12/library/pickle.html#pickle.Pickler
#include "modules/pickle/members.hpp"
#include "modules/pickle/writer.hpp"
#include "runtime/core/member_appearance.hpp"

namespace pyassay::modules::pickle {

struct Pickler : Object {
  static Type type;
  // `write` is empty until __init__ has run. The hooks are looked up for each pickle, since a
  // subclass may define them.
  WritingOptions options = {};
  Value persistent_id = {}, dispatch_table = {};
  IdentityMemo memo{true};

  void trace(Tracer& tracer) {
    tracer(options.write, options.buffer_callback, persistent_id, dispatch_table);
    memo.trace(tracer);
  }
};

template <>
Type MemoProxy<Pickler>::type{layout_of<MemoProxy<Pickler>>, "_pickle.PicklerMemoProxy",
                              memo_proxy_members<Pickler>};

namespace {

// `file` may be empty.
Result<WritingOptions> read_options(Thread& thread, View file, View protocol, bool fixes_imports,
                                    View buffer_callback) {
  const int64_t wanted = protocol.is_none() ? default_protocol : TRY(to_int64(thread, protocol));
  if (wanted > highest_protocol)
    return thread.raise(ValueError, "pickle protocol must be <= {}", highest_protocol);
  WritingOptions options{wanted < 0 ? highest_protocol : static_cast<int>(wanted), fixes_imports};
  if (file) {
    options.write = TRY(get_optional_attribute(thread, file, "write"_name));
    if (!options.write) return thread.raise(TypeError, "file must have a 'write' attribute");
  }
  if (!buffer_callback.is_none()) {
    if (options.protocol < 5)
      return thread.raise(ValueError, "buffer_callback needs protocol >= 5");
    options.buffer_callback = buffer_callback;
  }
  return options;
}

Result<Value> dump(Thread& thread, View object, View file, View protocol, bool fixes_imports,
                   View buffer_callback) {
  WritingOptions options =
      TRY(read_options(thread, file, protocol, fixes_imports, buffer_callback));
  IdentityMemo memo(false);
  return Writer(thread, memo, std::move(options)).dump(object);
}

Result<Value> dump_to_bytes(Thread& thread, View object, View protocol, bool fixes_imports,
                            View buffer_callback) {
  return dump(thread, object, {}, protocol, fixes_imports, buffer_callback);
}

const Member functions[] = {
    function<&dump>("dump(obj, file, protocol=None, *, fix_imports=True, buffer_callback=None)",
                    "Write the object's pickle to a binary file."),
    function<&dump_to_bytes>("dumps(obj, protocol=None, *, fix_imports=True, buffer_callback=None)",
                             "The object's pickle, as bytes."),
};

Status initialize(Thread& thread, Pickler& self, View file, View protocol, bool fixes_imports,
                  View buffer_callback) {
  self.options = TRY(read_options(thread, file, protocol, fixes_imports, buffer_callback));
  self.memo.clear();
  return {};
}

Result<Value> dump_next(Thread& thread, Pickler& self, View object) {
  WritingOptions options = self.options;
  if (!options.write) return raise_uninitialized(thread, *pickling_error, "Pickler", self);
  if (is_exactly<Pickler>(self)) {
    options.persistent_id = self.persistent_id;
    options.dispatch_table = self.dispatch_table;
  } else {
    options.persistent_id = TRY(get_optional_attribute(thread, self, "persistent_id"_name));
    options.dispatch_table = TRY(get_optional_attribute(thread, self, "dispatch_table"_name));
    options.reducer_override = TRY(get_optional_attribute(thread, self, "reducer_override"_name));
  }
  return Writer(thread, self.memo, std::move(options)).dump(object);
}

void clear_memo(Thread&, Pickler& self) { self.memo.clear(); }
void set_dispatch_table(Thread&, Pickler& self, View table) { self.dispatch_table = table; }
int is_binary(Thread&, Pickler& self) { return int{self.options.protocol > 0}; }
int is_fast(Thread&, Pickler& self) { return int{self.options.is_forgetful}; }
Status set_fast(Thread& thread, Pickler& self, View value) {
  TRY(refuse_deletion(thread, value));
  self.options.is_forgetful = TRY(to_int64(thread, value)) != 0;
  return {};
}

const Member members[] = {
    empty_constructor<Pickler>(),
    initializer<&initialize,
                "Pickler(file, protocol=None, fix_imports=True, buffer_callback=None)">(),
    method<&dump_next>("dump(obj, /)", "Write the object's pickle to the file."),
    method<&clear_memo>("clear_memo()", "Forget the objects that have been written."),
    attribute<&MemoProxy<Pickler>::get, &MemoProxy<Pickler>::set>("memo"),
    hook_attribute<Pickler, &Pickler::persistent_id, "persistent_id">(),
    shown_as_field(attribute<&get_if_set<Pickler, &Pickler::dispatch_table, "dispatch_table">,
                             &set_dispatch_table>("dispatch_table")),
    shown_as_field(attribute<&is_binary>("bin")),
    shown_as_field(attribute<&is_fast, &set_fast>("fast")),
};

}  // namespace

Type Pickler::type{layout_of<Pickler>,
                   "_pickle.Pickler",
                   members,
                   {.flags = type_flag::subclassable, .doc = "Writes pickles to a binary file."}};

void add_pickler(Module& module) {
  module.add(Pickler::type);
  module.add(functions);
}

}  // namespace pyassay::modules::pickle
