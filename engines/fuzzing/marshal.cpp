// Fuzzes the marshal reader, and the lowering of any code object that it gives.
#include "runtime/marshal/marshal.hpp"

#include "modules/modules.hpp"
#include "runtime/native.hpp"
#include "runtime/system/startup.hpp"
#include "vm/executor.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace pyassay;
  using namespace runtime;
  static Thread& thread = start_interpreter({}, vm::make_executor(), modules::native_modules());
  const auto read = [&]() -> Status {
    const Value value = TRY(unmarshal(thread, {data, size}));
    TRY(marshal(thread, value));
    if (Code* const code = try_as<Code>(value)) {
      code->locations();
      TRY(thread.executor->make_body(thread, *code));
    }
    return thread.poll();
  };
  if (read().failed()) thread.take_exception();
  return 0;
}
