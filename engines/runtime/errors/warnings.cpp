// _warnings: filtering and showing warnings. https://docs.python.org/3.12/library/warnings.html
#include "runtime/errors/warnings.hpp"

#include "runtime/errors/source_excerpt.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/streams.hpp"

namespace pyassay::runtime {
namespace {

// Where a warning is attributed to.
struct Site {
  Ref<Str> filename;
  int line = 0;
  // Empty to derive it from the file name.
  Value module = {};
  // A dict of what has been shown, or None.
  Value registry = None;
  Value source_line = {};
};

struct State {
  Value filters;
  Value once_registry = make_dict();
  Value default_action = "default"_name;
  // Registries made under other filters are stale.
  int64_t version = 0;
};

Value make_filter(std::string_view action, Type& category, View module = None) {
  return make_tuple({intern(action), None, category, module, View::small(0)});
}

State& state() {
  return interpreter.state.once([] {
    const Value filters[] = {
        make_filter("default", DeprecationWarning, "__main__"_name),
        make_filter("ignore", DeprecationWarning),
        make_filter("ignore", PendingDeprecationWarning),
        make_filter("ignore", ImportWarning),
        make_filter("ignore", ResourceWarning),
    };
    return State{make_list({filters, std::ssize(filters)})};
  });
}

// An attribute of the library's module if that has been imported, or empty.
Result<Value> library_attribute(Thread& thread, Str& name) {
  const Value module = loaded_modules().find("warnings"_name);
  return module ? get_optional_attribute(thread, module, name) : Value();
}

// The library's module has the last word on each setting, since programs rebind them there.
Result<Value> setting(Thread& thread, Value& own, Str& name, Type& type, const char* described) {
  if (Value replaced = TRY(library_attribute(thread, name))) {
    if (!is_instance_of(replaced, type)) {
      if (&type == &List::type) return thread.raise(ValueError, "_warnings.filters must be a list");
      return thread.raise(TypeError, "_warnings.{} must be a {}, not '{}'", name, described,
                          type_name(replaced));
    }
    own = std::move(replaced);
  }
  return own;
}

Result<bool> pattern_matches(Thread& thread, View pattern, View text) {
  if (pattern.is_none()) return true;
  if (is_exactly<Str>(pattern)) return is<Str>(text) && as<Str>(pattern).equals(as<Str>(text));
  return is_true(thread, TRY(call_method(thread, pattern, "match"_name, text)));
}

// The action, and the filter that chose it.
Result<std::pair<Value, Value>> choose_action(Thread& thread, View category, View text,
                                              const Site& site) {
  const Value filters = TRY(setting(thread, state().filters, "filters"_name, List::type, "list"));
  for (int64_t i = 0; i < as<List>(filters).size(); ++i) {
    const Value item = as<List>(filters)[i];
    if (!is<Tuple>(item) || as<Tuple>(item).size() != 5) {
      return thread.raise(ValueError, "_warnings.filters item {} isn't a 5-tuple", i);
    }
    const Tuple& filter = as<Tuple>(item);
    if (!is<Str>(filter[0])) {
      return thread.raise(TypeError, "action must be a string, not '{}'", type_name(filter[0]));
    }
    const bool text_matches = TRY(pattern_matches(thread, filter[1], text));
    const bool module_matches = TRY(pattern_matches(thread, filter[3], site.module));
    const bool category_matches = TRY(is_subclass(thread, category, filter[2]));
    const int64_t line = TRY(to_int64(thread, filter[4]));
    if (text_matches && module_matches && category_matches && (line == 0 || line == site.line)) {
      return std::pair(filter[0], item);
    }
  }
  return std::pair(
      TRY(setting(thread, state().default_action, "defaultaction"_name, Str::type, "string")),
      Value(None));
}

Result<bool> was_shown(Thread& thread, Dict& registry, View key) {
  if (registry.find("version"_name) != View::small(state().version)) {
    registry.clear();
    registry.set("version"_name, View::small(state().version));
    return false;
  }
  const Value mark = TRY(registry.find(thread, key));
  return mark ? is_true(thread, mark) : false;
}

Result<bool> is_first_of_its_kind(Thread& thread, View registry, View key) {
  if (TRY(was_shown(thread, as<Dict>(registry), key))) return false;
  TRY(as<Dict>(registry).set(thread, key, True));
  return true;
}

Status show_natively(Thread& thread, View category, View text, const Site& site) {
  const Value name = TRY(get_attribute(thread, category, "__name__"_name));
  const Ref<Str> category_name = TRY(to_str(thread, name));
  std::string report = fmt::format("{}:{}: {}: {}\n", site.filename, site.line, category_name,
                                   TRY(to_str(thread, text)));
  const std::optional<std::string> source =
      is<Str>(site.source_line) ? as<Str>(site.source_line).utf8()
                                : read_source_line(thread, *site.filename, site.line);
  if (source) {
    report +=
        fmt::format("  {}{}", without_indentation(*source), source->ends_with('\n') ? "" : "\n");
  }
  write_error(thread, report);
  return {};
}

Status show(Thread& thread, View category, View message, View text, const Site& site, View source) {
  // Only the library's module says where the source of a ResourceWarning was allocated.
  if (!source.is_empty_or_none() && !is_finalizing()) {
    Result<Value> imported = import_module(thread, "warnings");
    if (!imported.failed()) {
      imported.take();
    } else if (!thread.catch_exception(ImportError)) {
      return Failure{};
    }
  }
  const Value show_message = TRY(library_attribute(thread, "_showwarnmsg"_name));
  if (!show_message) return show_natively(thread, category, text, site);
  if (!is_callable(show_message)) {
    return thread.raise(TypeError, "warnings._showwarnmsg() must be set to a callable");
  }
  const Value record_type = TRY(library_attribute(thread, "WarningMessage"_name));
  if (!record_type) return thread.raise(RuntimeError, "unable to get warnings.WarningMessage");
  const Value record = TRY(call(thread, record_type, message, category, site.filename,
                                View::small(site.line), None, None, source.or_none()));
  TRY(call(thread, show_message, record));
  return {};
}

Value module_named_by(Str& filename) {
  std::string name = filename.utf8();
  if (name.ends_with(".py")) name.resize(name.size() - 3);
  return make_str(filename.size() == 0 ? "<unknown>" : name);
}

Status issue(Thread& thread, View given_category, View given_message, Site site, View source) {
  // The module's name is None once it has been torn down.
  if (site.module.is_none()) return {};
  if (!site.module) site.module = module_named_by(*site.filename);
  Dict* const registry = try_as<Dict>(site.registry);
  if (registry == nullptr && !site.registry.is_none()) {
    return thread.raise(TypeError, "'registry' must be a dict or None");
  }
  const bool is_instance_given = TRY(is_instance(thread, given_message, Warning));
  const Value category = is_instance_given ? View(type_of(given_message)) : given_category;
  const Value text = is_instance_given ? Value(TRY(to_str(thread, given_message))) : given_message;
  const Value message =
      is_instance_given ? Value(given_message) : TRY(call(thread, category, text));

  const Value key = make_tuple({text, category, View::small(site.line)});
  if (registry != nullptr && TRY(was_shown(thread, *registry, key))) return {};
  const auto [chosen, filter] = TRY(choose_action(thread, category, text, site));
  const Str& action = as<Str>(chosen);
  if (action.equals("error")) {
    if (is<BaseException>(message)) return thread.raise(as<BaseException>(message));
    return thread.raise(TypeError, "exceptions must derive from BaseException");
  }
  if (action.equals("ignore")) return {};
  if (registry != nullptr && !action.equals("always")) TRY(registry->set(thread, key, True));
  if (action.equals("once")) {
    const Value remembers =
        registry != nullptr
            ? Value(registry)
            : TRY(setting(thread, state().once_registry, "onceregistry"_name, Dict::type, "dict"));
    if (!TRY(is_first_of_its_kind(thread, remembers, make_tuple({text, category})))) return {};
  } else if (action.equals("module")) {
    const Value module_key = make_tuple({text, category, View::small(0)});
    if (registry != nullptr && !TRY(is_first_of_its_kind(thread, registry, module_key))) return {};
  } else if (!action.equals("default") && !action.equals("always")) {
    return thread.raise(RuntimeError, "Unrecognized action ('{}') in warnings.filters:\n {}",
                        action, TRY(repr(thread, filter)));
  }
  return show(thread, category, message, text, site, source);
}

bool is_in_import_machinery(const Frame& frame) {
  const std::string filename = frame.code->filename->utf8();
  return filename.find("importlib") != std::string::npos &&
         filename.find("_bootstrap") != std::string::npos;
}

bool is_skipped(const Frame& frame, Views prefixes) {
  for (const View prefix : prefixes) {
    if (frame.code->filename->utf8().starts_with(as<Str>(prefix).utf8())) return true;
  }
  return is_in_import_machinery(frame);
}

Site site_at_level(Thread& thread, int64_t level, Views skipped_prefixes = {}) {
  Frame* frame = innermost_frame(thread);
  const bool skips = frame != nullptr && !is_in_import_machinery(*frame);
  for (; level > 1 && frame != nullptr; --level) {
    do {
      frame = caller_of(*frame);
    } while (skips && frame != nullptr && is_skipped(*frame, skipped_prefixes));
  }
  Dict& globals = frame != nullptr ? *frame->globals : sys_dict();
  Site site = frame != nullptr ? Site{frame->code->filename, frame->line()} : Site{"sys"_name, 1};
  site.registry = globals.find("__warningregistry__"_name);
  if (!site.registry) {
    site.registry = make_dict();
    globals.set("__warningregistry__"_name, site.registry);
  }
  const View name = globals.find("__name__"_name);
  site.module = name.is_none() || is<Str>(name) ? name : View("<string>"_name);
  return site;
}

Status warn_from_python(Thread& thread, View message, View category, int64_t level, View source,
                        Tuple* prefixes) {
  if (TRY(is_instance(thread, message, Warning))) {
    category = type_of(message);
  } else if (category.is_none()) {
    category = UserWarning;
  }
  if (!is<Type>(category) || !TRY(is_subclass(thread, category, Warning))) {
    return thread.raise(TypeError, "category must be a Warning subclass, not '{}'",
                        type_name(category));
  }
  const Views skipped = prefixes != nullptr ? Views(*prefixes) : Views();
  for (const View prefix : skipped) {
    if (!is<Str>(prefix)) {
      return thread.raise(TypeError, "Found non-str '{}' in skip_file_prefixes.",
                          type_name(prefix));
    }
  }
  if (!skipped.empty() && level < 2) level = 2;
  return issue(thread, Value(category), message, site_at_level(thread, level, skipped), source);
}

// The line as the module's loader gives it, or empty.
Result<Value> line_from_loader(Thread& thread, Dict& globals, int line) {
  const Value loader = globals.find("__loader__"_name);
  const Value name = globals.find("__name__"_name);
  if (!loader || !name) return Value();
  const Value get_source = TRY(get_optional_attribute(thread, loader, "get_source"_name));
  if (!get_source) return Value();
  const Value source = TRY(call(thread, get_source, name));
  if (!is<Str>(source)) return Value();
  const Value lines = TRY(call_method(thread, Str::type, "splitlines"_name, source));
  return get_item(thread, lines, View::small(line - 1));
}

Status warn_explicit(Thread& thread, View message, View category, Str& filename, int line,
                     View module, View registry, View module_globals, View source) {
  Site site{filename, line, module, registry};
  if (is<Dict>(module_globals)) {
    site.source_line = TRY(line_from_loader(thread, as<Dict>(module_globals), line));
  } else if (!module_globals.is_none()) {
    return thread.raise(TypeError, "module_globals must be a dict, not '{}'",
                        type_name(module_globals));
  }
  return issue(thread, category, message, std::move(site), source);
}

void note_changed_filters(Thread&) { ++state().version; }

const Member functions[] = {
    function<&warn_from_python>(
        "warn(message, category=None, stacklevel=1, source=None, *, skip_file_prefixes=?)",
        "Show, ignore or raise a warning, as the filters say."),
    function<&warn_explicit>("warn_explicit(message, category, filename, lineno, module=?, "
                             "registry=None, module_globals=None, source=None)",
                             "Issue a warning about a given place."),
    function<&note_changed_filters>("_filters_mutated()", "Forget which warnings were shown."),
};

Status populate(Thread&, Module& module) {
  module.add("filters", state().filters);
  module.add("_onceregistry", state().once_registry);
  module.add("_defaultaction", state().default_action);
  return {};
}

}  // namespace

const NativeModule warnings_module{"_warnings", "The core of the warnings module.", functions,
                                   &populate};

Status warn(Thread& thread, Type& category, std::string_view message, int stack_level) {
  return issue(thread, category, make_str(message), site_at_level(thread, stack_level), {});
}

Status warn_at(Thread& thread, Type& category, std::string_view message, Str& filename, int line) {
  return issue(thread, category, make_str(message), {filename, line}, {});
}

void warn_of_unclosed(Thread& thread, View source, std::string_view message) {
  if (issue(thread, ResourceWarning, make_str(message), site_at_level(thread, 1), source)
          .failed()) {
    report_unraisable(thread, source);
  }
}

Status add_warning_filter(Thread& thread, std::string_view action, Type& category) {
  return as<List>(state().filters).insert(thread, 0, make_filter(action, category));
}

}  // namespace pyassay::runtime
