// The ways in which a program becomes __main__.
#include "shell/programs.hpp"

#include <unistd.h>

#include "runtime/marshal/marshal.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::shell {
using namespace runtime;
namespace {

Status run_in_main(Thread& thread, Ref<Code> code) {
  const Ref<Module> main = main_module();
  TRY(execute(thread, *code, *main->dict));
  return {};
}

Result<Ref<Code>> read_compiled(Thread& thread, std::string_view content) {
  constexpr size_t header_size = 16;
  if (!content.starts_with(importing::magic_number) || content.size() < header_size) {
    return thread.raise(RuntimeError, "Bad magic number in .pyc file");
  }
  const Value code = TRY(unmarshal(thread, content.substr(header_size)));
  if (!is<Code>(code)) return thread.raise(RuntimeError, "Bad code object in .pyc file");
  return as<Code>(code);
}

Result<Ref<Code>> compile_script(Thread& thread, std::string_view source,
                                 const std::string& filename) {
  syntax::Options options = syntax_options(syntax::Mode::Exec, false);
  options.script_name = filename;
  const Ref<Str> name = make_str(filename);
  return compile_unit(thread, TRY(parse_source(thread, source, *name, options)), *name);
}

Failure exit_with(Thread& thread, std::string_view problem) {
  return thread.raise(SystemExit, "{}: {}", program_path(), problem);
}

// What runpy does, for when there is no library to provide it.
Status run_module_natively(Thread& thread, const std::string& name, bool sets_arguments) {
  Value path = None;
  if (const size_t dot = name.rfind('.'); dot != std::string::npos) {
    path = TRY(import_attribute(thread, name.substr(0, dot), "__path__"_name));
  }
  const Value specification = TRY(importing::find_specification(thread, intern(name), path));
  if (!specification) {
    const std::string reason = TRY(importing::explain_absence(thread, intern(name), path));
    return exit_with(
        thread, fmt::format("No module named {}{}{}", name, reason.empty() ? "" : ": ", reason));
  }
  if (!TRY(get_attribute(thread, specification, "submodule_search_locations"_name)).is_none()) {
    if (name.ends_with("__main__"))
      return exit_with(thread, "Cannot use package as __main__ module");
    return run_module_natively(thread, name + ".__main__", sets_arguments);
  }
  if (TRY(get_attribute(thread, specification, "has_location"_name)) != True) {
    return exit_with(thread, "No code object available for " + name);
  }
  const Ref<Str> origin =
      TRY(to_str(thread, TRY(get_attribute(thread, specification, "origin"_name))));
  if (sets_arguments)
    TRY(set_item(thread, TRY(import_attribute(thread, "sys", "argv"_name)), View::small(0),
                 origin));
  main_module()->add("__loader__", None);
  TRY(importing::describe_module(thread, main_module(), specification));
  return run_in_main(thread, TRY(importing::code_of_source_file(thread, *origin, *origin)));
}

Status run_module_as_main(Thread& thread, const std::string& name, bool sets_arguments) {
  if (library_folder().empty()) return run_module_natively(thread, name, sets_arguments);
  const Value run = TRY(import_attribute(thread, "runpy", "_run_module_as_main"_name));
  TRY(call(thread, run, make_str(name), boolean(sets_arguments)));
  return {};
}

}  // namespace

Status run_command(Thread& thread, const std::string& command) {
  if (encode_utf8(thread, *from_system_text(command)).failed()) {
    write_descriptor(STDERR_FILENO, "Unable to decode the command from the command line:\n");
    return Failure{};
  }
  auto unit = TRY(parse_object(thread, make_str(command + '\n'), "<string>"_name,
                               syntax_options(syntax::Mode::Exec, true)));
  return run_in_main(thread, TRY(compile_unit(thread, std::move(unit), "<string>"_name)));
}

Status run_script(Thread& thread, std::string_view content, const std::string& filename) {
  const Ref<Module> main = main_module();
  const Ref<Str> path = make_str(filename);
  main->add("__file__", path);
  main->add("__cached__", None);
  if (filename.ends_with(".pyc") || content.starts_with(importing::magic_number)) {
    if (!library_folder().empty()) {
      const Value loader =
          TRY(import_attribute(thread, "_frozen_importlib_external", "SourcelessFileLoader"_name));
      main->add("__loader__", TRY(call(thread, loader, "__main__"_name, path)));
    }
    return run_in_main(thread, TRY(read_compiled(thread, content)));
  }
  if (filename != "<stdin>") {
    const Value loader = importing::make_source_loader("__main__"_name, *path);
    main->add("__loader__",
              importing::active_importlib() ? TRY(importing::to_real(thread, loader)) : loader);
  }
  return run_in_main(thread, TRY(compile_script(thread, content, filename)));
}

Status run_module(Thread& thread, const std::string& name) {
  return run_module_as_main(thread, name, true);
}

Status run_container(Thread& thread, const std::string& path) {
  List& folders = as<List>(sys_dict().find("path"_name));
  if (configuration().first_path) folders.remove_at(0);
  TRY(folders.insert(thread, 0, make_str(path)));
  return run_module_as_main(thread, "__main__", false);
}

}  // namespace pyassay::shell
