// Engine::disassemble over the runtime.
#include "embedded/listing.hpp"

#include <algorithm>

#include "compiler/disassembler.hpp"
#include "embedded/running.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/system/compilation.hpp"
#include "syntax/dump.hpp"

namespace pyassay::embedded {
namespace {

using namespace runtime;
using syntax::Mode;

Result<Ref<Code>> compile_for_listing(Thread& thread, std::string_view source, Str& filename) {
  Result<Ref<Code>> compiled = compile_source(thread, source, filename, Mode::Eval, true);
  if (compiled.failed() && thread.catch_exception(SyntaxError)) {
    compiled = compile_source(thread, source, filename, Mode::Exec, true);
  }
  return compiled;
}

Result<std::string> text_of_view(Thread& thread, const api::ListingRequest& request,
                                 RegisterLister list_registers) {
  const Ref<Str> filename = make_str(request.filename);
  if (request.view == api::View::Bytecode) return list_bytecode(thread, request.source, *filename);
  if (request.view == api::View::Registers)
    return list_registers(thread, *TRY(compile_for_listing(thread, request.source, *filename)));
  syntax::Options options = syntax_options(Mode::Exec, false);
  if (request.view == api::View::Ast) {
    options.type_comments = true;
    const std::shared_ptr<syntax::Unit> unit =
        TRY(parse_source(thread, request.source, *filename, options));
    return syntax::dump_tree(*unit->tree.root);
  }
  syntax::Diagnostics diagnostics;
  const std::optional<std::string> tokens =
      syntax::dump_tokens(request.source, options, diagnostics);
  TRY(report_diagnostics(thread, diagnostics, *filename));
  return tokens.value_or("");
}

}  // namespace

api::Listing list_source(Thread& thread, const api::ListingRequest& request,
                         RegisterLister list_registers) {
  if (request.view == api::View::Bytecode && !thread.executor->has_bytecode())
    return {false, {}, {}};
  if (request.view == api::View::Registers && list_registers == nullptr) return {false, {}, {}};
  Result<std::string> text = text_of_view(thread, request, list_registers);
  if (text.failed()) return {true, {}, take_exception(thread)};
  return {true, text.take(), {}};
}

Result<std::string> list_bytecode(Thread& thread, std::string_view source, Str& filename) {
  const Ref<Code> code = TRY(compile_for_listing(thread, source, filename));
  return compiler::disassemble(thread, *code);
}

Result<bool> is_one_constant(Thread& thread, Code& code) {
  std::vector<std::string_view> names = TRY(compiler::instruction_names(thread, code));
  std::erase_if(names, [](std::string_view name) {
    return name == "RESUME" || name == "NOP" || name == "RETURN_VALUE";
  });
  return names.size() == 1 && names[0].ends_with("_CONST");
}

}  // namespace pyassay::embedded
