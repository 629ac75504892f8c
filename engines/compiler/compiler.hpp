// Compiles a checked syntax tree to the code object that CPython 3.12 makes of it.
#pragma once

#include "runtime/execution/executor.hpp"
#include "runtime/folding/folding.hpp"

namespace pyassay::compiler {

// Folding rewrites the unit's tree, which is of no use afterwards. The mode is that of its root.
runtime::Result<runtime::Ref<runtime::Code>> compile(runtime::Thread& thread, syntax::Unit& unit,
                                                     const runtime::CompileOptions& options,
                                                     const runtime::FoldOptions& folding = {});

}  // namespace pyassay::compiler
