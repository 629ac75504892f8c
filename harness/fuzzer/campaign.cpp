// Rounds of programs, and the investigation of those on which an engine differs.
#include "fuzzer/campaign.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <set>

#include "fuzzer/blame.hpp"
#include "fuzzer/reducing.hpp"
#include "generator/words.hpp"
#include "suite/features.hpp"
#include "suite/input_error.hpp"
#include "workers/interruption.hpp"
#include "workers/parallel.hpp"

namespace pyassay::fuzzer {
namespace {

using generator::ChoiceId;
using generator::python_grammar;

// What is avoided changes only between rounds, so that threads cannot change the programs.
constexpr std::uint64_t first_round_size = 8;
constexpr std::uint64_t largest_round_size = 128;
// A disagreement that is found at the last moment still deserves to be reduced.
constexpr double overtime_seconds = 20;

struct Trial {
  enum class Outcome { NotRun, Agreed, Differed, LeftOut };

  Outcome outcome = Outcome::NotRun;
  Suspect suspect;
};

class Campaign {
 public:
  Campaign(const Contestants& contestants, const Plan& plan, const Observer& observer, Tally& tally)
      : contestants_(contestants), plan_(plan), observer_(observer), tally_(tally) {
    for (std::size_t i = 0; i < plan.jobs; ++i) comparisons_.emplace_back(contestants);
  }

  void run() {
    const CommonGround ground = find_common_ground(contestants_, comparisons_.front());
    generator::Dialect dialect{ground.features, ground.missing_words,
                               plan_.level == suite::Level::CPython, plan_.is_hot, plan_.topics};
    for (const std::string& name : plan_.without) {
      if (dialect.features.erase(name) == 0) dialect.missing_words.insert(name);
    }
    const std::set<std::string> missing_words = dialect.missing_words;
    generator_.emplace(std::move(dialect));
    check_printing_without(missing_words);
    for (const KnownCase& known : plan_.known) learn(known);
    observer_.on_start(ground);
    for (const CommonGround::Crash& crash : ground.crashes) report_crash(crash);
    begun_ = std::chrono::steady_clock::now();

    std::uint64_t size = first_round_size;
    for (std::uint64_t first = 0; first != plan_.programs && !is_over();) {
      if (plan_.programs) size = std::min(size, *plan_.programs - first);
      const std::vector<Trial> trials = run_round(first, size);
      const std::uint64_t differed = settle(first, trials);
      first += size;
      // Programs that differ for one cause are wasted, so rounds are short while that is common.
      size = differed > 0 ? std::max(size / 4, first_round_size)
                          : std::min(size * 2, largest_round_size);
    }
    tally_.seconds = elapsed();
  }

 private:
  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
  }
  [[nodiscard]] bool is_late(double allowance = 0) const {
    return workers::interrupted() || (plan_.seconds && elapsed() >= *plan_.seconds + allowance);
  }
  [[nodiscard]] bool has_enough() const { return tally_.findings.size() == plan_.findings; }
  [[nodiscard]] bool is_over() const { return is_late() || has_enough() || tally_.ran_dry; }

  void report(std::string_view activity) {
    tally_.seconds = elapsed();
    observer_.on_progress(activity);
  }

  void check_printing_without(const std::set<std::string>& missing_words) const {
    const std::string printing = generator_->whole_program("show, caught");
    for (const std::string& word : generator::words_in(printing)) {
      const bool is_text = printing.find('"' + word + '"') != std::string::npos;
      if (is_text || !missing_words.contains(word)) continue;
      throw suite::InputError("programs need '" + word +
                              "' to print their results, so it cannot be missing or left out");
    }
  }

  void report_crash(const CommonGround::Crash& crash) {
    std::optional<Confirmation> confirmed = confirm(contestants_, crash.engine, crash.source);
    if (!confirmed || has_enough() || was_seen(skeleton_of(crash.source), confirmed->symptom))
      return;
    tally_.findings.push_back({"the probe of " + crash.feature + " " + confirmed->symptom.summary(),
                               contestants_.engines[crash.engine].name(),
                               0,
                               crash.source,
                               std::move(confirmed->answer),
                               confirmed->symptom,
                               {},
                               {}});
    observer_.on_finding(tally_.findings.back());
  }

