// Scheduling, warnings and attribution, on a simulated engine with a simulated clock.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "strings/strings.hpp"
#include "testing.hpp"
#include "timing/explanation.hpp"
#include "timing/rounds.hpp"
#include "timing/summary.hpp"

namespace pyassay::timing {
namespace {

// Each line of a statement is its cost in nanoseconds, or "grows", "raises" or "crashes", or
// "every N COST", "until N COST" or "first COST" for work that only some iterations have. A setup
// is its cost in seconds.
struct World {
  double now = 0;
  double startup_seconds = 0.015;
  double clock_step = 50e-9;
  // Code runs ten times slower until its process is this old.
  double compile_seconds = 0;
  bool forks = true;
  // What a batch costs extra when another process has run before it.
  double refill_seconds = 0;
  const void* last_to_run = nullptr;
  // A further line of every statement, on the engine that is named "changed".
  std::string change;
  std::vector<std::string> starts;
  std::vector<std::uint32_t> hash_seeds;
  int setups = 0;
  std::uint64_t iterations = 0;
};

class SimulatedEngine : public api::Engine {
 public:
  SimulatedEngine(World& world, bool is_changed)
      : world_(world), is_changed_(is_changed), born_(world.now) {}
  api::Description describe() override { return {}; }
  api::RunResult run(const api::RunRequest&) override { return {}; }
  api::Listing disassemble(const api::ListingRequest&) override { return {}; }

  api::TimingReply time(const api::TimingRequest& request) override {
    api::TimingReply reply;
    if (!request.codes.empty()) loaded_ = request;
    reply.clock_step = world_.clock_step;
    reply.isolates_codes = world_.forks;
    for (const api::TimingBatch& batch : request.batches) {
      const std::size_t index = loaded_.copies[batch.copy];
      const api::TimedCode& code = loaded_.codes[index];
      if (code.statement == "crashes") throw api::EngineError("died");
      if (code.statement == "raises") {
        reply.failure = {index, "ValueError"};
        return reply;
      }
      if (!code.setup.empty() && done_[index] == 0) {
        ++world_.setups;
        world_.now += strings::parse_number(code.setup).value_or(0);
      }
      const bool is_cold = std::exchange(world_.last_to_run, &done_[index]) != &done_[index];
      const double seconds = cost_of(code, done_[index], done_[index] + batch.loops) +
                             (is_cold ? world_.refill_seconds : 0);
      done_[index] += batch.loops;
      REQUIRE((world_.forks || done_.size() == 1));
      if (code.statement != "pass") world_.iterations += batch.loops;
      world_.now += seconds + 5e-6;
      api::BatchTime& time = reply.batches.emplace_back(api::BatchTime{seconds, seconds});
      if (world_.now - born_ < world_.compile_seconds) time.compiling = seconds / 2;
    }
    reply.values.resize(request.probe.size());
    return reply;
  }

 private:
  // Of the iterations from `from` up to `to`.
  [[nodiscard]] double cost_of(const api::TimedCode& code, std::uint64_t from,
                               std::uint64_t to) const {
    const auto loops = static_cast<double>(to - from);
    double nanoseconds = 5 * loops;
    const std::string lines = code.statement + (is_changed_ ? "\n" + world_.change : "");
    for (const std::string_view line : strings::split_lines(lines)) {
      const auto words = strings::split(line, ' ');
      const double last = strings::parse_number(words.back()).value_or(0);
      if (words.front() == "every") {
        const auto period = static_cast<std::uint64_t>(*strings::parse_number(words[1]));
        const std::uint64_t times = to / period - from / period;
        nanoseconds += static_cast<double>(times) * last;
      } else if (words.front() == "until") {
        const auto end = static_cast<std::uint64_t>(*strings::parse_number(words[1]));
        nanoseconds += static_cast<double>(std::min(to, end) - std::min(from, end)) * last;
      } else if (words.front() == "first") {
        nanoseconds += from == 0 ? last : 0;
      } else {
        nanoseconds +=
            loops * (line == "grows" ? 100 + static_cast<double>(from + to) / 200 : last);
      }
    }
    return nanoseconds * (world_.now - born_ < world_.compile_seconds ? 1e-8 : 1e-9);
  }

