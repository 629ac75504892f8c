// What the harness asks of Engine::time and what it gets back: loops run, never statistics.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::api {

// One workload to time. Its setup runs once, when a request first needs the code.
struct TimedCode {
  std::string setup;
  std::string statement;
  // Runs before each iteration, off the clock. Empty when there is none.
  std::string prepare;
  // Runs when the code is finished.
  std::string cleanup{};
  // In place of all those: Python that runs a benchmark written for another tool, and what tells it
  // which. See external/timing/timing_adapters.py.
  std::string adapter{};
  std::vector<std::string> arguments{};
};

// One timed loop.
struct TimingBatch {
  // Index into TimingRequest::copies.
  std::size_t copy = 0;
  std::uint64_t loops = 1;
  // This is the code's first run, alone in its batch, and a probe will ask what it did.
  bool inspect = false;
  // Also time the collector and the compiler, though that costs a little.
  bool watch = false;
};

// Iterations to run one at a time for their memory, in a process that is not timed.
struct MemoryOrder {
  // Index into TimingRequest::codes.
  std::size_t code = 0;
  std::uint64_t iterations = 1;
  // The path of the library that engines/counter builds.
  std::string counter;
};

// One loop to run under a sampler, in a process that is not timed.
struct ProfileOrder {
  // Index into TimingRequest::codes.
  std::size_t code = 0;
  std::uint64_t loops = 1;
  // To run afterwards, to see which specialised instructions miss.
  std::uint64_t further_loops = 0;
  // Leave out the time for which the process waits.
  bool running_only = false;
  // The path of the library that engines/sampler builds.
  std::string library{};
};

// An engine keeps what a request loads for the requests that follow, so the harness can calibrate
// and warm up in steps. The parts of a request are served in the order of the fields.
struct TimingRequest {
  // When not empty, replaces what is loaded.
  std::vector<TimedCode> codes;
  // The index into `codes` of each copy of the loop. A copy is compiled when it is first needed.
  std::vector<std::size_t> copies;
  // Count processor time, that of child processes included, instead of elapsed time.
  bool process_time = false;

  std::vector<TimingBatch> batches;
  // Copies to explain. One that has run gives its instructions as they are now; one that has not
  // gives what an iteration costs.
  std::vector<std::size_t> explain;
  // Codes whose inspected first run is to be described.
  std::vector<std::size_t> probe;

  // With `codes`: whether the cycle collector is on, and the seed of a setup's random numbers.
  bool collector = true;
  std::uint32_t seed = 0;
  // With `codes`: the first so many will be compared, and should start from the same state.
  std::size_t rivals = 0;

  // Codes to clean up after. Nothing more is asked of them.
  std::vector<std::size_t> finish;
  // Served before `finish`. An engine that cannot measure memory ignores these.
  std::vector<MemoryOrder> weigh;
  // The same holds for these.
  std::vector<ProfileOrder> profile;
};

// An engine must give the first two. The others are negative, or zero, where it cannot tell.
struct BatchTime {
  double seconds = 0;
  // Elapsed time of the whole loop, with what ran off the clock.
  double span = 0;
  // The processor time of that span, and how often the process gave up the processor in it.
  double processor = -1;
  std::int64_t waits = 0;
  std::int64_t page_faults = 0;
  // The most memory that the process has held so far.
  std::int64_t peak_bytes = 0;
  // The parts of the span that went to the collector and to a JIT's compiler, if watched.
  double collecting = -1;
  double compiling = -1;
  // The span on a clock that moves only when the kernel's timer interrupts the processor.
  double timer_span = 0;
};

// A value in a form that can be compared with one from another process or engine.
struct ValueDigest {
  // The classes in it that are not plain data. Values with other classes are not compared.
  std::string classes;
  // Hashes: of everything but its numbers, and of its whole numbers.
  std::string shape;
  std::string integers;
  // Weighted sums of its numbers, and the sum of their sizes.
  std::vector<double> sums;
  double magnitude = 0;
  // The share of the magnitude by which the sums may be rounded; 0 if all its numbers are whole.
  double tolerance = 0;
};

// A module that the user's code imported.
struct ImportedModule {
  std::string name;
  std::string file;
  // A copy in the working folder that was not the one imported; empty when there is none.
  std::string passed_over;
};

// What a first run was seen to do that later runs do not.
struct UsedUp {
  // It spent an "iterator", filled a "cache", put a list in "order", or was "loading" a module or a
  // pattern. Empty when nothing was seen.
  std::string kind;
  // The variable, for the first three.
  std::string name;
};

