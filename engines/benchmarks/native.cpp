// Starts an interpreter on the vm, and hands over to Google Benchmark.
#include "native.hpp"

#include <unistd.h>

#include <cstdio>

#include "modules/modules.hpp"
#include "runtime/errors/display.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/startup.hpp"
#include "vm/executor.hpp"

namespace pyassay::benchmarks {

benchmark::internal::Benchmark* add(const char* name, Workload workload) {
  return benchmark::RegisterBenchmark(name, [workload](benchmark::State& state) {
    Thread& thread = current_thread();
    if (workload(thread, state).failed()) {
      const Ref<BaseException> exception = thread.take_exception();
      state.SkipWithError(format_exception(thread, exception).c_str());
    }
  });
}

Result<Value> evaluate(Thread& thread, std::string_view setup, std::string_view expression) {
  const Ref<Dict> globals = make_dict();
  globals->set("__name__"_name, "__main__"_name);
  const Ref<Code> statements = TRY(compile_source(thread, setup, "<setup>"_name));
  TRY(execute(thread, *statements, *globals));
  const Ref<Code> code =
      TRY(compile_source(thread, expression, "<value>"_name, syntax::Mode::Eval));
  return execute(thread, *code, *globals);
}

}  // namespace pyassay::benchmarks

namespace {

void print_help() {
  std::puts(R"(Times the insides of the engines with Google Benchmark, in one process.
`pyassay bench --native` repeats it in fresh processes, and gives verdicts.

Examples:
  pyassay-native --benchmark_list_tests
  pyassay-native --benchmark_filter=pow --benchmark_out=native.json
)");
  benchmark::PrintDefaultHelp();
}

}  // namespace

int main(int argument_count, char** arguments) {
  using namespace pyassay;
  if (argument_count > 1 && std::string_view(arguments[1]) == "--version") {
    std::puts("pyassay-native " PYASSAY_VERSION);
    return 0;
  }
  benchmark::Initialize(&argument_count, arguments, print_help);
  if (benchmark::ReportUnrecognizedArguments(argument_count, arguments)) return 2;
  runtime::start_interpreter({}, vm::make_executor(), modules::native_modules());
  benchmarks::add_call_benchmarks();
  benchmarks::add_power_benchmarks();
  benchmarks::add_compiler_benchmarks();
  benchmarks::add_dict_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
  // The interpreter's objects are never destroyed.
  std::fflush(nullptr);
  _exit(0);
}
