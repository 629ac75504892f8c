// Runs selected cases on engines.
#include "conformance/checker.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <utility>

#include "conformance/case_source.hpp"
#include "conformance/unit_tests.hpp"
#include "strings/strings.hpp"
#include "workers/interruption.hpp"
#include "workers/parallel.hpp"

namespace pyassay::conformance {

using results::Cause;
using results::Status;

namespace {

// Tracebacks name a case's files inside a scratch folder, which is different in every run.
std::string without_scratch_folders(std::string message) {
  constexpr std::string_view opening = "File \"";
  for (std::size_t start = 0; (start = message.find(opening, start)) != std::string::npos;) {
    start += opening.size();
    const std::string_view path =
        std::string_view(message).substr(start, message.find('"', start) - start);
    const std::size_t inner = path.rfind("/pyassay-");
    if (inner == std::string_view::npos || path.find("/pyassay-") == inner) continue;
    message.erase(start, path.find('/', inner + 1) + 1);
  }
  return message;
}

// A shared process neither waits for a script's threads nor calls its exit functions.
bool outlives_its_code(const suite::Case& test) {
  return test.kind == suite::CaseKind::Script && (test.code.find("thread") != std::string::npos ||
                                                  test.code.find("atexit") != std::string::npos);
}

}  // namespace

// One case on one engine.
class Checker::Turn {
 public:
  Turn(const Checker& checker, Session& session, const results::Engine& engine, std::size_t index)
      : checker_(checker),
        plan_(checker.plan_),
        session_(session),
        engine_(engine),
        suite_(*plan_.cases[index].suite),
        test_(*plan_.cases[index].test),
        oracle_(checker.consultation(index)) {}

  std::vector<results::Case> take() {
    const auto begun = std::chrono::steady_clock::now();
    Verdict verdict = session_.attempt([&] { return run(); });
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
    if (stage_ == Stage::Testing || (stage_ == Stage::Whole && is_selected()))
      add({test_.name, std::move(verdict), taken.count()});
    return std::move(results_);
  }

 private:
  // Whether the case has one result, or a result for each of its tests.
  enum class Stage { Whole, Testing, Tested };

  [[nodiscard]] const Expectation* expectation(const std::string& name) const {
    return checker_.expectations_.find(engine_, suite_.name, name);
  }

  [[nodiscard]] const suite::Answer& wanted_answer() const {
    return oracle_ != nullptr ? oracle_->answer : test_.expected;
  }

  std::shared_ptr<const results::Source> source_for(const std::string& name) {
    if (stage_ == Stage::Whole) return source_of(test_, wanted_answer());
    if (!test_sources_) test_sources_.emplace(test_);
    return test_sources_->source_of(name);
  }

  Verdict run() {
    const Expectation* known = expectation(test_.name);
    if (known != nullptr && known->skip) return {Status::Skip, known->reason};
    std::string reason = session_.source().reason_to_skip(*test_.scope, &session_.usual());
    if (!reason.empty()) return {Status::Skip, std::move(reason)};
    if (oracle_ != nullptr && oracle_->verdict) return *oracle_->verdict;
    // The oracle has an answer for a file only if it found no tests in it.
    if (test_.clues && oracle_ == nullptr) return run_tests_or_script(known);
    return is_selected() ? run_whole(known) : Verdict();
  }

  Verdict run_tests_or_script(const Expectation* known) {
    // Importing it runs all of it, so that must not come before the run that counts.
    std::optional<Verdict> first;
    if (is_selected() && !checker_.has_oracle() && !test_.clues->suggests_tests() &&
        !test_.clues->mentions_main) {
      first = run_whole(known);
      if (first->status == Status::Timeout || first->cause == Cause::Flood) return *first;
    }
    const bool has_shared = std::exchange(shared_process_, false);
    const TestFileOutcome outcome = run_tests();
    if (!outcome.is_script || !is_selected()) return {};
    if (checker_.has_oracle())
      return {Status::Fail, "it holds no tests on this engine, but is no script to the oracle"};
    shared_process_ = has_shared;
    if (first) return *first;
    return outcome.crash ? *outcome.crash : run_whole(known);
  }

