// ADAPTER(module, holds): the adapter python/MODULE.py, and whether `path`, a Candidate, holds its
// benchmarks. The first that claims a path gets it, and a folder that is claimed is not searched.
// clang-format off
ADAPTER(pyperf_scripts, path.has_line(R"(^\s*(import|from)\s.*\bpyperf\b)") && path.has_line(R"(\bRunner\b|\.bench_\w+\()"))
ADAPTER(pytest_benchmarks, path.is_test_file() && (path.has_line("benchmark") || path.conftest_has_line(R"(\bdef .*\bbenchmark\b)")))
ADAPTER(asv_modules, path.is_in_asv_folder() || (path.may_hold_benchmarks() && path.has_line(R"(^\s*def ((time|timeraw|peakmem|mem|track)_|(Time|Timeraw|PeakMem|Mem|Track)[A-Z_])\w)")))
