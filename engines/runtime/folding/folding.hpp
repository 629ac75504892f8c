// Replaces operations on constants by their results, in the syntax tree, as CPython 3.12 does.
#pragma once

#include <string>
#include <vector>

#include "runtime/execution/executor.hpp"
#include "syntax/ast.hpp"

namespace pyassay::runtime {

// What the folder did with one operation whose operands were all constants.
struct FoldNote {
  syntax::Span span;
  std::string expression;  // "3 ** 65", with its operands already folded
  bool folded = false;
  std::string reason;  // why not: "2 bits x 65 > 128", "it raises ZeroDivisionError"
};

struct FoldOptions {
  // If not, only what a program can observe is folded: `__debug__`, sets and bounds.
  bool enabled = true;
  std::vector<FoldNote>* notes = nullptr;  // if set, receives them, innermost operation first
};

// Returns the results. The tree borrows them, so they must outlive its use.
Result<std::vector<Value>> fold_constants(Thread& thread, syntax::Unit& unit, int optimize,
                                          const FoldOptions& options);

}  // namespace pyassay::runtime
