// Everything a run found out: the harness fills it in, and every report is drawn from it alone.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::results {

struct Engine {
  std::string name{};  // As the user typed it; cases and timings refer to it by this name.
  std::string implementation{};
  std::string version{};  // Of the language.
  std::string implementation_version{};
  std::string command{};
  // How it differs from a standard release: "debug", "free-threaded", "jit" and "unoptimized".
  std::vector<std::string> build{};
  std::vector<std::string> dropped_variables{};  // Set by the user, and kept from the engine.
  // The revision that it runs, as it was typed and as a hash. Both are empty for the working tree.
  std::string revision{};
  std::string commit{};
  std::string baseline{};  // The same engine at the revision that this one is compared with.
};

enum class Status { Pass, Fail, Skip, ExpectedFailure, UnexpectedPass, Timeout, Crash };

// Why a case has the status Fail; or, for Engine, that its Crash was the engine's own breakdown.
enum class Cause { WrongAnswer, Exception, Flood, Memory, NoAnswer, Engine };

struct NamedText {
  std::string name{};
  std::string text{};
  bool operator==(const NamedText&) const = default;
};

// What a case is, whichever engine runs it.
struct Source {
  std::string code{};
  std::string input{};
  std::vector<NamedText> files{};
  std::vector<NamedText> answer{};  // Its parts, such as "stdout", "value" and "raises".
  bool operator==(const Source&) const = default;
};

// One case on one engine. Suite, name and engine identify it from run to run.
struct Case {
  std::string suite{};
  std::string name{};
  std::string engine{};
  Status status = Status::Pass;
  std::string section{};  // The suite's folder, such as "language/expressions"; groups the matrix.
  std::string file{};
  int line = 0;
  std::string level = "language";
  std::string reference{};
  // The detail of a failure; a passing case may leave it empty.
  std::string code{};
  std::string expected{};
  std::string actual{};
  std::string message{};    // What went wrong, such as "stdout differs", and any traceback.
  std::string reason{};     // Why the case was skipped, or is expected to fail.
  std::string reproduce{};  // A shell command that runs this case alone.
  double seconds = 0;
  bool shared_process = false;
  Cause cause = Cause::WrongAnswer;  // For the expectations of the run itself; it is not stored.
  // Its tags. A known feature's name is followed by its PEP, as in {"walrus", "pep-572"}.
  std::vector<std::string> features{};
  std::shared_ptr<const Source> source{};  // Null in results from older releases.
};

struct Parameter {
  std::string name{};
  std::string value{};
  bool operator==(const Parameter&) const = default;
};

enum class WarningKind {
  Folded,
  OptimizedAway,
  ResultsDiffer,
  Drifting,
  Unstable,
  NeverRun,
  FirstRun,
  NotWarm
};

struct Warning {
  WarningKind kind = WarningKind::Unstable;
  std::string message{};
  std::string remedy{};
};

// An exact figure per iteration, such as "instructions" or "allocations".
struct Count {
  std::string name{};
  double value = 0;
};

// Where a module that the setup imported came from.
struct Import {
  std::string module{};
  std::string file{};
  std::string passed_over{};  // A copy in the working folder that was not used.
  bool operator==(const Import&) const = default;
};

// What one iteration needs, in bytes; for a whole process, the peak is its resident size.
struct Memory {
  std::optional<double> peak_bytes{};
  std::optional<double> allocated_bytes{};
  std::vector<double> peak_samples{};  // One per process, if `peak_bytes` is the mean of several.
  std::vector<double> allocated_samples{};
  // "exact", "tracemalloc", "resident" or "heap"; empty if not known.
  std::string method{};
  double resolution_bytes = 0;  // A figure may be off by this much.
  std::int64_t iterations = 0;  // Those behind the figures, in each process.
  bool uneven = false;          // Some of them needed much more than others.
};

struct Instruction {
  std::string text{};
  bool specialized = false;
  bool differs = false;  // From the other variants' bytecode.
  // It failed to specialise, or its specialisation keeps missing, so it takes the general path.
  bool general = false;
  double share = 0;  // In a profile, of its line's time.
};

