// Compiles a checked syntax tree to the code object that CPython 3.12 makes of it.
#pragma once

#include <string>
#include <vector>

#include "runtime/execution/executor.hpp"
#include "syntax/ast.hpp"

namespace pyassay::compiler {

// What the folder did with one operation whose operands were all constants.
struct FoldNote {
  syntax::Span span;
  std::string expression;  // "3 ** 65", with its operands already folded
  bool folded = false;
  std::string reason;  // why not: "2 bits x 65 > 128", "it raises ZeroDivisionError"
};

struct FoldOptions {
  bool enabled = true;
  std::vector<FoldNote>* notes = nullptr;  // if set, receives them, innermost operation first
};

// Folding rewrites the unit's tree, which is of no use afterwards. The mode is that of its root.
runtime::Result<runtime::Ref<runtime::Code>> compile(runtime::Thread& thread, syntax::Unit& unit,
                                                     const runtime::CompileOptions& options,
                                                     const FoldOptions& folding = {});

}  // namespace pyassay::compiler