  World& world_;
  bool is_changed_;
  double born_;
  api::TimingRequest loaded_;
  std::map<std::size_t, std::uint64_t> done_;
};

Subject subject_in(World& world, const std::string& name = "simulated") {
  Subject subject{name, {}, {}, [&world] { return world.now; }, [] { return false; }};
  if (world.compile_seconds > 0) subject.description.abilities.emplace_back(api::ability::jit);
  subject.start = [&world, name](std::uint32_t hash_seed) {
    world.hash_seeds.push_back(hash_seed);
    world.now += world.startup_seconds;
    world.starts.push_back(name);
    return std::make_unique<SimulatedEngine>(world, name == "changed");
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
  return measure(subjects, question, settings, random);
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
  CHECK(world.now <= 1.3);
  CHECK(results.timings[0].samples.size() >= 14);
  CHECK(near(results.timings[0].seconds, 100e-9));
  CHECK(near(results.comparisons.at(0).ratio->value, 2));
  CHECK(results.comparisons[0].verdict == results::Verdict::Slower);
  CHECK(results.timings[0].warnings.empty());
}

TEST_CASE("rare work is in the mean, whatever its period") {
  const int period = GENERATE(100, 5000, 50000, 300000, 1000000);
  World world;
  const std::string rare =
      "45\nevery " + std::to_string(period) + " " + std::to_string(150 * period);
  const auto results = answer(world, question_on({"95", rare}));
  const results::Ratio ratio = *results.comparisons.at(0).ratio;
  CHECK(std::abs(ratio.value / 2 - 1) < (period < 1000000 ? 0.04 : 0.15));
  CHECK(world.now < 5);
  CHECK((results.timings[1].burst_share > 0.5) == (period >= 50000));
}

TEST_CASE("slow iterations that are not all alike are timed as their mean") {
  const int period = GENERATE(2, 3, 4, 5, 7);
  const double cost = GENERATE(3e6, 30e6);
  World world;
  const std::string uneven =
      std::to_string(cost) + "\nevery " + std::to_string(period) + " " + std::to_string(0.8 * cost);
  const auto timing = answer(world, question_on({uneven})).timings[0];
  CHECK(std::abs(timing.seconds * 1e9 / cost / (1 + 0.8 / period) - 1) < 0.03);
}

TEST_CASE("costs that depend on the length of the loop are compared at one length") {
  World world;
  const auto timings = answer(world, question_on({"grows", "grows\ngrows\ngrows"})).timings;
  CHECK(timings[0].depends_on_length);
  CHECK(timings[0].loops == timings[1].loops);
  CHECK(std::abs(timings[1].seconds / timings[0].seconds - 3) < 0.1);
}

TEST_CASE("a dear first run is reported, and stays out of the figure") {
  World world;
  const auto timings = answer(world, question_on({"95\nfirst 3e9", "95\nfirst 5000"})).timings;
  CHECK(timings[0].warnings.at(0).kind == results::WarningKind::FirstRun);
  CHECK(near(timings[0].first_run.value(), 3));
  CHECK(near(timings[0].seconds, 100e-9));
  CHECK(timings[1].warnings.empty());
}

TEST_CASE("an engine that cannot fork gets a worker for each variant") {
  World world;
  world.forks = false;
  CHECK(near(answer(world, question_on({"95", "195"})).comparisons.at(0).ratio->value, 2));
}

TEST_CASE("a JIT that does not settle is said not to have") {
  World world;
  world.compile_seconds = 1000;
  CHECK(answer(world, question_on({"1e6"})).timings[0].warnings.at(0).kind ==
        results::WarningKind::NotWarm);
}

TEST_CASE("sampling stops once the verdict is decided") {
  World world;
  const auto results = answer(world, question_on({"95", "195"}), {.stops_when_decided = true});
  CHECK(results.timings[0].samples.size() == 5);
  CHECK(results.comparisons.at(0).verdict == results::Verdict::Slower);
}

TEST_CASE("engines take turns") {
  World world;
  measured({subject_in(world, "a"), subject_in(world, "b")}, question_on({"95"}));
  const auto half = static_cast<std::ptrdiff_t>(world.starts.size() / 2);
  CHECK(std::abs(2 * std::count(world.starts.begin(), world.starts.begin() + half, "a") - half) <=
        2);
}

TEST_CASE("the engines of a round share a hash seed, and each round has another") {
  World world;
  measured({subject_in(world, "a"), subject_in(world, "b")}, question_on({"95"}));
  const std::vector<std::uint32_t>& seeds = world.hash_seeds;
  for (std::size_t at = 0; at + 1 < seeds.size(); at += 2) CHECK(seeds[at] == seeds[at + 1]);
  CHECK(std::set(seeds.begin(), seeds.end()).size() == seeds.size() / 2);
}

TEST_CASE("a start that is a little slower is warm-up, and needs no long loops") {
  World world;
  const auto timing = answer(world, question_on({"99995\nuntil 200 11000"})).timings[0];
  CHECK_FALSE(timing.depends_on_length);
  CHECK(near(timing.seconds, 100e-6));
  CHECK(world.now < 1.5);
}

TEST_CASE("an engine is not the slower for having shorter loops than its rival") {
  const double ratio = GENERATE(1.1, 3.0);
  World world;
  world.refill_seconds = 50e-6;
  world.change = "every 400 " + std::to_string(400 * 200e3 * (ratio - 1));
  const Question question = question_on({"200000"});
  results::Results results;
  summarize(question, {}, measured({subject_in(world), subject_in(world, "changed")}, question),
            results);
  CHECK(std::abs(results.timings.at(0).seconds / 200e-6 - 1) < 0.04);
  CHECK(std::abs(results.comparisons.at(0).ratio->value / ratio - 1) < (ratio < 2 ? 0.03 : 0.1));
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

TEST_CASE("a statement of a minute runs four times") {
  World world;
  CHECK(near(answer(world, question_on({"60e9"})).timings[0].seconds, 60));
  CHECK(world.iterations == 4);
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
