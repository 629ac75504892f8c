// marshal: Python's internal serialisation. https://docs.python.org/3.12/library/marshal.html
#include "runtime/marshal/marshal.hpp"

#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules {
namespace {

Result<Value> dump(Thread& thread, View value, View file, int version) {
  const Ref<Bytes> bytes = TRY(marshal(thread, value, version));
  return call_method(thread, file, "write"_name, bytes);
}

Result<Value> loads(Thread& thread, Buffer& bytes) { return unmarshal(thread, bytes.view()); }

const Member functions[] = {
    function<&dump>("dump(value, file, version=4, /)", "Write the value to a binary file."),
    function<&marshal>("dumps(value, version=4, /)", "The value as bytes."),
    function<&unmarshal_from_file>("load(file, /)", "Read one value from a binary file."),
    function<&loads>("loads(bytes, /)", "The first value in the bytes."),
};

Status populate(Thread&, Module& module) {
  module.add("version", make_int(marshal_version));
  return {};
}

}  // namespace

extern const NativeModule marshal_module{"marshal", "Python's internal serialisation.", functions,
                                         &populate};

}  // namespace pyassay::modules
