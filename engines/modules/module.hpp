// What the file of a native module includes. It leaves out the table, which changes more often.
#pragma once

#include "runtime/native.hpp"

namespace pyassay::modules {

using namespace runtime;

// Names an exception class of a module. The interpreter keeps the class, which is null until the
// module is first imported.
template <Literal qualified_name>
struct ExceptionClass {
  Ref<Type>& kept() const {
    return interpreter.state.once([] { return Ref<Type>(); });
  }
  Type& operator*() const { return *kept(); }
  Status add_to(Thread& thread, Module& module, Type& base) const {
    if (!kept()) kept() = TRY(make_exception_class(thread, qualified_name.characters, base));
    module.add(*kept());
    return {};
  }
};

}  // namespace pyassay::modules
