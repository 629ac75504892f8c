// The vm as the runtime sees it: its compiler, switches and counts.
#include "vm/executor.hpp"

#include "compiler/compiler.hpp"
#include "runtime/protocols/calls.hpp"
#include "vm/fusion.hpp"
#include "vm/interpreter.hpp"
#include "vm/lowering/flow.hpp"
#include "vm/lowering/lowering.hpp"
#include "vm/specialization.hpp"

namespace pyassay::vm {
namespace {

// Counting swaps every instruction's handler, so that it costs nothing at any other time.
class Counting {
 public:
  explicit Counting(WorkCounts& counts) { switch_to(&counts); }
  ~Counting() { switch_to(nullptr); }
  Counting(const Counting&) = delete;
  Counting& operator=(const Counting&) = delete;

 private:
  static void switch_to(WorkCounts* counts) {
    active_counts() = counts;
    LoweredBody::relink_all();
    set_block_recycling(counts == nullptr);
  }
};

class VirtualMachine final : public Executor {
 public:
  std::string_view name() const override { return "vm"; }
  bool has_bytecode() const override { return true; }

  bool set_switch(Thread& thread, std::string_view name, std::string_view value) override {
    const auto choose = [value](bool& setting, std::string_view on, std::string_view off) {
      if (value != on && value != off) return false;
      setting = value == on;
      return true;
    };
    if (name == "fold") return choose(folding_.enabled, "on", "off");
    if (name == "specialize") return choose(interpreter.is_specializing, "on", "off");
    return name == "calls" && choose(thread.vectorcall_enabled, "vector", "tuple");
  }

  std::vector<std::string> offered_switches() const override {
    return {"fold=off", "specialize=off", "calls=tuple"};
  }

  Result<Ref<Code>> compile(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                            const CompileOptions& options) override {
    return compiler::compile(thread, *unit, options, folding_);
  }

  Result<std::unique_ptr<Body>> make_body(Thread& thread, Code& code) override {
    const ir::Routine routine = TRY(lower(thread, code));
    return std::unique_ptr<Body>(std::make_unique<LoweredBody>(code, TRY(fuse(thread, routine))));
  }

  void verify(Thread& thread, Code& code) override {
    Result<Flow> flow = analyze_flow(thread, code);
    code.is_verified = !flow.failed() && !flow.take().was_amended;
    thread.take_exception();
  }

  Result<std::optional<WorkCounts>> count(Thread& thread, View callable) override {
    WorkCounts counts;
    const Counting counting(counts);
    const uint64_t tuple_calls_before = thread.tuple_call_count;
    const uint64_t allocations_before = fresh_allocation_count();
    TRY(call(thread, callable));
    counts.tuple_calls = thread.tuple_call_count - tuple_calls_before;
    counts.allocations = fresh_allocation_count() - allocations_before;
    return counts;
  }

 private:
  FoldOptions folding_;
};

}  // namespace

std::unique_ptr<Executor> make_executor() { return std::make_unique<VirtualMachine>(); }

}  // namespace pyassay::vm
