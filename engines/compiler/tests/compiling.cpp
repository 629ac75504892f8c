// An interpreter that can compile but not run, for the compiler's tests.
#include "compiler/tests/compiling.hpp"

#include <algorithm>

#include "runtime/errors/exceptions.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/startup.hpp"
#include "testing.hpp"

namespace pyassay::compiler::testing {
namespace {

using namespace runtime;

class CompilingExecutor : public Executor {
 public:
  std::string_view name() const override { return "compiler"; }
  bool has_bytecode() const override { return true; }
  bool set_switch(Thread&, std::string_view, std::string_view) override { return false; }
  Result<Ref<Code>> compile(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                            const CompileOptions& options) override {
    return compiler::compile(thread, *unit, options, folding);
  }
  Result<std::unique_ptr<Body>> make_body(Thread& thread, Code&) override {
    return thread.raise(NotImplementedError, "these tests run no code");
  }

  FoldOptions folding;
};

}  // namespace

Thread& thread() {
  static Thread& started = start_interpreter({}, std::make_unique<CompilingExecutor>(), {});
  return started;
}

Ref<Code> compiled(std::string_view source, const FoldOptions& folding) {
  static_cast<CompilingExecutor*>(thread().executor)->folding = folding;
  auto code = compile_source(thread(), source, "<test>"_name);
  if (code.failed()) FAIL(shown(thread().take_exception()));
  return code.take();
}

std::string shown(View value) {
  auto text = repr(thread(), value);
  REQUIRE_FALSE(text.failed());
  return text.take()->utf8();
}

Ref<Code> first_definition(std::string_view source) {
  const Ref<Code> module = compiled(source);
  const Value* found = std::ranges::find_if(*module->constants, is<Code>);
  REQUIRE(found != module->constants->end());
  return as<Code>(*found);
}

}  // namespace pyassay::compiler::testing
