// Scales, histograms, the cells of a ratio and the tidying of tables.
#include "reports/document/document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "reports/text.hpp"

namespace pyassay::reports {

void LogScale::include(double value) {
  if (value <= 0 || !std::isfinite(value)) return;
  low_ = low_ > 0 ? std::min(low_, value) : value;
  high_ = std::max(high_, value);
}

double LogScale::position(double value) const {
  if (high_ <= low_ || std::isnan(value)) return 0.5;
  const double bottom = std::log(low_);
  return (std::log(std::clamp(value, low_, high_)) - bottom) / (std::log(high_) - bottom);
}

void add_table(Document& document, Table table) {
  if (table.rows.empty()) return;
  for (auto column = table.columns.size(); column-- > 0;) {
    const bool unused = std::all_of(table.rows.begin(), table.rows.end(), [&](const auto& row) {
      return row[column].text.empty() && std::holds_alternative<std::monostate>(row[column].plot);
    });
    if (!unused) continue;
    const auto offset = static_cast<std::ptrdiff_t>(column);
    table.columns.erase(table.columns.begin() + offset);
    for (auto& row : table.rows) row.erase(row.begin() + offset);
  }
  document.emplace_back(std::move(table));
}

Cell ratio_cell(const std::optional<results::Ratio>& ratio, results::Directions directions) {
  return {ratio ? format_ratio(ratio->value, directions) : "-"};
}

Cell interval_cell(const std::optional<results::Ratio>& ratio, results::Directions directions) {
  if (!ratio) return {};
  const bool spans_one = ratio->low < 1 && ratio->high > 1;
  return {spans_one ? results::format_reach(*ratio) : format_interval(*ratio, directions),
          Tone::Muted};
}

Cell plot_cell(const std::optional<results::Ratio>& ratio, Tone tone,
               results::Directions directions) {
  Cell cell{.tone = tone};
  if (ratio) cell.plot = RatioPlot{.ratio = *ratio, .directions = directions};
  return cell;
}

void share_ratio_scale(Table& table) {
  constexpr double least_reach = 1.1;
  std::vector<RatioPlot*> plots;
  for (auto& row : table.rows) {
    for (auto& cell : row) {
      if (auto* plot = std::get_if<RatioPlot>(&cell.plot)) plots.push_back(plot);
    }
  }
  LogScale scale;
  const auto reach = [&](double ratio) {
    scale.include(ratio);
    scale.include(1 / ratio);
  };
  reach(least_reach);
  for (const auto* plot : plots) {
    for (const double ratio : {plot->ratio.low, plot->ratio.value, plot->ratio.high}) {
      if (ratio > 0) reach(ratio);
    }
  }
  for (auto* plot : plots) plot->scale = scale;
}

Histogram histogram_of(const results::Timing& timing) {
  constexpr std::size_t bin_count = 24;
  std::vector<double> samples;
  for (const auto& process : timing.samples) {
    std::copy_if(process.begin(), process.end(), std::back_inserter(samples),
                 [](double sample) { return sample > 0 && std::isfinite(sample); });
  }
  if (samples.size() < 2) return {};
  std::sort(samples.begin(), samples.end());
  // What lies beyond Tukey's fences goes into the end bins, or interruptions would flatten the
  // picture. The fences stand at least 1% out, so that a very tight run looks tight.
  const double lower = samples[samples.size() / 4];
  const double upper = samples[samples.size() * 3 / 4];
  const double reach = std::max(std::pow(upper / lower, 1.5), 1.01);
  Histogram histogram{.bins = std::vector<double>(bin_count),
                      .low = std::max(samples.front(), lower / reach),
                      .high = std::min(samples.back(), upper * reach)};
  LogScale scale;
  scale.include(histogram.low);
  scale.include(histogram.high);
  for (const double sample : samples) {
    const auto bin = static_cast<std::size_t>(scale.position(sample) * bin_count);
    histogram.bins[std::min(bin, bin_count - 1)] += 1;
  }
  const double tallest = *std::max_element(histogram.bins.begin(), histogram.bins.end());
  for (auto& bin : histogram.bins) bin /= tallest;
  return histogram;
}

Tone tone_of_diff(const std::string& line) {
  if (line.starts_with('-')) return Tone::Bad;
  if (line.starts_with('+')) return Tone::Good;
  return line.starts_with('@') ? Tone::Muted : Tone::Plain;
}

}  // namespace pyassay::reports
