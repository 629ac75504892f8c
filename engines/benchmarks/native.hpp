// What the native benchmarks share. Each is named "BENCHMARK/VARIANT", and the first variant
// registered is the baseline.
#pragma once

#include <benchmark/benchmark.h>

#include "runtime/core/thread.hpp"

namespace pyassay::benchmarks {

using namespace runtime;

using Workload = Status (*)(Thread&, benchmark::State&);

// Registers a workload; a Python exception that it raises becomes the benchmark's error.
benchmark::internal::Benchmark* add(const char* name, Workload workload);

// The value of a Python expression, after running `setup` in the same fresh namespace.
Result<Value> evaluate(Thread& thread, std::string_view setup, std::string_view expression);

void add_call_benchmarks();
void add_compiler_benchmarks();
void add_dict_benchmarks();
void add_power_benchmarks();

}  // namespace pyassay::benchmarks
