// Objects that a pickle refers to by name: from the object to the name, and back.
#include <algorithm>
#include <array>

#include "modules/pickle/pickle.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/protocols/attribute_name.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/text.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::modules::pickle {
namespace {

constexpr struct {
  const char *module, *name;
} table_sources[] = {
    {"copyreg", "dispatch_table"},
    {"copyreg", "_extension_registry"},
    {"copyreg", "_inverted_registry"},
    {"copyreg", "_extension_cache"},
    {"_compat_pickle", "NAME_MAPPING"},
    {"_compat_pickle", "IMPORT_MAPPING"},
    {"_compat_pickle", "REVERSE_NAME_MAPPING"},
    {"_compat_pickle", "REVERSE_IMPORT_MAPPING"},
};
auto& tables() {
  return interpreter.state.once([] { return std::array<Dict*, std::size(table_sources)>(); });
}

Result<Value> import_named(Thread& thread, View name) {
  // Another thread may be in the middle of importing it.
  if (is_exactly<Str>(name) && thread_count() == 1) {
    if (const View loaded = loaded_modules().find(as<Str>(name)); !loaded.is_empty_or_none())
      return loaded;
  }
  TRY(call(thread, TRY(get_item(thread, builtins_dict(), "__import__"_name)), name));
  return get_item(thread, loaded_modules(), name);
}

Result<Ref<List>> split_path(Thread& thread, Str& name) {
  Ref<List> path = make_list();
  for (int64_t start = 0; start <= name.size();) {
    const int64_t dot = find_first(Text(name).from(start), U'.');
    const int64_t stop = dot < 0 ? name.size() : start + dot;
    TRY(path->append(thread, TRY(substring(thread, name, start, stop))));
    start = stop + 1;
  }
  // Nobody else can find it, so it stays as it is while Python code runs.
  untrack(path.get());
  return path;
}

bool is_local(const List& path) {
  return std::any_of(path.begin(), path.end(),
                     [](View part) { return as<Str>(part).equals("<locals>"); });
}

// Empty if a part is missing. `parent` becomes the object that holds the last part.
Result<Value> follow(Thread& thread, View start, const List& path, Value& parent) {
  Value found = start;
  for (int64_t i = 0; found && i < path.size(); ++i) {
    parent = std::move(found);
    found = TRY(get_optional_attribute(thread, parent, as<Str>(path[i])));
  }
  return found;
}

Result<Value> module_name_of(Thread& thread, View object, const List& path) {
  Value declared = TRY(get_optional_attribute(thread, object, "__module__"_name));
  if (!declared.is_empty_or_none()) return declared;
  const Ref<Dict> modules = loaded_modules().copy();
  for (int64_t position = 0; const DictEntry* entry = modules->next(position);) {
    const Value name = entry->key, module = entry->value;
    if (module.is_none() || (is<Str>(name) && as<Str>(name).equals("__main__"))) continue;
    if (Value parent; TRY(follow(thread, module, path, parent)) == object) return name;
  }
  return "__main__"_name;
}

// Drops the pending exception, if there is one.
[[gnu::cold]] Failure refuse(Thread& thread, View object, const GlobalName& global,
                             fmt::string_view reason) {
  thread.take_exception();
  const Ref<Str> module = TRY(to_str(thread, global.module));
  const Ref<Str> quoted = TRY(repr(thread, global.module));
  const Str& name = as<Str>(global.name);
  return thread.raise(*pickling_error, "Can't pickle {}: {}", TRY(repr(thread, object)),
                      fmt::vformat(reason, fmt::make_format_args(module, name, quoted)));
}

}  // namespace

Dict* table_if_fetched(Table which) { return tables()[static_cast<int>(which)]; }

Result<Dict*> table(Thread& thread, Table which) {
  if (Dict* const known = table_if_fetched(which)) return known;
  const auto [module, name] = table_sources[static_cast<int>(which)];
  Value found = TRY(import_attribute(thread, module, intern(name)));
  if (!is<Dict>(found)) {
    return thread.raise(RuntimeError, "{}.{} should be a dict, not {}", module, name,
                        type_name(found));
  }
  return tables()[static_cast<int>(which)] = as_ref<Dict>(std::move(found)).leak();
}

Status translate(Thread& thread, GlobalName& global, Table names, Table modules) {
  const Value key = make_pair(global.module, global.name);
  if (const Value both = TRY(TRY(table(thread, names))->find(thread, key))) {
    if (!is<Tuple>(both) || as<Tuple>(both).size() != 2 || !is<Str>(as<Tuple>(both)[0]) ||
        !is<Str>(as<Tuple>(both)[1])) {
      return thread.raise(RuntimeError, "_compat_pickle.{} values should be pairs of str",
                          table_sources[static_cast<int>(names)].name);
    }
    global = {as<Tuple>(both)[0], as<Tuple>(both)[1]};
  } else if (const View module = TRY(TRY(table(thread, modules))->find(thread, global.module))) {
    global.module = module;
  }
  return {};
}

Result<Ref<List>> locate_global(Thread& thread, View object, GlobalName& global) {
  if (!global.name) global.name = TRY(get_optional_attribute(thread, object, "__qualname__"_name));
  if (!global.name) global.name = TRY(get_attribute(thread, object, "__name__"_name));
  Ref<List> path = TRY(split_path(thread, *TRY(attribute_name(thread, global.name))));
  if (is_local(*path))
    return thread.raise(AttributeError, "Can't get local object {}",
                        TRY(repr(thread, global.name)));
  global.module = TRY(module_name_of(thread, object, *path));

  Result<Value> imported = import_named(thread, global.module);
  if (imported.failed()) return refuse(thread, object, global, "import of module {2} failed");
  const Value module = imported.take();
  Value parent;
  Result<Value> followed = follow(thread, module, *path, parent);
  const Value found = followed.failed() ? Value() : followed.take();
  if (!found) return refuse(thread, object, global, "attribute lookup {1} on {0} failed");
  if (found != object) return refuse(thread, object, global, "it's not the same object as {0}.{1}");
  while (parent == module && path->size() > 1) path->remove_at(0);
  return path;
}

Result<Value> import_global(Thread& thread, GlobalName global, int protocol, bool fixes_imports) {
  if (protocol < 3 && fixes_imports)
    TRY(translate(thread, global, Table::NamesFromPython2, Table::ModulesFromPython2));
  const Value module = TRY(import_named(thread, global.module));
  Str& name = *TRY(attribute_name(thread, global.name));
  const char* kind = "attribute";
  if (protocol < 4 || find_first(name, U'.') < 0) {
    if (Value found = TRY(get_optional_attribute(thread, module, name))) return found;
  } else if (const Ref<List> path = TRY(split_path(thread, name)); is_local(*path)) {
    kind = "local attribute";
  } else if (Value parent; Value found = TRY(follow(thread, module, *path, parent))) {
    return found;
  }
  return thread.raise(AttributeError, "Can't get {} {} on {}", kind, TRY(repr(thread, name)),
                      TRY(repr(thread, module)));
}

}  // namespace pyassay::modules::pickle