// What the first run of a statement did. Its value is that of its last expression or assignment.
struct ProbedValue {
  // That expression, if it is all that the statement computes.
  std::string sole_expression;
  // A short rendering for people.
  std::string preview;
  // Absent when there is no value, or it is None.
  std::optional<ValueDigest> digest;
  // "generator", "coroutine" or the like, if the value does its work only when it is consumed.
  std::string lazy_kind;
  UsedUp used_up;
  // A library that the statement calls imported a module or compiled a pattern for its first use.
  bool readied_library = false;
  bool uses_chance = false;
  std::vector<ImportedModule> imports;
  // The cycle collector is on, whatever the setup did to it.
  bool collector = false;
};

struct TimedInstruction {
  std::string name;
  std::string argument;
  // What the engine has turned the instruction into while running; empty when nothing.
  std::string specialized;
  // It takes the general path: it failed to specialise, or its specialisation misses.
  bool is_general = false;
  // Into the bytecode.
  int offset = 0;
  std::int64_t samples = 0;
};

// Something that an engine counts exactly, such as instructions or allocations.
struct IterationCount {
  std::string name;
  double per_iteration = 0;
};

// Each part is empty on an engine that cannot tell.
struct CodeExplanation {
  std::vector<TimedInstruction> instructions;
  // What the compiler folded, or why it did not.
  std::vector<std::string> folding_notes;
  std::vector<IterationCount> counts;
};

// What the iterations of a MemoryOrder needed, in bytes.
struct MemoryReadings {
  // "exact", "tracemalloc", "resident" or "heap".
  std::string method{};
  // One for each iteration that ran, or none if the method cannot know.
  std::vector<double> peaks{};
  std::vector<double> allocated{};
  // Why a figure that the method usually gives is missing.
  std::string remark{};
  // A reading may be off by this much.
  double resolution_bytes = 0;
  // How far the resident size rose during the first iteration.
  double first_resident_bytes = 0;
};

struct SampledFunction {
  // The qualified name.
  std::string name{};
  std::string module{};
  std::string file{};
  bool is_native = false;
};

// A function at one place in the tree of calls, and the samples that ended there.
struct SampledCall {
  // The index of an earlier call, or -1.
  std::int64_t caller = -1;
  std::size_t function = 0;
  std::int64_t samples = 0;
};

// The samples that ended in one line, or in one native function that it calls.
struct SampledLine {
  std::size_t function = 0;
  int line = 0;
  std::string source{};
  std::string native{};
  std::int64_t samples = 0;
  // Of the whole line. Only one of its records has them.
  std::vector<TimedInstruction> instructions{};
};

// What a sampler found in one process.
struct ProfileReadings {
  // "frames" or "faulthandler". Empty if there are no samples to be had, and a note says why.
  std::string method{};
  std::vector<std::string> notes{};
  // Each "line" is a whole function.
  bool lacks_lines = false;
  std::vector<SampledFunction> functions{};
  std::vector<SampledCall> calls{};
  std::vector<SampledLine> lines{};
};

// The setup or the statement did not compile or raised, or the process of its own died.
struct TimingFailure {
  // Index into TimingRequest::codes.
  std::size_t code = 0;
  std::string traceback;
  // The benchmark does not apply, and the traceback is only the reason.
  bool is_skip = false;
};

struct TimingReply {
  // One for each batch, explained copy and probed code of the request, up to any failure.
  std::vector<BatchTime> batches;
  std::vector<CodeExplanation> explanations;
  std::vector<ProbedValue> values;
  // The smallest step seen on the clock, in seconds; set when codes are loaded.
  double clock_step = 0;
  // When set, the rest of the request was not served.
  std::optional<TimingFailure> failure;
  // The engine runs each code in a process of its own. Otherwise the harness starts a worker for
  // each code, and asks it for that one alone.
  bool isolates_codes = false;
  std::vector<MemoryReadings> memory;
  std::vector<ProfileReadings> profiles;
};

// The protocol carries both as one line of JSON text. Decoding throws std::runtime_error.
std::string encode(const TimingRequest& request);
std::string encode(const TimingReply& reply);
TimingRequest decode_timing_request(std::string_view text);
TimingReply decode_timing_reply(std::string_view text);
ProfileReadings decode_profile_readings(std::string_view text);

}  // namespace pyassay::api
