// Values that benchmarks report themselves, each in a unit of its own.
#include "reports/document/tracked.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/text.hpp"
#include "results/labels.hpp"

namespace pyassay::reports {

using results::Timing;

bool is_tracked(const Timing& timing) { return timing.memory_only && !timing.counts.empty(); }

// Nothing says whether more is better, so a ratio has no verdict.
void add_tracked(Document& document, const std::vector<const Timing*>& timings) {
  Table table{{{"engine"},
               {"with"},
               {"variant", Content::Code},
               {"value", Content::Number},
               {"unit"},
               {"ratio", Content::Number},
               {"over"}}};
  for (const Timing* timing : timings) {
    if (!is_tracked(*timing)) continue;
    const auto& [unit, value] = timing->counts.front();
    const Timing* first = *std::find_if(timings.begin(), timings.end(), [&](const Timing* other) {
      return is_tracked(*other) && other->benchmark == timing->benchmark &&
             other->variant == timing->variant && other->params == timing->params &&
             other->counts.front().name == timing->counts.front().name;
    });
    const double baseline = first->counts.front().value;
    const bool has_ratio = first != timing && value * baseline > 0;
    table.rows.push_back({{timing->engine},
                          {results::label_of(timing->params)},
                          {timing->variant},
                          {fmt::format("{:.10g}", value)},
                          {unit},
                          {has_ratio ? format_ratio(value / baseline, results::of_count) : ""},
                          {has_ratio ? first->engine : ""}});
  }
  add_table(document, std::move(table));
}

}  // namespace pyassay::reports