  Verdict run_whole(const Expectation* known) {
    const suite::Answer& answer = wanted_answer();
    const api::RunRequest request = request_for(test_, answer, session_.timeout_seconds());
    const api::RunResult result =
        (outlives_its_code(test_) ? session_.pristine() : session_.usual()).run(request);
    Verdict verdict = judge(test_, answer, request, result);
    shared_process_ = result.shared_process;
    if (!shared_process_ || !results::is_unexpected(verdict.status) == (known == nullptr))
      return verdict;
    if (verdict.status == Status::Timeout) {
      verdict.message += "\n(it shared a process, so an earlier case may be to blame)";
      return verdict;
    }

    // What an earlier case left behind may be to blame for a surprise.
    shared_process_ = false;
    Verdict alone = judge(test_, answer, request, session_.pristine().run(request));
    if (alone.status != verdict.status) session_.discard_shared();
    return alone;
  }

  // Adds the results of the file's tests, if it holds any.
  TestFileOutcome run_tests() {
    std::function<bool(const std::string&)> is_wanted = [&](const std::string& name) {
      if (!plan_.selection.selects(engine_.name, suite_.name, name)) return false;
      const Expectation* known = expectation(name);
      if (known != nullptr && known->skip) add({name, {Status::Skip, known->reason}});
      return known == nullptr || !known->skip;
    };
    // Whatever selects a file selects all its tests, and then they need not be listed first.
    if (is_selected() && !checker_.expectations_.skips_tests_of(suite_.name, test_.name))
      is_wanted = nullptr;
    // If the engine fails meanwhile, that is the result, whichever tests were selected.
    stage_ = Stage::Testing;
    TestFileOutcome outcome = run_unit_tests(
        session_.pristine(), {suite_, test_, session_.timeout_seconds(), checker_.has_oracle()},
        is_wanted);
    stage_ = outcome.is_script ? Stage::Whole : Stage::Tested;
    for (TestVerdict& each : outcome.verdicts) {
      // That a whole file does not apply is no news to someone who is looking for another's tests.
      const bool is_noise = each.name == test_.name && each.verdict.status == Status::Skip &&
                            !plan_.selection.patterns.empty() && !is_selected();
      if (!is_noise) add(std::move(each));
    }
    if (outcome.has_own_main && is_selected()) run_own_main();
    return outcome;
  }

  // Like a fixture, it has a result only if it fails where no test did.
  void run_own_main() {
    const auto has_passed = [](const results::Case& each) { return each.status == Status::Pass; };
    if (!std::all_of(results_.begin(), results_.end(), has_passed)) return;
    stage_ = Stage::Testing;
    const api::RunRequest request = request_for(test_, {}, session_.timeout_seconds());
    Verdict verdict = judge(test_, {}, request, session_.pristine().run(request));
    stage_ = Stage::Tested;
    if (results::is_unexpected(verdict.status)) add({test_.name, std::move(verdict)});
  }

  [[nodiscard]] bool is_selected() const {
    return plan_.selection.selects(engine_.name, suite_.name, test_.name);
  }

  void add(TestVerdict found) {
    const std::string& name = found.name;
    Verdict& verdict = found.verdict;
    const suite::Location place = suite_.location_of(test_);
    results::Case& result = results_.emplace_back();
    result.suite = suite_.name;
    result.name = name;
    result.engine = engine_.name;
    result.status = verdict.status;
    result.section = suite_.section;
    result.file = place.file;
    result.line = place.line;
    result.level = suite::name_of(test_.scope->level);
    result.reference = test_.scope->reference;
    result.features = test_.scope->features;
    result.cause = verdict.cause;
    result.source = source_for(name);
    result.seconds = found.seconds;
    result.shared_process = shared_process_;
    (verdict.status == Status::Skip ? result.reason : result.message) =
        without_scratch_folders(std::move(verdict.message));
    checker_.expectations_.apply(engine_, result);
    if (result.status == Status::Pass || result.status == Status::Skip) return;

    result.expected = std::move(verdict.expected);
    result.actual = std::move(verdict.actual);
    if (stage_ == Stage::Whole) result.code = result.source->code;
    std::vector<std::string> command = plan_.reproduction;
    command.insert(command.end(), {place.file.starts_with('-') ? "./" + place.file : place.file,
                                   "-e", engine_.name});
    if (test_.line > 0 || (name != test_.name && found.is_test)) {
      command.push_back("--case=" + name);
    } else if (stage_ != Stage::Whole && result.status == Status::ExpectedFailure) {
      // Among the results of a whole file, a known failure is shown only on request.
      command.emplace_back("-v");
    }
    result.reproduce = strings::shell_command(command);
  }

