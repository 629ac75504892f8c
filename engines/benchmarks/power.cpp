// 3 ** n by each route through the runtime, with no interpreter around it.
#include "native.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/calls.hpp"
#include "runtime/protocols/operations.hpp"

namespace pyassay::benchmarks {
namespace {

Status by_operator(Thread& thread, benchmark::State& state) {
  const Value base = make_int(3);
  const Value exponent = make_int(state.range(0));
  for ([[maybe_unused]] auto iteration : state) {
    TRY(binary_operation(thread, BinaryOperator::Power, base, exponent));
  }
  return {};
}

Status by_builtin(Thread& thread, benchmark::State& state) {
  const Value function = TRY(evaluate(thread, "", "pow"));
  const Value base = make_int(3);
  const Value exponent = make_int(state.range(0));
  for ([[maybe_unused]] auto iteration : state) TRY(call(thread, function, base, exponent));
  return {};
}

void add_by_exponent(const char* name, Workload workload) {
  add(name, workload)->ArgName("n")->RangeMultiplier(10)->Range(100, 100'000);
}

}  // namespace

void add_power_benchmarks() {
  add_by_exponent("big-integer power/operator", by_operator);
  add_by_exponent("big-integer power/pow", by_builtin);
}

}  // namespace pyassay::benchmarks
