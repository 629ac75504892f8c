// Runs the compiler's stages: folding, then code generation and assembly scope by scope.
#include "compiler/compiler.hpp"

#include "compiler/codegen/codegen.hpp"
#include "syntax/unit.hpp"

namespace pyassay::compiler {

runtime::Result<runtime::Ref<runtime::Code>> compile(runtime::Thread& thread, syntax::Unit& unit,
                                                     const runtime::CompileOptions& options,
                                                     const runtime::FoldOptions& folding) {
  const auto folded = TRY(runtime::fold_constants(thread, unit, options.optimize, folding));
  ConstantTable constants(thread);
  Compilation compilation{unit.tree, unit.scopes, constants, *options.filename, options.optimize};
  const ConstantId code = compile_module(compilation);
  TRY(constants.check());
  return runtime::as<runtime::Code>(constants[code]);
}

}  // namespace pyassay::compiler
