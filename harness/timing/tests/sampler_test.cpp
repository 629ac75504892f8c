// Scheduling, warnings and attribution, on a simulated engine with a simulated clock.
#include "timing/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "strings/strings.hpp"
#include "testing.hpp"
#include "timing/explanation.hpp"
#include "timing/summary.hpp"

namespace pyassay::timing {
namespace {

// Each line of a statement is its cost in nanoseconds, or "grows", "raises" or "crashes". A setup
// is its cost in seconds.
struct World {
  double now = 0;
  double startup_seconds = 0.015;
  double clock_step = 50e-9;
  // Code runs ten times slower until its process is this old.
  double compile_seconds = 0;
  std::vector<std::string> starts;
  int setups = 0;
  std::uint64_t iterations = 0;
};

class SimulatedEngine : public api::Engine {
 public:
  explicit SimulatedEngine(World& world) : world_(world), born_(world.now) {}
  api::Description describe() override { return {}; }
  api::RunResult run(const api::RunRequest&) override { return {}; }
  api::Listing disassemble(const api::ListingRequest&) override { return {}; }

  api::TimingReply time(const api::TimingRequest& request) override {
    api::TimingReply reply;
    if (!request.codes.empty()) loaded_ = request;
    reply.clock_step = world_.clock_step;
    for (const api::TimingBatch& batch : request.batches) {
      const std::size_t index = loaded_.copies[batch.copy];
      const api::TimedCode& code = loaded_.codes[index];
      if (code.statement == "crashes") throw api::EngineError("died");
      if (code.statement == "raises") reply.failure = {index, "ValueError"};
      if (!code.setup.empty() && (batch.fresh_setup || done_[index] == 0)) {
        ++world_.setups;
        world_.now += strings::parse_number(code.setup).value_or(0);
      }
      const double seconds = static_cast<double>(batch.loops) * cost_of(code, done_[index]);
      done_[index] += batch.loops;
      if (code.statement != "pass") world_.iterations += batch.loops;
      world_.now += seconds + 5e-6;
      reply.batches.push_back({seconds, seconds});
    }
    reply.values.resize(request.probe.size());
    return reply;
  }

 private:
  [[nodiscard]] double cost_of(const api::TimedCode& code, std::uint64_t done) const {
    double nanoseconds = 5;
    for (const std::string_view line : strings::split_lines(code.statement)) {
      nanoseconds += line == "grows" ? 100 + static_cast<double>(done) / 100
                                     : strings::parse_number(line).value_or(0);
    }
    return nanoseconds * (world_.now - born_ < world_.compile_seconds ? 1e-8 : 1e-9);
  }

