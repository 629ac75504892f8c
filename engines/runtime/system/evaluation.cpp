// The built-in functions that compile and run code, and those that show the caller's namespaces.
#include <algorithm>

#include "runtime/ast/objects.hpp"
#include "runtime/execution/frame_object.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/builtins.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::runtime {
namespace {

int inherited_futures(Thread& thread) {
  return thread.frame != nullptr ? innermost_frame(thread)->code->flags & compile_flag::futures : 0;
}

Result<syntax::Mode> parse_mode(Thread& thread, const std::string& name, bool only_ast) {
  if (name == "exec") return syntax::Mode::Exec;
  if (name == "eval") return syntax::Mode::Eval;
  if (name == "single") return syntax::Mode::Single;
  if (name != "func_type") {
    return thread.raise(ValueError, "compile() mode must be 'exec', 'eval'{}",
                        only_ast ? ", 'single' or 'func_type'" : " or 'single'");
  }
  if (only_ast) return syntax::Mode::FunctionType;
  return thread.raise(ValueError, "compile() mode 'func_type' requires flag PyCF_ONLY_AST");
}

Result<Value> compile(Thread& thread, View source, View path, const std::string& mode, int flags,
                      bool dont_inherit, int optimize, int feature_version) {
  using namespace compile_flag;
  const Value named = TRY(to_path_object(thread, path));
  const Ref<Str> filename = is<Str>(named) ? as<Str>(named) : make_str(as<Bytes>(named).view());
  if (filename->utf8().find('\0') != std::string::npos)
    return thread.raise(ValueError, "embedded null character");
  if ((flags & ~(futures | nested | dont_imply_dedent | only_ast | type_comments | top_level_await |
                 incomplete_input)) != 0) {
    return thread.raise(ValueError, "compile(): unrecognised flags");
  }
  if (optimize < -1 || optimize > 2)
    return thread.raise(ValueError, "compile(): invalid optimize value");
  const bool wants_tree = (flags & only_ast) != 0;
  syntax::Options options = syntax_options(TRY(parse_mode(thread, mode, wants_tree)), false);
  options.future_flags = (flags & futures) | (dont_inherit ? 0 : inherited_futures(thread));
  options.type_comments = (flags & type_comments) != 0;
  options.dont_imply_dedent = (flags & dont_imply_dedent) != 0;
  options.allow_incomplete_input = (flags & incomplete_input) != 0;
  options.allow_top_level_await = (flags & top_level_await) != 0;
  if (optimize >= 0) options.optimize = optimize;
  if (feature_version >= 0 && wants_tree) options.feature_version = feature_version;

  if (is_ast_object(source)) {
    if (wants_tree) return source;
    auto unit = TRY(objects_to_unit(thread, source, options));
    syntax::Diagnostics diagnostics;
    if (!syntax::validate(unit->tree, diagnostics))
      TRY(report_diagnostics(thread, diagnostics, *filename));
    return compile_unit(thread, std::move(unit), *filename);
  }
  if (!is<Str>(source) && !has_buffer(source)) {
    return thread.raise(TypeError, "compile() arg 1 must be a string, bytes or AST object");
  }
  auto unit = TRY(parse_object(thread, source, *filename, options));
  if (wants_tree) return tree_to_objects(thread, unit->tree);
  return compile_unit(thread, std::move(unit), *filename);
}

Result<Frame*> caller(Thread& thread) {
  if (thread.frame == nullptr) return thread.raise(SystemError, "frame does not exist");
  return innermost_frame(thread);
}

Result<Value> globals(Thread& thread) { return *TRY(caller(thread))->globals; }
Result<Value> locals(Thread& thread) { return frame_locals(thread, *TRY(caller(thread))); }

Result<Value> vars(Thread& thread, View object) {
  if (!object) return locals(thread);
  if (Value dict = TRY(get_optional_attribute(thread, object, "__dict__"_name))) return dict;
  return thread.raise(TypeError, "vars() argument must have __dict__ attribute");
}

bool is_mapping(View value) { return type_of(value).slot<Slot::GetItem>() != nullptr; }

Result<Ref<Code>> to_code(Thread& thread, View source, syntax::Mode mode) {
  if (is<Code>(source)) return as<Code>(source);
  const bool is_expression = mode == syntax::Mode::Eval;
  if (!is<Str>(source) && !has_buffer(source)) {
    return thread.raise(TypeError, "{}() arg 1 must be a string, bytes or code object",
                        is_expression ? "eval" : "exec");
  }
  Value text = source;
  if (is_expression) {
    text = is<Str>(source) ? TRY(call_method(thread, Str::type, "lstrip"_name, source, " \t"_name))
                           : TRY(call_method(thread, TRY(call(thread, Bytes::type, source)),
                                             "lstrip"_name, make_bytes(" \t")));
  }
  syntax::Options options = syntax_options(mode, false);
  options.future_flags = inherited_futures(thread);
  return compile_unit(thread, TRY(parse_object(thread, text, "<string>"_name, options)),
                      "<string>"_name);
}

Status check_closure(Thread& thread, const Code& code, View closure, bool is_expression) {
  if (code.free_count == 0) {
    return closure.is_none()
               ? Status{}
               : thread.raise(TypeError, "cannot use a closure with this code object");
  }
  if (is_expression)
    return thread.raise(TypeError, "code object passed to eval() may not contain free variables");
  const Tuple* const cells = try_as_exactly<Tuple>(closure);
  if (cells != nullptr && cells->size() == code.free_count &&
      std::all_of(cells->begin(), cells->end(), is<Cell>)) {
    return {};
  }
  return thread.raise(TypeError, "code object requires a closure of exactly length {}",
                      code.free_count);
}

Result<Value> run(Thread& thread, View source, View given_globals, View given_locals, View closure,
                  syntax::Mode mode) {
  const Value global_names = given_globals.is_none() ? TRY(globals(thread)) : Value(given_globals);
  const Value local_names = !given_locals.is_none()   ? Value(given_locals)
                            : given_globals.is_none() ? TRY(locals(thread))
                                                      : global_names;
  provide_builtins(thread, as<Dict>(global_names));
  if (!closure.is_none() && !is<Code>(source)) {
    return thread.raise(TypeError, "closure can only be used when source is a code object");
  }
  const Ref<Code> code = TRY(to_code(thread, source, mode));
  TRY(check_closure(thread, *code, closure, mode == syntax::Mode::Eval));
  const Ref<Function> function = make_function(thread, *code, as<Dict>(global_names));
  function->closure = try_as<Tuple>(closure);
  return run_with_locals(thread, *function, local_names);
}

Result<Value> evaluate(Thread& thread, View source, View globals, View locals) {
  if (!locals.is_none() && !is_mapping(locals))
    return thread.raise(TypeError, "locals must be a mapping");
  if (!globals.is_none() && !is<Dict>(globals)) {
    return thread.raise(TypeError, "{}",
                        is_mapping(globals)
                            ? "globals must be a real dict; try eval(expr, {}, mapping)"
                            : "globals must be a dict");
  }
  return run(thread, source, globals, locals, None, syntax::Mode::Eval);
}

Status execute_source(Thread& thread, View source, View globals, View locals, View closure) {
  if (!globals.is_none() && !is<Dict>(globals)) {
    return thread.raise(TypeError, "exec() globals must be a dict, not {}", type_name(globals));
  }
  if (!locals.is_none() && !is_mapping(locals)) {
    return thread.raise(TypeError, "locals must be a mapping or None, not {}", type_name(locals));
  }
  TRY(run(thread, source, globals, locals, closure, syntax::Mode::Exec));
  return {};
}

constexpr Member functions[] = {
    function<&compile>(
        "compile(source, filename, mode, flags=0, dont_inherit=False, optimize=-1, *, "
        "_feature_version=-1)",
        "Compile source or a syntax tree to code, or source to a syntax tree."),
    function<&evaluate>("eval(source, globals=None, locals=None, /)",
                        "The value of an expression."),
    function<&execute_source>("exec(source, globals=None, locals=None, /, *, closure=None)",
                              "Run statements, given as text or as a code object."),
    function<&globals>("globals()", "The dict of the current module's variables."),
    function<&locals>("locals()", "A dict of the current scope's variables."),
    function<&vars>("vars(object=?, /)", "An object's __dict__, or else locals()."),
};

}  // namespace

constinit const Members evaluation_functions = functions;

}  // namespace pyassay::runtime
