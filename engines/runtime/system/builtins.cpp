// Assembles the builtins module.
#include "runtime/system/builtins.hpp"

#include "runtime/builtins/functions.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> enter_debugger(Thread& thread, const Arguments& arguments) {
  const Value hook = sys_dict().find("breakpointhook"_name);
  if (!hook) return thread.raise(RuntimeError, "lost sys.breakpointhook");
  return vectorcall(thread, hook, arguments);
}

Result<Value> define_class(Thread& thread, const Arguments& arguments) {
  if (arguments.count < 2) return thread.raise(TypeError, "__build_class__: not enough arguments");
  return build_class(thread, arguments[0], arguments[1], arguments.without_first().without_first());
}

const Member functions[] = {
    function<&define_class>("__build_class__(*args, **kwargs)", "What the class statement calls."),
    function<&enter_debugger>("breakpoint(*args, **kws)", "Call sys.breakpointhook()."),
};

}  // namespace

Status populate_builtins(Thread& thread, Module& builtins) {
  builtins.add(functions);
  builtins.add(importing::import_functions);
  builtins.add(evaluation_functions);
  builtins.add(stream_functions);
  add_functions_and_containers(builtins);
  builtins.add("None", None);
  builtins.add("Ellipsis", Ellipsis);
  builtins.add("NotImplemented", NotImplemented);
  builtins.add("False", False);
  builtins.add("True", True);
  builtins.add("__debug__", boolean(configuration().optimize == 0));
  for (Type* type :
       {&bool_type, &memoryview_type, &ByteArray::type, &Bytes::type, &ClassMethod::type,
        &Complex::type, &float_type, &Property::type, &int_type, &object_type, &StaticMethod::type,
        &Str::type, &super_type, &Type::type, &BaseException::type}) {
    builtins.add(*type);
  }
#define EXCEPTION(name, base) builtins.add(name);
#include "runtime/errors/exception_types.inc"
  builtins.add(exception_group_type());
  builtins.add("EnvironmentError", OSError);
  builtins.add("IOError", OSError);
  builtins.add("open", TRY(import_attribute(thread, "_io", "open"_name)));
  if (configuration().use_site) add_site_objects(builtins);
  return {};
}

}  // namespace pyassay::runtime
