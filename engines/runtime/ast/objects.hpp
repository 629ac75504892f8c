// Syntax trees as instances of the classes of Python's `ast` module, in both directions.
#pragma once

#include <memory>

#include "runtime/objects/module.hpp"
#include "syntax/unit.hpp"

namespace pyassay::runtime {

// isinstance(value, ast.AST), without making the classes.
bool is_ast_object(View value);

// What compile() returns under PyCF_ONLY_AST.
Result<Value> tree_to_objects(Thread& thread, const syntax::Tree& tree);

// A unit with these options whose tree is a copy of `root`, still to be validated and analysed.
// The unit keeps the tree's constants alive. `root` must suit the options' mode.
Result<std::shared_ptr<syntax::Unit>> objects_to_unit(Thread& thread, View root,
                                                      const syntax::Options& options);

// Adds AST and all its subclasses.
Status add_ast_classes(Thread& thread, Module& module);

}  // namespace pyassay::runtime
