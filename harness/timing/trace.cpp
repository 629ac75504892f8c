// Sums over batches, and the thresholds that tell rare work and warming up from noise.
#include "timing/trace.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "timing/statistics.hpp"

namespace pyassay::timing {

namespace {

// A busy neighbour on the same core can slow a batch by less than this.
constexpr double burst_factor = 2;
// Below this, an excess is an interrupt or a page fault.
constexpr double least_burst_seconds = 0.0002;
// A cost that grows slowly makes no bursts, as each batch is held against this many around it.
constexpr std::size_t neighbourhood = 24;
constexpr std::size_t most_parts = 40;
constexpr double warm_factor = 1.12;
constexpr double warm_compiling_share = 0.015;

template <typename Measure>
auto sum_of(Batches batches, Measure measure) {
  using Sum = decltype(measure(Batch()));
  return std::transform_reduce(batches.begin(), batches.end(), Sum(), std::plus(), measure);
}

Batches last_third(Batches batches) {
  const double wanted = length_of(batches) / 3;
  std::size_t count = 0;
  for (double length = 0; count < batches.size() && (count == 0 || length < wanted); ++count) {
    length += batches[batches.size() - 1 - count].length;
  }
  return batches.last(count);
}

std::size_t end_of_compiling(Batches batches) {
  std::size_t point = batches.size();
  double compiling = 0;
  double length = 0;
  for (std::size_t at = batches.size(); at-- > 0;) {
    const double compiled = std::max(batches[at].reported.compiling, 0.0);
    compiling += compiled;
    length += batches[at].length;
    const bool is_calm = compiled <= 2 * warm_compiling_share * batches[at].length;
    if (is_calm && compiling <= warm_compiling_share * length) point = at;
  }
  return point;
}

}  // namespace

Batch batch_from(const api::BatchTime& time, std::uint64_t loops, bool process_time) {
  Batch batch{loops, time.seconds, time.span, time.processor < 0 || time.waits > 0, time};
  if (!batch.on_wall_clock && time.processor < time.span) {
    batch.length = time.processor;
    if (!process_time) batch.seconds *= time.processor / time.span;
  }
  return batch;
}

std::uint64_t loops_in(Batches batches) {
  return sum_of(batches, [](const Batch& batch) { return batch.loops; });
}

double seconds_in(Batches batches) {
  return sum_of(batches, [](const Batch& batch) { return batch.seconds; });
}

double length_of(Batches batches) {
  return sum_of(batches, [](const Batch& batch) { return batch.length; });
}

double mean_rate(Batches batches) {
  return seconds_in(batches) / static_cast<double>(loops_in(batches));
}

double typical_rate(Batches batches) {
  std::vector<double> rates;
  for (const Batch& batch : batches) rates.push_back(batch.rate());
  return median(std::move(rates));
}

double timer_share(Batches batches) {
  constexpr std::size_t fewest = 10;
  constexpr double largest_share = 0.05;
  std::vector<double> shares;
  for (std::size_t at = 1; at < batches.size(); ++at) {
    const Batch& quiet = batches[at - 1];
    const Batch& batch = batches[at];
    if (quiet.reported.timer_span > 0 || batch.reported.timer_span == 0) continue;
    const double excess = batch.seconds - quiet.rate() * static_cast<double>(batch.loops);
    shares.push_back(excess / batch.reported.timer_span);
  }
  return shares.size() < fewest ? 0 : std::clamp(median(std::move(shares)), 0.0, largest_share);
}

Trace with_timer_evened(Batches batches, double share) {
  Trace evened(batches.begin(), batches.end());
  for (Batch& batch : evened) {
    const double luck = share * (batch.reported.timer_span - batch.reported.span);
    if (luck < batch.seconds / 2) batch.seconds -= luck;
  }
  return evened;
}

Batches first_loops(Batches batches, std::uint64_t loops) {
  std::size_t count = 0;
  for (std::uint64_t done = 0; count < batches.size() && done < loops;) {
    done += batches[count++].loops;
  }
  return batches.first(count);
}

std::vector<double> in_equal_parts(Batches batches) {
  std::vector<double> parts(std::min(batches.size(), most_parts));
  const double part_loops =
      static_cast<double>(loops_in(batches)) / static_cast<double>(parts.size());
  std::size_t part = 0;
  double room = part_loops;
  for (const Batch& batch : batches) {
    for (auto left = static_cast<double>(batch.loops); left > 0;) {
      const double taken = part + 1 < parts.size() ? std::min(left, room) : left;
      parts[part] += batch.rate() * taken / part_loops;
      left -= taken;
      room -= taken;
      if (room <= 0 && part + 1 < parts.size()) {
        ++part;
        room = part_loops;
      }
    }
  }
  return parts;
}

Bursts& Bursts::operator+=(const Bursts& more) {
  count += more.count;
  seconds += more.seconds;
  longest = std::max(longest, more.longest);
  squares += more.squares;
  total_seconds += more.total_seconds;
  total_loops += more.total_loops;
  return *this;
}

Bursts bursts_in(Batches batches) {
  Bursts bursts{.total_seconds = seconds_in(batches), .total_loops = loops_in(batches)};
  while (!batches.empty()) {
    const Batches near =
        batches.size() < 2 * neighbourhood ? batches : batches.first(neighbourhood);
    const double ordinary_rate = typical_rate(near);
    for (const Batch& batch : near) {
      const double excess = batch.seconds - ordinary_rate * static_cast<double>(batch.loops);
      if (batch.rate() < burst_factor * ordinary_rate || excess < least_burst_seconds) continue;
      ++bursts.count;
      bursts.seconds += excess;
      bursts.squares += excess * excess;
      bursts.longest = std::max(bursts.longest, excess);
    }
    batches = batches.subspan(near.size());
  }
  return bursts;
}

std::size_t batches_for_mean(Batches batches) {
  constexpr double tolerance = 0.02;
  // Each is held against those around it, which leaves out the machine's slow changes of speed.
  const std::size_t around = std::min<std::size_t>(batches.size(), 8);
  std::vector<double> rates;
  for (std::size_t at = 0; at < batches.size(); ++at) {
    const std::size_t first = std::min(at - std::min(at, around / 2), batches.size() - around);
    rates.push_back(batches[at].rate() / typical_rate(batches.subspan(first, around)));
  }
  const double overall = mean(rates);
  std::size_t enough = 1;
  double sum = 0;
  for (std::size_t count = 1; count < rates.size(); ++count) {
    sum += rates[count - 1];
    if (std::abs(sum / static_cast<double>(count) / overall - 1) > tolerance) enough = count + 1;
  }
  return enough;
}

std::int64_t memory_growth(Batches batches) {
  return batches.back().reported.peak_bytes - batches[batches.size() / 3].reported.peak_bytes;
}

double trend_of(Batches batches, double early_seconds) {
  std::size_t count = 0;
  for (double length = 0; count < batches.size() && length < early_seconds;) {
    length += batches[count++].length;
  }
  return typical_rate(last_third(batches)) / typical_rate(batches.first(count));
}

double compiling_share(Batches batches) {
  const auto compiling = [](const Batch& batch) { return std::max(batch.reported.compiling, 0.0); };
  return sum_of(batches, compiling) / length_of(batches);
}

std::size_t warm_point(Batches batches) {
  const double warm_rate = warm_factor * typical_rate(last_third(batches));
  std::size_t point = end_of_compiling(batches);
  // Bursts go on for ever, so the best of a few batches speaks for each.
  const auto is_warm = [&](std::size_t at) {
    const Batches next = batches.subspan(at, std::min<std::size_t>(3, batches.size() - at));
    return batches[at].rate() <= warm_rate && typical_rate(next) <= warm_rate;
  };
  while (point < batches.size() && !is_warm(point)) ++point;
  return point;
}

bool is_solitary(Batches batches) {
  const double waiting =
      sum_of(batches, [](const Batch& batch) { return batch.on_wall_clock ? batch.length : 0.0; });
  const double processor =
      sum_of(batches, [](const Batch& batch) { return batch.reported.processor; });
  const double length = length_of(batches);
  return waiting < length / 20 && processor < length * 1.05;
}

}  // namespace pyassay::timing