  World& world_;
  double born_;
  api::TimingRequest loaded_;
  std::map<std::size_t, std::uint64_t> done_;
};

Subject subject_in(World& world, const std::string& name = "simulated") {
  Subject subject{name, {}, {}, [&world] { return world.now; }};
  if (world.compile_seconds > 0) subject.description.abilities.emplace_back(api::ability::jit);
  subject.start = [&world, name] {
    world.now += world.startup_seconds;
    world.starts.push_back(name);
    return std::make_unique<SimulatedEngine>(world);
  };
  return subject;
}

Question question_on(const std::vector<std::string>& statements, const std::string& setup = "0") {
  Question question{"test", {}, setup, "", {}};
  for (const std::string& statement : statements)
    question.variants.push_back({statement, statement});
  return question;
}

std::vector<Measurement> measured(const std::vector<Subject>& subjects, const Question& question,
                                  const Settings& settings = {}) {
  Random random(1);
  return measure(subjects, question, settings, random, [] { return false; });
}

results::Results answer(World& world, const Question& question, const Settings& settings = {}) {
  results::Results results;
  summarize(question, settings, measured({subject_in(world)}, question, settings), results);
  return results;
}

bool near(double value, double wanted) { return std::abs(value / wanted - 1) < 0.01; }

TEST_CASE("a comparison takes about sixteen processes and stays within its budget") {
  World world;
  const auto results = answer(world, question_on({"95", "195"}));
  CHECK(world.now <= 1.02);
  CHECK(results.timings[0].samples.size() >= 15);
  CHECK(near(results.timings[0].seconds, 100e-9));
  CHECK(near(results.comparisons.at(0).ratio->value, 2));
  CHECK(results.comparisons[0].verdict == results::Verdict::Slower);
  CHECK(results.timings[0].warnings.empty());
}

TEST_CASE("engines take turns") {
  World world;
  measured({subject_in(world, "a"), subject_in(world, "b")}, question_on({"95"}));
  const auto half = static_cast<std::ptrdiff_t>(world.starts.size() / 2);
  CHECK(std::abs(2 * std::count(world.starts.begin(), world.starts.begin() + half, "a") - half) <=
        2);
}

TEST_CASE("fixed loops and repeats run exactly that often") {
  World world;
  Settings settings;
  settings.loops = 1000;
  settings.repeats = 3;
  const auto results = answer(world, question_on({"95"}), settings);
  CHECK(world.iterations == 3000);
  CHECK(world.setups == 3);
  CHECK(results.timings[0].loops == 1000);
  CHECK(results.timings[0].repeats == 3);
}

TEST_CASE("a statement of a minute runs three times") {
  World world;
  CHECK(near(answer(world, question_on({"60e9"})).timings[0].seconds, 60));
  CHECK(world.iterations == 3);
}

TEST_CASE("a slow setup runs once in each of a few processes") {
  World world;
  answer(world, question_on({"95"}, "5"));
  CHECK(world.setups == 4);
}

TEST_CASE("a JIT is timed once it is warm") {
  World world;
  world.startup_seconds = 8;
  world.compile_seconds = 3;
  const auto timing = answer(world, question_on({"95"})).timings[0];
  CHECK(near(timing.seconds, 100e-9));
  CHECK(timing.samples.size() == 3);
  CHECK(timing.notes.size() == 1);
}

TEST_CASE("a variant that raises or kills its engine does not stop the others") {
  World world;
  const auto results = answer(world, question_on({"95", "raises", "crashes", "195"}));
  CHECK(results.timings[1].error == "ValueError");
  CHECK(results.timings[2].error == "died");
  REQUIRE(results.comparisons.size() == 1);
  CHECK(near(results.comparisons[0].ratio->value, 2));
}

TEST_CASE("removed work and growing state are noticed, and small honest work is not") {
  World world;
  const auto timings = answer(world, question_on({"0", "grows", "1", "pass"})).timings;
  CHECK(timings[0].warnings.at(0).kind == results::WarningKind::OptimizedAway);
  CHECK(timings[1].warnings.at(0).kind == results::WarningKind::Drifting);
  CHECK(timings[2].warnings.empty());
  CHECK(near(timings[2].empty_loop.value(), 5e-9));
  CHECK(timings[3].warnings.empty());
}

TEST_CASE("no ratio is given below the clock's resolution") {
  World world;
  world.clock_step = 1e-6;
  Settings settings;
  settings.loops = 1;
  settings.repeats = 5;
  CHECK_FALSE(answer(world, question_on({"95", "195"}), settings).comparisons.at(0).ratio);
}

TEST_CASE("a gap is attributed by how much of it is left") {
  World world;
  const Question question = question_on({"95", "195"});
  const auto note_when = [&](const std::vector<std::string>& switched) {
    results::Explanation explanation;
    attribute(explanation, question, measured({subject_in(world)}, question)[0], "fold=off",
              measured({subject_in(world)}, question_on(switched))[0]);
    return explanation.attributions.at(0).note;
  };
  CHECK(note_when({"185", "195"}) == "this explains 90% of the gap");
  CHECK(note_when({"295", "395"}) == "the gap stays: not the cause");
}

TEST_CASE("listings mark what differs and leave out the timing loop") {
  Measurement measurement;
  measurement.variants.resize(2);
  for (VariantMeasurement& variant : measurement.variants) variant.samples = {{1}};
  measurement.variants[0].explanation.instructions = {{"LOAD_CONST", "8", ""}, {"POP_TOP", "", ""}};
  measurement.variants[1].explanation.instructions = {
      {"CALL", "0", "CALL_PY_EXACT_ARGS"}, {"POP_TOP", "", ""}, {"JUMP_BACKWARD", "to 4", ""}};
  const auto second = explain(question_on({"a", "b"}), measurement).listings.at(1).instructions;
  REQUIRE(second.size() == 2);
  CHECK(second[0].text == "CALL_PY_EXACT_ARGS 0");
  CHECK((second[0].differs && second[0].specialized && !second[1].differs));
}

}  // namespace
}  // namespace pyassay::timing
