// Starts the tests' interpreter, and runs source in it.
#include "vm/tests/running.hpp"

#include "modules/modules.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/startup.hpp"
#include "testing.hpp"
#include "vm/executor.hpp"

namespace pyassay::vm::testing {

using namespace runtime;

Thread& thread() {
  static Thread& started = start_interpreter({}, make_executor(), modules::native_modules());
  return started;
}

Value result_of(std::string_view source) {
  auto code = compile_source(thread(), source, "<test>"_name);
  if (code.failed()) FAIL(shown(Failure{}));
  const Ref<Dict> globals = make_dict();
  Result<Value> outcome = execute(thread(), *code.take(), *globals);
  if (outcome.failed()) FAIL(shown(outcome));
  outcome.take();
  return globals->find("result"_name);
}

std::string shown(Result<Value> outcome) {
  const Value value = outcome.failed() ? Value(thread().take_exception()) : outcome.take();
  auto text = repr(thread(), value);
  REQUIRE_FALSE(text.failed());
  return text.take()->utf8();
}

}  // namespace pyassay::vm::testing