  // A case that has been repaired since hides nothing.
  void learn(const KnownCase& known) {
    if (known.test.kind != suite::CaseKind::Code) return;
    Comparison& comparison = comparisons_.front();
    const double seconds = comparison.timeout_seconds();
    const std::optional<api::RunResult> right = comparison.right_answer(known.test.code, seconds);
    for (std::size_t engine = 0; right && engine < contestants_.engines.size(); ++engine) {
      const std::optional<Symptom> symptom =
          comparison.symptom(engine, known.test.code, *right, seconds);
      if (!symptom) continue;
      seen_.emplace_back(skeleton_of(known.test.code), *symptom);
      const std::vector<generator::Choice>& choices = python_grammar().choices();
      for (ChoiceId choice = 0; choice < choices.size(); ++choice) {
        if (choices[choice].key == known.construct) generator_->avoid(choice);
      }
      ++tally_.known;
      return;
    }
  }

  Trial compare(Comparison& comparison, generator::Derivation derivation,
                const std::string& source) const {
    Trial trial{Trial::Outcome::LeftOut, {std::move(derivation), 0, {}}};
    const double seconds = comparison.timeout_seconds();
    const std::optional<api::RunResult> right = comparison.right_answer(source, seconds);
    if (!right) return trial;
    trial.outcome = Trial::Outcome::Agreed;
    for (std::size_t engine = 0; engine < contestants_.engines.size(); ++engine) {
      const std::optional<Symptom> symptom = comparison.symptom(engine, source, *right, seconds);
      if (!symptom) continue;
      if (symptom->kind == Symptom::Kind::Exhausted) {
        trial.outcome = Trial::Outcome::LeftOut;
        continue;
      }
      return {Trial::Outcome::Differed, {std::move(trial.suspect.derivation), engine, *symptom}};
    }
    return trial;
  }

  std::vector<Trial> run_round(std::uint64_t first, std::uint64_t size) {
    std::vector<Trial> trials(size);
    std::atomic<std::size_t> next_thread = 0;
    std::atomic<std::uint64_t> next = 0;
    std::mutex mutex;
    workers::run_on_threads(plan_.jobs, [&] {
      Comparison& comparison = comparisons_[next_thread++];
      for (std::uint64_t i = 0; !is_late() && (i = next++) < size;) {
        std::optional<generator::Derivation> program = generator_->generate(plan_.seed, first + i);
        if (!program) {
          const std::lock_guard lock(mutex);
          tally_.ran_dry = true;
          return;
        }
        const std::string source = generator_->whole_program(generator::text_of(*program));
        trials[i] = compare(comparison, std::move(*program), source);
        const std::lock_guard lock(mutex);
        ++(trials[i].outcome == Trial::Outcome::Agreed     ? tally_.agreed
           : trials[i].outcome == Trial::Outcome::Differed ? tally_.differed
                                                           : tally_.left_out);
        if (trials[i].outcome == Trial::Outcome::Differed) tally_.unexamined.insert(first + i);
        observer_.on_program(first + i, source);
        report("");
      }
    });
    return trials;
  }

