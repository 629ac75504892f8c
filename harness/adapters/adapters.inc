// ADAPTER(module, holds): an adapter of CMakeLists.txt, and whether `path`, a Candidate, holds its
// benchmarks. The first that claims a file gets it.
// clang-format off
ADAPTER(pyperf_scripts, path.is_script_of_its_folder() || (path.has_line(R"((^|^[^#'"]*[:;])\s*(import|from)\s.*\bpyperf\b)") && path.has_line(R"(\bRunner\b|\.bench_\w+\()")) || (path.may_hold_benchmarks() && !path.is_test_file() && path.has_line(R"(^[^#'"]*\.bench_((time_|async_)?func|command)\()")))
ADAPTER(pytest_benchmarks, path.is_test_file() && (path.has_line("benchmark") || path.conftest_has_line(R"(\bdef .*\bbenchmark\b)")))
ADAPTER(asv_modules, path.is_in_asv_folder() || (path.may_hold_benchmarks() && path.has_line(R"(^\s*def ((time|timeraw|peakmem|mem|track)_|(Time|Timeraw|PeakMem|Mem|Track)[A-Z_])\w)")))
