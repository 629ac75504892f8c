// _ast: the classes of syntax trees. https://docs.python.org/3.12/library/ast.html
#include "modules/module.hpp"
#include "runtime/ast/objects.hpp"

namespace pyassay::modules {
namespace {

Status populate(Thread& thread, Module& module) {
  module.add("PyCF_ONLY_AST", make_int(0x400));
  module.add("PyCF_TYPE_COMMENTS", make_int(0x1000));
  module.add("PyCF_ALLOW_TOP_LEVEL_AWAIT", make_int(0x2000));
  return add_ast_classes(thread, module);
}

}  // namespace

extern const NativeModule ast_module{"_ast", "The classes of syntax trees.", {}, &populate};

}  // namespace pyassay::modules