// The time of one line in one iteration, without the Python functions that it calls.
struct ProfileEntry {
  std::string function{};  // A qualified name, or one of those in profile.hpp.
  std::string file{};
  int line = 0;
  double seconds = 0;
  double margin = 0;  // Half the width of the 95% interval of `seconds`.
  std::string module{};
  std::string native{};  // The native function in which the line spent this time, as it names it.
  std::string source{};
  std::vector<std::int64_t> samples{};  // How many fell here, in each process.
  std::vector<Instruction> bytecode{};  // Of the whole line, once warm; only for the dearer lines.
};

// A function at one place in the tree of calls.
struct Call {
  std::int64_t caller = -1;  // The index of an earlier call, or -1.
  std::string function{};
  std::string module{};
  std::string file{};
  double seconds = 0;   // Its own, in one iteration.
  bool native = false;  // A native function, which its caller's entries include.
};

// How a timing's profile was taken, and its stacks.
struct Profiling {
  std::string method{};  // "frames" or "faulthandler"; empty if there is no profile.
  // The engine tells only functions. An entry has its function's first line and whole source.
  bool lacks_lines = false;
  std::vector<std::int64_t> samples{};  // In each process.
  std::vector<Call> calls{};
  std::vector<std::string> notes{};  // What it leaves out, or why there is none.
};

// One statement on one engine. Benchmark, params, variant and engine identify it from run to run.
// All times are seconds per iteration.
struct Timing {
  std::string benchmark{};
  std::string variant{};
  std::string engine{};
  std::vector<Parameter> params{};
  std::string statement{};
  std::string setup{};
  std::string prepare{};  // Ran before each iteration, off the clock.
  double seconds = 0;
  double low = 0;  // With `high`, the 95% interval of `seconds`.
  double high = 0;
  // For timeit's line, "LOOPS loops, best of REPEATS: BEST per loop".
  std::int64_t loops = 0;
  std::int64_t repeats = 0;
  double best = 0;
  std::vector<std::vector<double>> samples{};  // One list per process.
  std::optional<double> empty_loop{};
  std::vector<Count> counts{};  // From engines that count; `compare --counts` gates on them.
  std::vector<Warning> warnings{};
  std::string error{};    // The traceback, if the statement raised; then it has no figures.
  std::string skipped{};  // Why this engine cannot run the statement; then it has no figures.
  std::vector<std::string> notes{};
  // What `seconds` is: "mean" for the mean cost in a long loop, or the name of the tool that
  // measured it. Empty for a median of short batches with the collector off.
  std::string method{};
  std::string clock{};                        // "processor" or "wall"; empty if not known.
  std::optional<double> wall_seconds{};       // A whole program has its mean by both clocks.
  std::optional<double> processor_seconds{};  // With that of its descendants.
  bool collector = false;                     // The cycle collector was on.
  std::optional<double> collector_share{};    // Of `seconds`, from 0 to 1.
  std::optional<double> burst_share{};        // The share of the cost that comes in rare bursts.
  std::optional<double> first_run{};          // The time of the first execution.
  bool depends_on_length = false;             // The cost depends on how long the loop runs.
  std::vector<Import> imports{};
  std::optional<Memory> memory{};
  std::vector<ProfileEntry> profile{};  // From --explain; the dearest first.
  std::optional<Profiling> profiling{};
  bool memory_only = false;      // No time was taken, so only `memory` has figures.
  std::int64_t failed_runs = 0;  // Runs of a command that were timed although they failed.
  std::string origin{};  // The file it was merged from, if others have a benchmark of this name.
};

enum class Verdict { Faster, Slower, Same, Unclear };

// Candidate time over baseline time, with its 95% interval.
struct Ratio {
  double value = 1;
  double low = 1;
  double high = 1;
  bool operator==(const Ratio&) const = default;
};

struct Side {
  std::string variant{};
  std::string engine{};
  bool operator==(const Side&) const = default;
};

struct Comparison {
  std::string benchmark{};
  std::vector<Parameter> params{};
  Side baseline{};
  Side candidate{};
  std::optional<Ratio> ratio{};  // Absent when a side is below the clock's resolution.
  Verdict verdict = Verdict::Unclear;
  std::string note{};
  std::optional<double> p_value{};  // How often equal sides would give a ratio so far from 1.
};

struct Growth {
  std::string variant{};
  std::string order{};  // Such as "O(n log n)".
};