  const Checker& checker_;
  const CheckPlan& plan_;
  Session& session_;
  const results::Engine& engine_;
  const suite::Suite& suite_;
  const suite::Case& test_;
  const Consultation* oracle_;
  bool shared_process_ = false;
  Stage stage_ = Stage::Whole;
  std::optional<TestSources> test_sources_;
  std::vector<results::Case> results_;
};

results::Engine describe_engine(const workers::EngineSource& source) {
  const api::Description& description = source.description();
  return {source.name(),
          description.implementation,
          description.version,
          description.implementation_version,
          strings::shell_command(source.command()),
          description.build,
          source.dropped_variables(),
          source.revision().name,
          source.revision().commit,
          source.revision().baseline};
}

void Checker::for_each_case(const workers::EngineSource& engine,
                            const std::function<void(Session&, std::size_t)>& work) const {
  std::atomic<std::size_t> next = 0;
  workers::run_on_threads(std::min(plan_.jobs, plan_.cases.size()), [&] {
    Session session(engine, plan_.limits);
    for (std::size_t i = 0; !workers::interrupted() && (i = next++) < plan_.cases.size();)
      work(session, i);
  });
}

void Checker::consult(const workers::EngineSource& oracle) {
  consultations_.resize(plan_.cases.size());
  for_each_case(oracle, [&](Session& session, std::size_t index) {
    const suite::Case& test = *plan_.cases[index].test;
    if (!lacks_answer(test)) return;
    Consultation consultation;
    bool has_tests = false;
    Verdict verdict = session.attempt([&]() -> Verdict {
      std::string reason = oracle.reason_to_skip(*test.scope, &session.usual());
      if (!reason.empty()) return {Status::Skip, std::move(reason)};
      has_tests = test.clues && holds_tests(session.pristine(), {*plan_.cases[index].suite, test,
                                                                 session.timeout_seconds(), true});
      if (has_tests) return {};
      const api::RunRequest request = request_for(test, {}, session.timeout_seconds());
      const api::RunResult result = session.pristine().run(request);
      if (asks_to_skip(test, result)) return {Status::Skip, "the script printed SKIP"};
      consultation.answer = answer_from(test, result);
      return judge_oracle(test, request, result);
    });
    if (has_tests) return;
    if (verdict.status != Status::Pass) {
      consultation.verdict = {
          .status = verdict.status == Status::Skip ? Status::Skip : Status::Fail,
          .message = "the oracle " + oracle.name() + " gave no answer: " + verdict.message,
          .cause = Cause::NoAnswer};
    }
    consultations_[index] = std::make_unique<Consultation>(std::move(consultation));
  });
}

const Consultation* Checker::consultation(std::size_t index) const {
  return index < consultations_.size() ? consultations_[index].get() : nullptr;
}

void Checker::check(const workers::EngineSource& engine, const Observer& observer,
                    std::vector<results::Case>& results) const {
  const results::Engine described = describe_engine(engine);
  std::vector<std::vector<results::Case>> by_case(plan_.cases.size());
  std::mutex mutex;
  for_each_case(engine, [&](Session& session, std::size_t index) {
    std::vector<results::Case> found;
    if (plan_.selection.may_select(engine.name(), plan_.cases[index])) {
      found = Turn(*this, session, described, index).take();
    }
    // An interrupted case was cut short, which is no result.
    if (workers::interrupted()) return;
    by_case[index] = std::move(found);
    const std::lock_guard lock(mutex);
    observer(by_case[index]);
  });
  for (std::vector<results::Case>& found : by_case) {
    std::move(found.begin(), found.end(), std::back_inserter(results));
    found = std::vector<results::Case>();
  }
}

}  // namespace pyassay::conformance
