// Connects the runtime to the survey, which makes code objects, and the builder, which makes nodes.
#include "tree/executor.hpp"

#include "runtime/errors/exceptions.hpp"
#include "tree/blueprint.hpp"
#include "tree/body.hpp"

namespace pyassay::tree {
namespace {

class TreeWalker final : public Executor {
 public:
  std::string_view name() const override { return "tree"; }
  bool has_bytecode() const override { return false; }
  bool set_switch(Thread&, std::string_view, std::string_view) override { return false; }

  Result<Ref<Code>> compile(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                            const CompileOptions& options) override {
    return survey(thread, std::move(unit), options);
  }

  Result<std::unique_ptr<Body>> make_body(Thread& thread, Code& code) override {
    if (!code.origin)
      return thread.raise(NotImplementedError, "the tree engine cannot run bytecode");
    const auto& blueprint =
        static_cast<const Blueprint&>(*static_cast<const CodeOrigin*>(code.origin.get()));
    if (code.variable_count != static_cast<int>(blueprint.variables.size()) ||
        code.free_count != blueprint.free_count) {
      return thread.raise(NotImplementedError,
                          "the tree engine cannot change the number of a code object's variables");
    }
    return build_body(thread, code, blueprint);
  }

  std::vector<Location> locations(Code& code) override {
    if (!prepare(current_thread(), code).failed())
      return static_cast<TreeBody&>(*code.body).locations;
    current_thread().take_exception();
    return {};
  }
};

}  // namespace

std::unique_ptr<Executor> make_executor() { return std::make_unique<TreeWalker>(); }

}  // namespace pyassay::tree