// Where two variants trade places.
struct Crossover {
  double at = 0;  // A guess, interpolated between `low` and `high`.
  std::string faster_below{};
  std::string faster_above{};
  // What is known: the nearest measured sizes at which each is clearly the faster. Older results
  // have neither.
  std::optional<double> low{};
  std::optional<double> high{};
};

// What a benchmark's timings on one engine show as one numeric parameter grows.
struct Sweep {
  std::string benchmark{};
  std::string engine{};
  std::string parameter{};
  std::vector<Parameter> fixed{};  // The other parameters.
  std::vector<Growth> growth{};
  std::vector<Crossover> crossovers{};
  std::vector<Growth> peak_growth{};
  std::vector<Growth> allocated_growth{};
};

struct Listing {
  std::string variant{};
  std::vector<Instruction> instructions{};
  std::vector<std::string> folding{};  // What was folded, or why not.
  std::vector<Count> counts{};
};

// A comparison repeated with one of the engine's optimisations switched off.
struct Attribution {
  std::string setting{};  // Such as "fold=off".
  std::string variant{};  // The candidate; the baseline is the first variant.
  std::optional<Ratio> ratio{};
  std::string note{};  // What that shows, such as "folding explains 97% of the gap".
};

// Why the variants of a benchmark differ on one engine.
struct Explanation {
  std::string benchmark{};
  std::string engine{};
  std::vector<Parameter> params{};
  std::vector<Listing> listings{};
  std::vector<Attribution> attributions{};
  std::vector<std::string> notes{};
};

enum class ChangeKind {
  NewlyFailing,
  Slower,
  MemoryRose,
  CountRose,
  Vanished,
  NewlySkipped,
  NewlyPassing,
  Faster,
  MemoryFell,
  CountFell,
  Added,
  Unclear,
  Unchanged
};

// How a case, a timing or a count differs between two runs.
struct Change {
  ChangeKind kind = ChangeKind::Unchanged;
  std::string subject{};
  std::string engine{};
  // A case has statuses; a timing or a count has figures.
  std::string old_status{};
  std::string new_status{};
  std::string unit{};  // "seconds", "peak_bytes", "allocated_bytes", or the count's name.
  double old_value = 0;
  double new_value = 0;
  std::optional<Ratio> ratio{};
  bool regression = false;
  bool undecided = false;  // The estimate is past the threshold, but the data cannot confirm it.
  std::optional<double> threshold{};  // The rise that was allowed, as a fraction.
  std::string note{};                 // Such as "setup changed".
  std::vector<Timing> timings{};      // Old and new, for a figure that regressed or is undecided.
};

// The geometric mean of one engine's ratios in one unit.
struct MeanChange {
  std::string engine{};
  std::string unit{};
  std::int64_t count = 0;
  std::optional<Ratio> ratio{};
};

struct Machine {
  std::string system{};
  std::string architecture{};
  std::string processor{};
  int cores = 0;
  std::int64_t memory_bytes = 0;
  bool operator==(const Machine&) const = default;
};

// What is known of one of the two runs in a Difference.
struct RunFacts {
  std::vector<Engine> engines{};
  Machine machine{};
  std::string command{};
  std::string date{};
  std::string tool_version{};
};

struct Difference {
  std::string old_run{};
  std::string new_run{};
  std::int64_t compared = 0;  // Cases, timings and counts found in both runs.
  std::vector<Change> changes{};
  std::vector<MeanChange> geometric_means{};
  std::vector<std::string> gaps{};  // Why the two runs cannot show that nothing regressed.
  std::optional<RunFacts> old_facts{};
  std::optional<RunFacts> new_facts{};
};

struct Commit {
  std::string hash{};
  std::string subject{};
  std::string date{};  // ISO 8601.
};

// What is followed from commit to commit: a timing, or all the cases as "conformance".
struct Track {
  std::string benchmark{};
  std::vector<Parameter> params{};
  std::string variant{};
  std::string engine{};  // Without a revision.
  bool operator==(const Track&) const = default;
};

// What one paired run found of a track. Without a benchmark, it is a fault of a whole commit.
struct Reading {
  std::string before{};  // The hashes of the two commits.
  std::string after{};
  Track track{};
  std::optional<Ratio> ratio{};
  bool is_score = false;  // The values are shares of cases that pass, and not seconds.
  double before_value = 0;
  double after_value = 0;
  std::vector<std::string> newly_failing{};
  std::vector<std::string> newly_passing{};
  // Why a commit has no value, such as "does not build".
  std::string before_fault{};
  std::string after_fault{};

