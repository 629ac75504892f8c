// How the things in results are named and written as text.
#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

// "n=10, base=3"
std::string label_of(const std::vector<Parameter>& params);

// "power [n=10]", or just "power".
std::string label_of(const std::string& benchmark, const std::vector<Parameter>& params);

// "power [n=10]: pow(3, n)"; just the benchmark's name if that is the variant's name too.
std::string label_of(const Timing& timing);

// "folding: 3**64 is folded"
std::string label_of(const Case& outcome);

// As for a timing.
std::string label_of(const Track& track);

// "python3" for "python3@main".
std::string name_without_revision(const Engine& engine);

// The first digits of a commit's hash.
std::string short_hash(const std::string& hash);
// "3c9a6ef1 (Cache the parsed templates)"
std::string label_of(const Commit& commit);

// The processor, cores, memory and system, as far as they are known.
std::string label_of(const Machine& machine);

}  // namespace pyassay::results
