// ADAPTER(module, holds): the adapter python/MODULE.py, and whether `path`, a Candidate, holds its
// benchmarks. The first that claims a path gets it, and a folder that is claimed is not searched.
// clang-format off
ADAPTER(pyperf_scripts, path.has_line(R"(^\s*(import|from)\s.*\bpyperf\b)") && path.has_line(R"(\bRunner\b|\.bench_\w+\()"))