  [[nodiscard]] bool has_figures() const { return before_fault.empty() && after_fault.empty(); }
  [[nodiscard]] bool has_changed_cases() const {
    return !newly_failing.empty() || !newly_passing.empty();
  }
  bool operator==(const Reading&) const = default;
};

// A commit at which a track changes.
struct Step {
  std::string commit{};
  // Empty, or the last commit before it that has a figure, if that is not its parent.
  std::string since{};
  Track track{};
  std::optional<Ratio> ratio{};
  std::vector<std::string> newly_failing{};
  std::vector<std::string> newly_passing{};
};

struct History {
  std::vector<Commit> commits{};  // Oldest first, each a parent of the next.
  std::int64_t depth = 0;         // How many first parents lie before the oldest.
  double threshold = 0;           // The smallest step, as a fraction.
  std::vector<Reading> readings{};
  std::vector<Step> changes{};
  // In a store, the working tree's files that the readings depend on, with their hashes.
  std::vector<NamedText> inputs{};
};

// One run of a bisection.
struct Trial {
  Commit commit{};
  std::string against{};  // The hash of the commit that it was paired with.
  std::string outcome{};  // "good", "bad" or "skipped".
  std::optional<Ratio> ratio{};
  std::string note{};  // Why it was skipped.
};

struct Bisection {
  std::string commit{};  // The hash of the culprit; empty if there is no single one.
  Commit good{};
  Commit bad{};
  std::int64_t commits = 0;  // After the good one, up to the bad one.
  Track track{};
  std::vector<Track> others{};         // Also worse at the bad commit, but not followed.
  std::optional<Ratio> total{};        // Bad over good; absent when a failure is sought.
  std::vector<std::string> failing{};  // The cases that pass at the good commit and not at the bad.
  // Where the search ended: one commit, or several of which all but the last were skipped.
  std::vector<Commit> suspects{};
  std::optional<Ratio> ratio{};   // The last suspect over the commit before the first.
  bool is_confirmed = false;      // That run showed the change.
  std::optional<Commit> merge{};  // The one that brought the culprit in from a branch.
  std::vector<Trial> trials{};
};

struct Shard {
  int index = 1;  // From 1.
  int count = 1;
};

struct Results {
  std::vector<Engine> engines{};
  std::vector<Case> cases{};
  std::vector<Timing> timings{};
  std::vector<Comparison> comparisons{};
  std::vector<Sweep> sweeps{};
  std::vector<Explanation> explanations{};
  std::optional<Difference> difference{};  // What `compare` found.
  std::vector<std::string> notes{};        // About the whole run; every report shows them.
  std::optional<Shard> shard{};
  bool partial = false;       // The run was interrupted, or shards are missing.
  std::int64_t left_out = 0;  // Cases that ran, but that --status removed from `cases`.
  Machine machine{};
  std::string command{};
  std::string date{};  // ISO 8601, in UTC.
  std::string tool_version{};
  double seconds = 0;  // Wall time of the run.
  std::optional<Bisection> bisection{};
  std::optional<History> history{};
};

// Empty results that record this machine, the time, pyassay's version and `command`.
Results begin_run(std::string command);

// The names used in JSON and on the command line, such as "xfail" and "optimized-away".
std::string_view name_of(Status status);
std::string_view name_of(WarningKind kind);
std::string_view name_of(Verdict verdict);
std::string_view name_of(ChangeKind kind);
std::optional<ChangeKind> change_named(std::string_view name);
std::optional<Status> status_named(std::string_view name);
std::optional<WarningKind> warning_named(std::string_view name);
std::optional<Verdict> verdict_named(std::string_view name);

// Whether the status fails a run: fail, xpass, timeout or crash.
bool is_unexpected(Status status);

// Whether the timing has a time: it neither raised nor was skipped, and is not of memory alone.
bool is_measured(const Timing& timing);

// A timing fails if it raised or any of its runs failed.
Status status_of(const Timing& timing);
inline Status status_of(const Case& outcome) { return outcome.status; }

// Faster or slower when the interval excludes 1 and the ratio is at least 1% from it; otherwise
// same when the interval lies within 2%; otherwise unclear.
Verdict verdict_of(const Ratio& ratio);

}  // namespace pyassay::results