  // Returns how many differed.
  std::uint64_t settle(std::uint64_t first, const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) {
      if (trial.outcome != Trial::Outcome::NotRun)
        blame_.count(trial.suspect.derivation, trial.outcome == Trial::Outcome::Agreed);
    }
    std::uint64_t differed = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (trials[i].outcome != Trial::Outcome::Differed) continue;
      ++differed;
      // Until there is a finding, the verdict of the whole run hangs on each disagreement.
      if (has_enough() || (is_late() && !tally_.findings.empty())) break;
      investigate(first + i, trials[i].suspect);
      tally_.unexamined.erase(first + i);
    }
    return differed;
  }

  [[nodiscard]] bool uses_avoided(const generator::Derivation& derivation) const {
    const std::set<ChoiceId> choices = generator::choices_in(derivation);
    return std::any_of(choices.begin(), choices.end(),
                       [&](ChoiceId choice) { return generator_->avoids(choice); });
  }

  // An empty skeleton asks about the symptom alone.
  [[nodiscard]] bool was_seen(const std::string& skeleton, const Symptom& symptom) const {
    return std::any_of(seen_.begin(), seen_.end(), [&](const auto& seen) {
      return (seen.first == skeleton && seen.second.resembles(symptom)) ||
             (symptom.is_telling() && seen.second.matches(symptom));
    });
  }

  void investigate(std::uint64_t number, const Suspect& original) {
    const std::string activity = "reducing program " + std::to_string(number);
    Reducer reducer(*generator_, comparisons_.front(), [&] {
      report(activity);
      return !is_late(overtime_seconds);
    });
    const Suspect suspect = reducer.shrink_derivation(original);
    if (uses_avoided(suspect.derivation)) {
      ++(suspect.symptom.kind == Symptom::Kind::Unsupported ? tally_.unsupported
                                                            : tally_.duplicates);
      return;
    }
    const std::optional<ChoiceId> culprit = blame_.culprit(suspect.derivation);
    if (suspect.symptom.kind == Symptom::Kind::Unsupported) {
      ++tally_.unsupported;
    } else if (was_seen("", suspect.symptom)) {
      ++tally_.duplicates;
    } else if (!report_if_new(number, original, suspect, reducer.shrink_text(suspect), culprit)) {
      tally_.unconfirmed.push_back(number);
      return;
    }
    if (culprit) generator_->avoid(*culprit);
  }

  // Returns false if no form of the program shows the disagreement in new processes.
  bool report_if_new(std::uint64_t number, const Suspect& original, const Suspect& suspect,
                     const std::string& reduced, std::optional<ChoiceId> culprit) {
    if (was_seen(skeleton_of(reduced), suspect.symptom)) {
      ++tally_.duplicates;
      return true;
    }
    for (const Suspect* form : {static_cast<const Suspect*>(nullptr), &suspect, &original}) {
      std::string source = form != nullptr
                               ? generator_->whole_program(generator::text_of(form->derivation))
                               : reduced;
      std::optional<Confirmation> confirmed = confirm(contestants_, suspect.engine, source);
      if (!confirmed || confirmed->symptom.kind != suspect.symptom.kind) continue;
      seen_.emplace_back(skeleton_of(source), confirmed->symptom);
      const generator::Choice blamed =
          culprit ? python_grammar().choices()[*culprit] : generator::Choice();
      tally_.findings.push_back({name_for(number, confirmed->symptom),
                                 contestants_.engines[suspect.engine].name(), number,
                                 std::move(source), std::move(confirmed->answer),
                                 confirmed->symptom, features_of(suspect), blamed.key});
      observer_.on_finding(tally_.findings.back());
      return true;
    }
    return false;
  }

  // Names stay apart when the cases of several runs are put in one file.
  [[nodiscard]] std::string name_for(std::uint64_t number, const Symptom& symptom) const {
    return "seed " + std::to_string(plan_.seed) + " program " + std::to_string(number) + " " +
           symptom.summary();
  }

  // Without those that would make `check` skip the case on an engine that is known to have them.
  [[nodiscard]] std::vector<std::string> features_of(const Suspect& suspect) const {
    generator::Flags needed;
    generator::for_each_part(suspect.derivation, [&](const generator::Derivation& part) {
      needed |= part.rule->condition.needed;
    });
    std::vector<std::string> features;
    for (const generator::Probe& probe : python_grammar().probes()) {
      const auto runs = [&](const workers::EngineSource& side) {
        return side.language().reason_to_skip({}, {probe.feature}).empty();
      };
      if (needed[python_grammar().flag(probe.feature)] &&
          suite::feature_named(probe.feature) != nullptr && runs(contestants_.oracle) &&
          runs(contestants_.engines[suspect.engine]))
        features.push_back(probe.feature);
    }
    return features;
  }

  const Contestants& contestants_;
  const Plan& plan_;
  const Observer& observer_;
  Tally& tally_;
  std::vector<Comparison> comparisons_;
  std::optional<generator::Generator> generator_;
  Blame blame_;
  // The skeleton and the symptom of each finding and known case.
  std::vector<std::pair<std::string, Symptom>> seen_;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
};

}  // namespace

void run_campaign(const Contestants& contestants, const Plan& plan, const Observer& observer,
                  Tally& tally) {
  Campaign(contestants, plan, observer, tally).run();
}

}  // namespace pyassay::fuzzer
