// Which code is where in a pilot's group, and what is asked of each.
#include "timing/pilot.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "timing/literals.hpp"
#include "timing/removed_work.hpp"

namespace pyassay::timing {

namespace {

constexpr double tiny_seconds = 1e-6;

// After the variants comes the empty loop, and then these for each variant.
enum Companion : std::size_t { Twin, Counted, FirstControl, Companions = FirstControl + controls };

std::size_t companion_of(std::size_t variant, Companion companion, std::size_t variants) {
  return variants + 1 + variant * Companions + companion;
}

bool is_folded(api::Engine& engine, const std::string& expression) {
  api::RunRequest request;
  request.mode = api::RunMode::Compile;
  request.source = request.expression = expression;
  request.want_folded = true;
  return engine.run(request).folded.value_or(false);
}

}  // namespace

std::vector<api::TimedCode> codes_of(const Question& question) {
  std::vector<api::TimedCode> codes;
  for (const suite::Variant& variant : question.variants) {
    codes.push_back({variant.setup.value_or(question.setup), variant.statement, question.prepare,
                     question.cleanup, variant.adapter, variant.arguments});
  }
  return codes;
}

std::vector<api::TimedCode> pilot_codes_of(const Question& question) {
  std::vector<api::TimedCode> codes = codes_of(question);
  codes.push_back({"", "pass", question.prepare.empty() ? "" : "pass"});
  for (const api::TimedCode& code : codes_of(question)) {
    codes.insert(codes.end(), FirstControl, code);
    const auto more = controls_for(code);
    codes.insert(codes.end(), more.begin(), more.end());
  }
  return codes;
}

std::optional<double> collector_share_in(Batches batches) {
  double collecting = 0;
  double elapsed = 0;
  for (const Batch& batch : batches) {
    if (batch.reported.collecting < 0) continue;
    collecting += batch.reported.collecting;
    elapsed += batch.reported.span;
  }
  return elapsed > 0 ? std::optional(std::min(collecting / elapsed, 1.0)) : std::nullopt;
}

std::vector<Audit> run_audits(ProcessGroup& group, const Indexes& variants,
                              const Settings& settings, Measurement& measurement) {
  const std::size_t count = measurement.variants.size();
  std::vector<Audited> audited;
  for (const std::size_t variant : variants) {
    audited.push_back({variant, companion_of(variant, Twin, count)});
  }
  std::vector<Audit> found = audit(group, audited, settings);
  std::vector<Audit> audits(count);
  for (std::size_t at = 0; at < variants.size(); ++at) {
    VariantMeasurement& measured = measurement.variants[variants[at]];
    if (!found[at].warmth.has_settled) measured.unsettled_after = warm_up_limit(group, settings);
    measured.collector_share = collector_share_in(found[at].trace);
    audits[variants[at]] = std::move(found[at]);
  }
  return audits;
}

void run_experiments(ProcessGroup& group, const Indexes& variants, const Question& question,
                     const Settings& settings, Measurement& measurement) {
  const std::size_t empty = question.variants.size();
  for (const std::size_t variant : variants) {
    if (!group.is_alive(variant)) continue;
    VariantMeasurement& measured = measurement.variants[variant];
    const double rate = latest_rate(group, variant);
    if (rate < tiny_seconds && group.trace(empty).empty() && group.subject().has_loops) {
      measurement.empty_loop = warm_rate(group, empty, settings);
    }
    if (rate < tiny_seconds && measurement.empty_loop && !settings.loops &&
        question.prepare.empty() && question.variants[variant].adapter.empty() &&
        strings::trim(question.variants[variant].statement) != "pass") {
      const Suspect suspect{rate, *measurement.empty_loop,
                            companion_of(variant, FirstControl, empty)};
      measured.removed = is_work_removed(group, suspect, settings);
    }
    if (settings.explain) {
      measured.explanation = group.explain(variant);
      // Counts must not depend on how long the loop happened to run.
      if (measured.explanation.counts.empty()) {
        const std::size_t counted = companion_of(variant, Counted, empty);
        measured.explanation.counts = group.explain(counted).counts;
        group.finish(counted);
      }
    }
  }
  group.finish();
  // Last, as this uses up a worker that cannot fork.
  for (const std::size_t variant : variants) {
    VariantMeasurement& measured = measurement.variants[variant];
    const std::string& expression = measured.probe().sole_expression;
    measured.folded = group.subject().description.can(api::ability::bytecode) &&
                      is_operation_on_literals(expression) &&
                      is_folded(group.first_worker(), expression);
  }
}

}  // namespace pyassay::timing
