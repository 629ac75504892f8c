// Fits growth orders by relative least squares and brackets crossovers.
#include "timing/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "results/memory.hpp"
#include "strings/strings.hpp"

namespace pyassay::timing {

namespace {

struct Order {
  const char* name;
  double (*of)(double);
  // Added to the misfit of an order that caches or a lesser term can make a neighbour look like.
  double handicap;
};

// From the simplest.
constexpr std::array<Order, 7> orders{{
    {"O(log {0})", [](double n) { return std::log(n + 1); }, 0},
    {"O({0})", [](double n) { return n; }, 0},
    {"O({0} log {0})", [](double n) { return n * std::log(n + 1); }, 0.07},
    {"O({0}^1.5)", [](double n) { return std::pow(n, 1.5); }, 0.15},
    {"O({0}^2)", [](double n) { return n * n; }, 0},
    {"O({0}^3)", [](double n) { return n * n * n; }, 0},
    {"O(2^{0})", [](double n) { return std::exp2(n); }, 0},
}};

// Times within this factor of each other count as constant.
constexpr double constant_spread = 1.35;

// The root mean square of the relative errors of the best fit with an overhead that is not
// negative.
double misfit(const std::vector<SizedTime>& points, const Order& order) {
  // Dividing each equation by its time leaves: overhead * u + factor * v = 1.
  double uu = 0, uv = 0, vv = 0, u_sum = 0, v_sum = 0;
  for (const SizedTime& point : points) {
    const double u = 1 / point.seconds;
    const double v = order.of(point.size) / point.seconds;
    uu += u * u;
    uv += u * v;
    vv += v * v;
    u_sum += u;
    v_sum += v;
  }
  const double overhead = std::max(0.0, (u_sum * vv - v_sum * uv) / (uu * vv - uv * uv));
  const double factor = (v_sum - overhead * uv) / vv;
  if (!std::isfinite(vv) || !(factor > 0)) return HUGE_VAL;
  double squares = 0;
  for (const SizedTime& point : points) {
    squares += std::pow(std::log((overhead + factor * order.of(point.size)) / point.seconds), 2);
  }
  return std::sqrt(squares / static_cast<double>(points.size()));
}

// Reads 1000, 1e3, 1_000 and 10**3.
std::optional<double> size_of(std::string text) {
  std::erase(text, '_');
  const std::size_t power = text.find("**");
  const auto base = strings::parse_number(strings::trim(std::string_view(text).substr(0, power)));
  if (!base || *base < 0) return std::nullopt;
  if (power == std::string::npos) return base;
  const auto exponent =
      strings::parse_number(strings::trim(std::string_view(text).substr(power + 2)));
  return exponent ? std::optional(std::pow(*base, *exponent)) : std::nullopt;
}

// The swept parameter's value, if these parameters belong to the sweep.
std::optional<double> size_in(const results::Sweep& sweep, std::vector<results::Parameter> params) {
  const auto swept = std::find_if(params.begin(), params.end(), [&](const auto& parameter) {
    return parameter.name == sweep.parameter;
  });
  if (swept == params.end()) return std::nullopt;
  const auto size = size_of(swept->value);
  params.erase(swept);
  return params == sweep.fixed ? size : std::nullopt;
}

void add_growth(results::Sweep& sweep, const results::Results& benchmark,
                const std::string& variant) {
  std::vector<SizedTime> points;
  for (const results::Timing& timing : benchmark.timings) {
    if (timing.engine != sweep.engine || timing.variant != variant || !is_measured(timing))
      continue;
    // Noise would fit some order too.
    const auto is_unstable = [](const results::Warning& warning) {
      return warning.kind == results::WarningKind::Unstable;
    };
    if (std::any_of(timing.warnings.begin(), timing.warnings.end(), is_unstable)) continue;
    if (const auto size = size_in(sweep, timing.params)) points.push_back({*size, timing.seconds});
  }
  if (points.size() >= 3) sweep.growth.push_back({variant, growth_order(points, sweep.parameter)});
}

void add_memory_growth(results::Sweep& sweep, const results::Results& benchmark,
                       const std::string& variant, const results::MemoryMeasure& measure) {
  std::vector<SizedTime> points;
  for (const results::Timing& timing : benchmark.timings) {
    if (timing.engine != sweep.engine || timing.variant != variant) continue;
    const auto size = size_in(sweep, timing.params);
    const auto bytes = figure_of(timing, measure);
    // A coarse method's error would fit some order too.
    if (!size || !bytes || bytes->high > constant_spread * bytes->low) continue;
    // The fit is by relative errors, which a zero does not have.
    points.push_back({*size, std::max(bytes->value, 1.0)});
  }
  if (points.size() < 3) return;
  (sweep.*measure.growth).push_back({variant, growth_order(points, sweep.parameter)});
}

// Two variants at one size, where one of them is clearly the faster.
struct Race {
  double size = 0;
  double first_seconds = 0;
  double second_seconds = 0;
  bool first_wins = false;
};

// The run's own verdict if it compared the two. Otherwise their intervals must lie apart, which
// holds however the two timings are correlated.
results::Verdict verdict_between(const results::Timing& first, const results::Timing& second,
                                 const results::Results& benchmark) {
  for (const results::Comparison& comparison : benchmark.comparisons) {
    if (comparison.params == first.params &&
        comparison.baseline == results::Side{first.variant, first.engine} &&
        comparison.candidate == results::Side{second.variant, second.engine}) {
      return comparison.verdict;
    }
  }
  // A single process gives no interval.
  const auto has_interval = [](const results::Timing& timing) {
    return timing.low > 0 && timing.low < timing.high;
  };
  if (!has_interval(first) || !has_interval(second)) return results::Verdict::Unclear;
  return results::verdict_of(
      {second.seconds / first.seconds, second.low / first.high, second.high / first.low});
}

// By size. Only clear verdicts count, or noise around a tie would cross back and forth.
std::vector<Race> races_of(const results::Sweep& sweep, const results::Results& benchmark,
                           const std::string& first_variant, const std::string& second_variant) {
  const auto times = [&](const results::Timing& timing, const std::string& variant) {
    return timing.engine == sweep.engine && timing.variant == variant && is_measured(timing);
  };
  std::vector<Race> races;
  for (const results::Timing& first : benchmark.timings) {
    const auto size = times(first, first_variant) ? size_in(sweep, first.params) : std::nullopt;
    if (!size) continue;
    for (const results::Timing& second : benchmark.timings) {
      if (!times(second, second_variant) || second.params != first.params) continue;
      const results::Verdict verdict = verdict_between(first, second, benchmark);
      if (verdict != results::Verdict::Faster && verdict != results::Verdict::Slower) continue;
      races.push_back({*size, first.seconds, second.seconds, verdict == results::Verdict::Slower});
    }
  }
  std::stable_sort(races.begin(), races.end(),
                   [](const Race& left, const Race& right) { return left.size < right.size; });
  return races;
}

// Exact for costs that are an overhead plus a multiple of the size and, where either grows faster
// than that, for costs that are powers of the size.
double guess_crossing(const Race& below, const Race& above) {
  const auto share = [](double before, double after) {
    const double way = std::abs(before) / (std::abs(before) + std::abs(after));
    return std::isfinite(way) ? way : 0.5;
  };
  const double growth = std::max(above.first_seconds / below.first_seconds,
                                 above.second_seconds / below.second_seconds);
  if (below.size > 0 && growth > constant_spread * above.size / below.size) {
    return below.size * std::pow(above.size / below.size,
                                 share(std::log(below.second_seconds / below.first_seconds),
                                       std::log(above.second_seconds / above.first_seconds)));
  }
  return std::lerp(below.size, above.size,
                   share(below.second_seconds - below.first_seconds,
                         above.second_seconds - above.first_seconds));
}

void add_crossovers(results::Sweep& sweep, const results::Results& benchmark,
                    const std::string& first, const std::string& second) {
  const std::vector<Race> races = races_of(sweep, benchmark, first, second);
  for (std::size_t at = 1; at < races.size(); ++at) {
    const Race& below = races[at - 1];
    const Race& above = races[at];
    if (below.first_wins == above.first_wins || below.size == above.size) continue;
    sweep.crossovers.push_back({.at = guess_crossing(below, above),
                                .faster_below = below.first_wins ? first : second,
                                .faster_above = below.first_wins ? second : first,
                                .low = below.size,
                                .high = above.size});
  }
}

}  // namespace

std::string growth_order(const std::vector<SizedTime>& points, const std::string& parameter) {
  const auto [fastest, slowest] = std::minmax_element(
      points.begin(), points.end(),
      [](const auto& left, const auto& right) { return left.seconds < right.seconds; });
  if (slowest->seconds < constant_spread * fastest->seconds) return "O(1)";

  const char* best = "O(1)";
  double least = HUGE_VAL;
  for (const Order& order : orders) {
    const double error = misfit(points, order) + order.handicap;
    if (error < least) {
      least = error;
      best = order.name;
    }
  }
  return fmt::format(fmt::runtime(best), parameter);
}

std::vector<results::Sweep> sweeps_of(const results::Results& benchmark) {
  std::vector<std::string> variants;
  std::vector<results::Sweep> sweeps;
  for (const results::Timing& timing : benchmark.timings) {
    if (std::count(variants.begin(), variants.end(), timing.variant) == 0) {
      variants.push_back(timing.variant);
    }
    for (const results::Parameter& parameter : timing.params) {
      results::Sweep sweep{timing.benchmark, timing.engine, parameter.name, timing.params};
      std::erase(sweep.fixed, parameter);
      const bool is_new = std::none_of(sweeps.begin(), sweeps.end(), [&](const auto& other) {
        return other.engine == sweep.engine && other.parameter == sweep.parameter &&
               other.fixed == sweep.fixed;
      });
      if (is_new) sweeps.push_back(std::move(sweep));
    }
  }
  for (results::Sweep& sweep : sweeps) {
    for (auto variant = variants.begin(); variant != variants.end(); ++variant) {
      add_growth(sweep, benchmark, *variant);
      for (const auto& measure : results::memory_measures) {
        add_memory_growth(sweep, benchmark, *variant, measure);
      }
      for (auto earlier = variants.begin(); earlier != variant; ++earlier) {
        add_crossovers(sweep, benchmark, *earlier, *variant);
      }
    }
  }
  std::erase_if(sweeps, [](const auto& sweep) {
    return sweep.growth.empty() && sweep.crossovers.empty() && sweep.peak_growth.empty() &&
           sweep.allocated_growth.empty();
  });
  return sweeps;
}

}  // namespace pyassay::timing
