// Runs the syntax layer and the executor over source text.
#include "runtime/system/compilation.hpp"

#include "runtime/core/headroom.hpp"
#include "runtime/errors/source_excerpt.hpp"
#include "runtime/errors/warnings.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime {
namespace {

Type& type_for(syntax::DiagnosticKind kind) {
  using Kind = syntax::DiagnosticKind;
  switch (kind) {
    case Kind::IndentationError: return IndentationError;
    case Kind::TabError: return TabError;
    case Kind::SyntaxWarning: return SyntaxWarning;
    case Kind::DeprecationWarning: return DeprecationWarning;
    case Kind::RecursionError: return RecursionError;
    case Kind::MemoryError: return MemoryError;
    case Kind::ValueError: return ValueError;
    case Kind::TypeError: return TypeError;
    default: return SyntaxError;
  }
}

Failure raise_diagnostic(Thread& thread, Type& type, const syntax::Diagnostic& problem,
                         Str& filename) {
  if ((problem.line == 0 && problem.offset == 0) || !type.is_subtype_of(SyntaxError))
    return thread.raise(type, "{}", problem.message);
  const std::optional<std::string> text =
      problem.text ? problem.text : read_source_line(thread, filename, problem.line);
  const auto end = [&](int number) { return problem.end_line < 0 ? None : View::small(number); };
  const Ref<Tuple> place =
      make_tuple({filename, View::small(problem.line), View::small(problem.offset),
                  text ? Value(make_str(*text)) : Value(None), end(problem.end_line),
                  end(problem.end_offset)});
  return thread.raise(
      as_ref<BaseException>(TRY(call(thread, type, make_str(problem.message), place))));
}

std::optional<std::string> decode_source(std::string_view bytes, std::string_view encoding,
                                         std::string& problem) {
  Thread& thread = current_thread();
  Result<Ref<Str>> text = decode(thread, bytes, encoding);
  if (!text.failed()) return text.take()->utf8();
  Result<Ref<Str>> message = to_str(thread, thread.take_exception());
  thread.take_exception();
  problem = message.failed() ? "the source cannot be decoded" : message.take()->utf8();
  return {};
}

}  // namespace

syntax::Options syntax_options(syntax::Mode mode, bool is_decoded) {
  syntax::Options options;
  options.mode = mode;
  options.is_decoded = is_decoded;
  options.optimize = configuration().optimize;
  options.max_integer_digits = interpreter.int_digit_limit;
  options.decoder = &decode_source;
  return options;
}

Status report_diagnostics(Thread& thread, const syntax::Diagnostics& diagnostics, Str& filename) {
  for (const syntax::Diagnostic& warning : diagnostics.warnings) {
    Type& category = type_for(warning.kind);
    if (!warn_at(thread, category, warning.message, filename, warning.line).failed()) continue;
    if (!thread.catch_exception(category)) return Failure{};
    return raise_diagnostic(thread, SyntaxError, warning, filename);
  }
  if (!diagnostics.error) return {};
  return raise_diagnostic(thread, type_for(diagnostics.error->kind), *diagnostics.error, filename);
}

Result<std::shared_ptr<syntax::Unit>> parse_source(Thread& thread, std::string_view source,
                                                   Str& filename, const syntax::Options& options) {
  if (thread.native_stack_is_low()) return thread.raise_recursion_error(" during compilation");
  // Tokens, nodes and instructions together take about this much for each byte of dense source.
  constexpr size_t expansion = 64;
  if (!has_room_for(source.size() * expansion)) return thread.raise_no_memory();
  auto unit = std::make_shared<syntax::Unit>();
  unit->options = options;
  syntax::Diagnostics diagnostics;
  static_cast<void>(syntax::parse(source, unit->options, unit->tree, diagnostics));
  TRY(report_diagnostics(thread, diagnostics, filename));
  return unit;
}

Result<std::shared_ptr<syntax::Unit>> parse_object(Thread& thread, View source, Str& filename,
                                                   syntax::Options options) {
  options.is_decoded = is<Str>(source);
  std::string text;
  if (options.is_decoded) {
    text = TRY(encode_utf8(thread, as<Str>(source)));
  } else {
    Buffer bytes;
    TRY(bytes.acquire(thread, source));
    text = bytes.view();
  }
  if (text.find('\0') != std::string::npos) {
    return thread.raise(SyntaxError, "source code string cannot contain null bytes");
  }
  return parse_source(thread, text, filename, options);
}

Status analyze_unit(Thread& thread, syntax::Unit& unit, Str& filename) {
  syntax::Diagnostics diagnostics;
  static_cast<void>(syntax::analyze(unit.tree, unit.options, unit.scopes, diagnostics));
  return report_diagnostics(thread, diagnostics, filename);
}

Result<Ref<Code>> compile_unit(Thread& thread, std::shared_ptr<syntax::Unit> unit, Str& filename) {
  TRY(analyze_unit(thread, *unit, filename));
  const CompileOptions options{
      filename, unit->options.optimize,
      static_cast<int>(unit->options.future_flags) |
          (unit->options.allow_top_level_await ? compile_flag::top_level_await : 0)};
  return thread.executor->compile(thread, std::move(unit), options);
}

Result<Ref<Code>> compile_source(Thread& thread, std::string_view source, Str& filename,
                                 syntax::Mode mode, bool is_decoded) {
  return compile_unit(thread,
                      TRY(parse_source(thread, source, filename, syntax_options(mode, is_decoded))),
                      filename);
}

void provide_builtins(Thread& thread, Dict& globals) {
  if (globals.find("__builtins__"_name)) return;
  globals.set("__builtins__"_name,
              thread.frame != nullptr ? innermost_frame(thread)->builtins() : builtins_dict());
}

Result<Value> execute(Thread& thread, Code& code, Dict& globals) {
  provide_builtins(thread, globals);
  return run_code(thread, code, globals, globals);
}

}  // namespace pyassay::runtime
