// What the readers of other tools' files share.
#include "reports/imports/tools.hpp"

#include <algorithm>
#include <stdexcept>

#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

double amount_in(const Json& json, const char* key) {
  if (!json.is_number() || json.get<double>() < 0) {
    throw std::invalid_argument(std::string(key) + ": expected a number of 0 or more, found " +
                                (json.is_number() ? json.dump() : json.type_name()));
  }
  return json.get<double>();
}

}  // namespace

const Json& list_at(const Json& object, const char* key) {
  const Json& list = object.at(key);
  if (!list.is_array()) throw std::invalid_argument(std::string(key) + " is not a list");
  return list;
}

std::string text_at(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

double amount_at(const Json& object, const char* key) { return amount_in(object.at(key), key); }

std::vector<double> amounts_at(const Json& object, const char* key) {
  std::vector<double> amounts;
  if (!object.contains(key)) return amounts;
  for (const Json& item : list_at(object, key)) amounts.push_back(amount_in(item, key));
  return amounts;
}

void set_time(results::Timing& timing, const results::Figure& time) {
  timing.seconds = time.value;
  timing.low = time.low;
  timing.high = time.high;
  timing.repeats = time.count;
  if (time.count == 1) timing.notes.emplace_back("A single measurement has no interval.");
}

void set_time_from_samples(results::Timing& timing) {
  std::vector<double> all;
  std::vector<double> means;
  for (const auto& process : timing.samples) {
    all.insert(all.end(), process.begin(), process.end());
    means.push_back(results::arithmetic_mean(process).value);
  }
  timing.best = *std::min_element(all.begin(), all.end());
  if (timing.best <= 0) throw std::invalid_argument(timing.benchmark + ": a time is not positive");
  set_time(timing, results::geometric_mean(means.size() > 1 ? means : all));
  timing.repeats = std::ssize(all);
}

results::Engine python_engine(const std::string& implementation, const std::string& release) {
  const auto name = implementation.empty() ? "python" : strings::lowercase(implementation);
  const auto version = release.substr(0, release.find(' '));
  return {.name = name + (version.empty() ? "" : " " + version),
          .implementation = name,
          .version = version};
}

}  // namespace pyassay::reports
