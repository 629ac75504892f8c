// Builds the interpreter: sys, builtins, the standard streams and __main__.
#include "runtime/system/startup.hpp"

#include <unistd.h>

#include <algorithm>

#include "runtime/errors/display.hpp"
#include "runtime/errors/warnings.hpp"
#include "runtime/io/io.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/system/builtins.hpp"
#include "runtime/system/environment.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/system/settings.hpp"
#include "runtime/system/signals.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

const NativeModule builtins_definition{"builtins", "The names that every module can use."};
const NativeModule sys_definition{"sys", "The interpreter's settings and state."};
constexpr const NativeModule* core_modules[] = {
    &builtins_definition, &sys_definition,        &io_module,
    &warnings_module,     &importing::imp_module, &atexit_module};

[[noreturn]] void refuse_to_start(std::string_view problem) {
  write_descriptor(STDERR_FILENO, fmt::format("Fatal Python error: {}\n", problem));
  _exit(1);
}

Module* make_lasting_module(const NativeModule& definition) {
  Str& name = intern(definition.name);
  Module* const module = make_module(name).leak();
  module->add("__doc__", make_str(definition.doc));
  interpreter.modules->set(name, *module);
  return module;
}

// Other options are for programs to read in sys._xoptions.
void apply_switches(Thread& thread) {
  for (const std::string& option : configuration().extra_options) {
    const std::string name = option.substr(0, option.find('='));
    const std::string value = option.substr(std::min(option.size(), name.size() + 1));
    constexpr std::string_view switches[] = {"fold",   "specialize", "calls",  "inline",
                                             "unbox",  "escape",     "hoist",  "threshold",
                                             "stress", "log",        "verify", "perf"};
    const bool is_known = std::ranges::count(switches, name) != 0;
    if (!thread.executor->set_switch(thread, name, value) && is_known) {
      refuse_to_start(
          fmt::format("the {} engine has no switch {}", thread.executor->name(), option));
    }
  }
}

Result<std::string> canonical_encoding(Thread& thread, const std::string& encoding) {
  if (const std::string_view native = native_codec_name(encoding); !native.empty())
    return std::string(native);
  const Value name = TRY(get_attribute(thread, TRY(lookup_codec(thread, encoding)), "name"_name));
  return TRY(to_str(thread, name))->utf8();
}

Status open_standard_streams(Thread& thread) {
  const StreamCodec codec = standard_stream_codec();
  const std::string encoding = TRY(canonical_encoding(thread, codec.encoding));
  int descriptor = STDIN_FILENO;
  for (const char* name : {"stdin", "stdout", "stderr"}) {
    const Value stream =
        TRY(open_standard_stream(thread, descriptor, encoding,
                                 descriptor == STDERR_FILENO ? "backslashreplace" : codec.errors,
                                 !configuration().unbuffered));
    interpreter.sys->add(name, stream);
    interpreter.sys->add(fmt::format("__{}__", name), stream);
    ++descriptor;
  }
  return {};
}

// Without the library, an option can give only an action and a built-in category.
Status apply_warning_option(Thread& thread, const std::string& option) {
  const size_t colons = option.find("::");
  const View category = colons == std::string::npos
                            ? View(Warning)
                            : builtins_dict().find(*make_str(option.substr(colons + 2)));
  for (const std::string_view action : {"default", "always", "ignore", "module", "once", "error"}) {
    if (is<Type>(category) && action.starts_with(option.substr(0, colons))) {
      return add_warning_filter(thread, action, as<Type>(category));
    }
  }
  write_error(thread, fmt::format("-W {} is ignored: it needs the warnings module, and {}\n",
                                  option, missing_library_advice()));
  return {};
}

Status apply_warning_options(Thread& thread) {
  for (const std::string& option : configuration().warning_options) {
    if (library_folder().empty()) {
      TRY(apply_warning_option(thread, option));
    } else {
      TRY(import_module(thread, "warnings"));
    }
  }
  return {};
}

Status build_modules(Thread& thread) {
  interpreter.modules = make_dict().leak();
  interpreter.sys = make_lasting_module(sys_definition);
  interpreter.builtins = make_lasting_module(builtins_definition);
  TRY(populate_sys(thread, *interpreter.sys));
  for (Module* module : {interpreter.sys, interpreter.builtins}) {
    Str& name = as<Str>(module->dict->find("__name__"_name));
    TRY(importing::describe_module(thread, *module, importing::make_native_specification(name)));
  }
  TRY(populate_builtins(thread, *interpreter.builtins));
  main_module();
  TRY(open_standard_streams(thread));
  initialize_signals(thread);
  if (configuration().development_mode || option_or_setting("faulthandler", "PYTHONFAULTHANDLER")) {
    TRY(call_method(thread, TRY(import_module(thread, "faulthandler")), "enable"_name,
                    View::small(STDERR_FILENO)));
  }
  TRY(apply_warning_options(thread));
  TRY(add_installed_packages(thread));
  // This comes last, so that a program's files cannot stand in for what start-up imports.
  List* const path = try_as<List>(sys_dict().find("path"_name));
  if (path == nullptr || !configuration().first_path) return {};
  return path->insert(thread, 0, make_str(*configuration().first_path));
}

}  // namespace

Dict& builtins_dict() { return *interpreter.builtins->dict; }
Dict& sys_dict() { return *interpreter.sys->dict; }
Dict& loaded_modules() { return *interpreter.modules; }

Ref<Module> main_module() {
  if (Module* existing = try_as<Module>(loaded_modules().find("__main__"_name))) return existing;
  Ref<Module> module = make_module("__main__"_name);
  module->add("__loader__", builtins_dict().find("__loader__"_name).or_none());
  module->add("__annotations__", make_dict());
  module->add("__builtins__", *interpreter.builtins);
  loaded_modules().set("__main__"_name, module);
  return module;
}

Thread& start_interpreter(Configuration settings, std::unique_ptr<Executor> executor,
                          std::span<const NativeModule* const> native_modules) {
  configuration() = std::move(settings);
  if (const std::optional<std::string> problem = complete_configuration())
    refuse_to_start(*problem);
  Thread& thread = current_thread();
  initialize_memory();
  initialize_native_types();
  initialize_main_thread(thread);
  initialize_strings();
  thread.executor = executor.release();
  apply_switches(thread);
  importing::register_native_modules(core_modules);
  importing::register_native_modules(native_modules);
  if (build_modules(thread).failed())
    refuse_to_start(format_exception(thread, thread.take_exception()));
  return thread;
}

}  // namespace pyassay::runtime
