// _typing: the types that `typing` shares with the syntax for type parameters.
#include "modules/module.hpp"
#include "runtime/objects/type_hints.hpp"

namespace pyassay::modules {
namespace {

View identity(Thread&, View value) { return value; }

const Member functions[] = {function<&identity>("_idfunc(x, /)", "Return the argument.")};

Status populate(Thread& thread, Module& module) {
  for (Type* type : {&type_variable_type, &type_variable_tuple_type, &parameter_specification_type,
                     &parameter_arguments_type, &parameter_keywords_type, &type_alias_type}) {
    module.add(*type);
  }
  module.add("Generic", TRY(generic_class(thread)));
  return {};
}

}  // namespace

extern const NativeModule typing_module{"_typing", "The built-in parts of the typing module.",
                                        functions, &populate};

}  // namespace pyassay::modules
