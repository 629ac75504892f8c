// The interpreter as a whole, as native code needs it. There is one per process.
#pragma once

#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

// The namespaces of builtins and sys, and sys.modules.
Dict& builtins_dict();
Dict& sys_dict();
Dict& loaded_modules();

// importlib.import_module(name), and an attribute of that module.
Result<Value> import_module(Thread& thread, std::string_view name);
Result<Value> import_attribute(Thread& thread, std::string_view module, Str& name);

}  // namespace pyassay::runtime
