// A reader for each tool, and what they share. They throw std::exception at damage.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "results/intervals.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

using Json = nlohmann::ordered_json;

results::Results from_pyperf(const Json& document);
results::Results from_google_benchmark(const Json& document);
results::Results from_pytest_benchmark(const Json& document);
results::Results from_hyperfine(const Json& document);

const Json& list_at(const Json& object, const char* key);
// Empty if the key is missing or holds anything but text.
std::string text_at(const Json& object, const char* key);
// Refuses anything but a number of zero or more.
double amount_at(const Json& object, const char* key);
std::vector<double> amounts_at(const Json& object, const char* key);

// Gives the timing its time, interval and number of repetitions.
void set_time(results::Timing& timing, const results::Figure& time);
// From its samples: the geometric mean of the processes' means, or of the values of one process.
void set_time_from_samples(results::Timing& timing);

results::Engine python_engine(const std::string& implementation, const std::string& release);

}  // namespace pyassay::reports
