// Student's t on a log scale, where a ratio is a difference.
#include "results/intervals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "results/student_t.hpp"

namespace pyassay::results {
namespace {

// With so many degrees of freedom, t is the normal distribution.
constexpr double most_freedom = 1e6;
// Stands for "no bound", such as an interval that reaches zero, and keeps every figure finite.
constexpr double longest_reach = 20;

double quantile_for(double freedom) {
  return reach_in_errors(std::clamp(freedom, 1.0, most_freedom), 0.05);
}

Figure around(double value, double error, std::int64_t count) {
  const double reach =
      std::min(quantile_for(static_cast<double>(count - 1)) * error, longest_reach);
  return {value, value * std::exp(-reach), value * std::exp(reach), count};
}

struct Moments {
  double mean = 0;
  double deviation = 0;
};

Moments moments_of(const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

// The uncertainty of a logarithm.
struct Error {
  double variance = 0;
  double freedom = most_freedom;
};

// Recovered from one end of the interval, since the two ends need not be equally far.
Error error_towards(const Figure& figure, double end) {
  const double freedom = figure.count > 1 ? static_cast<double>(figure.count - 1) : most_freedom;
  const double reach = end > 0 ? std::abs(std::log(end / figure.value)) : longest_reach;
  return {std::pow(reach / quantile_for(freedom), 2), freedom};
}

class ErrorSum {
 public:
  // A single measurement is taken to scatter as much as each of the other side's does.
  void add(const Figure& one, double one_end, const Figure& other, double other_end) {
    const Error first = error_towards(one, one_end);
    const Error second = error_towards(other, other_end);
    add(first, is_single(other) ? one.count : 0);
    add(second, is_single(one) ? other.count : 0);
  }

  // Of the 95% interval, with Welch and Satterthwaite's degrees of freedom.
  [[nodiscard]] double reach() const {
    return weight_ > 0 ? quantile_for(variance_ * variance_ / weight_) * std::sqrt(variance_) : 0;
  }

 private:
  static bool is_single(const Figure& figure) {
    return figure.count == 1 && figure.low == figure.high;
  }

  void add(const Error& error, std::int64_t further_shares) {
    const double variance = error.variance * (1 + static_cast<double>(further_shares));
    variance_ += variance;
    weight_ += variance * variance / error.freedom;
  }

  double variance_ = 0;
  double weight_ = 0;
};

}  // namespace

Figure arithmetic_mean(const std::vector<double>& values) {
  const auto [mean, deviation] = moments_of(values);
  return summarized_mean(mean, deviation, std::ssize(values));
}

Figure geometric_mean(const std::vector<double>& values) {
  if (values.size() == 1) return arithmetic_mean(values);
  std::vector<double> logarithms;
  logarithms.reserve(values.size());
  for (const double value : values) logarithms.push_back(std::log(value));
  const auto [mean, deviation] = moments_of(logarithms);
  return around(std::exp(mean), deviation / std::sqrt(static_cast<double>(values.size())),
                std::ssize(values));
}

Figure summarized_mean(double mean, double deviation, std::int64_t count) {
  if (count < 2 || mean <= 0) return {mean, mean, mean, count};
  return around(mean, deviation / mean / std::sqrt(static_cast<double>(count)), count);
}

Figure time_of(const Timing& timing) {
  return {timing.seconds, timing.low, timing.high,
          timing.samples.size() > 1 ? std::ssize(timing.samples) : timing.repeats};
}

Ratio mean_ratio(const std::vector<BeforeAndAfter>& pairs, double drift) {
  const auto count = static_cast<double>(pairs.size());
  double center = 0;
  ErrorSum downwards;
  ErrorSum upwards;
  for (const auto& [before, after] : pairs) {
    center += (std::log(after.value) - std::log(before.value)) / count;
    downwards.add(before, before.high, after, after.low);
    upwards.add(before, before.low, after, after.high);
  }
  const double value =
      count == 1 ? pairs.front().after.value / pairs.front().before.value : std::exp(center);
  const auto factor = [&](const ErrorSum& sum) {
    return std::exp(std::min(std::hypot(sum.reach() / count, std::log1p(drift)), longest_reach));
  };
  return {value, value / factor(downwards), value * factor(upwards)};
}

}  // namespace pyassay::results
