// Unpickler, load() and loads(). https://docs.python.org/3.12/library/pickle.html#pickle.Unpickler
#include "modules/pickle/members.hpp"
#include "modules/pickle/reader.hpp"

namespace pyassay::modules::pickle {

struct Unpickler : Object {
  static Type type;
  // The source is empty until __init__ has run. The hooks are looked up for each pickle, since a
  // subclass may define them.
  ReadingOptions options = {};
  Value persistent_load = {};
  NumberedMemo memo = {};
  int protocol = 0;

  void trace(Tracer& tracer) {
    auto& [read, readline, peek] = options.source;
    tracer(read, readline, peek, options.encoding, options.errors, options.buffers,
           persistent_load);
    memo.trace(tracer);
  }
};

template <>
Type MemoProxy<Unpickler>::type{layout_of<MemoProxy<Unpickler>>, "_pickle.UnpicklerMemoProxy",
                                memo_proxy_members<Unpickler>};

namespace {

// `file` may be empty.
Result<ReadingOptions> read_options(Thread& thread, View file, bool fixes_imports, Str& encoding,
                                    Str& errors, View buffers) {
  ReadingOptions options{{}, fixes_imports, encoding, errors};
  if (file) {
    auto& [read, readline, peek] = options.source;
    peek = TRY(get_optional_attribute(thread, file, "peek"_name));
    read = TRY(get_optional_attribute(thread, file, "read"_name));
    readline = TRY(get_optional_attribute(thread, file, "readline"_name));
    if (!read || !readline)
      return thread.raise(TypeError, "file must have 'read' and 'readline' attributes");
  }
  if (!buffers.is_empty_or_none()) options.buffers = TRY(iterate(thread, buffers));
  return options;
}

template <bool is_file>
Result<Value> load(Thread& thread, View given, bool fixes_imports, Str& encoding, Str& errors,
                   View buffers) {
  ReadingOptions options =
      TRY(read_options(thread, is_file ? given : View(), fixes_imports, encoding, errors, buffers));
  NumberedMemo memo;
  int protocol = 0;
  return Reader(thread, memo, std::move(options), protocol).load(is_file ? View() : given);
}

const Member functions[] = {
    function<&load<true>>(
        "load(file, *, fix_imports=True, encoding='ASCII', errors='strict', buffers=?())",
        "Rebuild the object from the next pickle in a binary file."),
    function<&load<false>>(
        "loads(data, /, *, fix_imports=True, encoding='ASCII', errors='strict', buffers=?())",
        "Rebuild the object from its pickle."),
};

Status initialize(Thread& thread, Unpickler& self, View file, bool fixes_imports, Str& encoding,
                  Str& errors, View buffers) {
  self.options = TRY(read_options(thread, file, fixes_imports, encoding, errors, buffers));
  self.memo.clear();
  return {};
}

Result<Value> load_next(Thread& thread, Unpickler& self) {
  ReadingOptions options = self.options;
  if (!options.source.read)
    return raise_uninitialized(thread, *unpickling_error, "Unpickler", self);
  if (is_exactly<Unpickler>(self)) {
    options.persistent_load = self.persistent_load;
  } else {
    options.persistent_load = TRY(get_optional_attribute(thread, self, "persistent_load"_name));
    options.find_class = TRY(get_attribute(thread, self, "find_class"_name));
  }
  return Reader(thread, self.memo, std::move(options), self.protocol).load({});
}

Result<Value> find_class(Thread& thread, Unpickler& self, View module, View name) {
  return import_global(thread, {module, name}, self.protocol, self.options.fixes_imports);
}

const Member members[] = {
    empty_constructor<Unpickler>(),
    initializer<&initialize,
                "Unpickler(file, *, fix_imports=True, encoding='ASCII', "
                "errors='strict', buffers=?())">(),
    method<&load_next>("load()", "Rebuild the object from the next pickle in the file."),
    method<&find_class>("find_class(module_name, global_name, /)",
                        "Import what a pickle names; override it to restrict that."),
    attribute<&MemoProxy<Unpickler>::get, &MemoProxy<Unpickler>::set>("memo"),
    hook_attribute<Unpickler, &Unpickler::persistent_load, "persistent_load">(),
};

}  // namespace

Type Unpickler::type{
    layout_of<Unpickler>,
    "_pickle.Unpickler",
    members,
    {.flags = type_flag::subclassable, .doc = "Reads pickles from a binary file."}};

void add_unpickler(Module& module) {
  module.add(Unpickler::type);
  module.add(functions);
}

}  // namespace pyassay::modules::pickle
