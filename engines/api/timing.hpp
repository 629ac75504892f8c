// What the harness asks of Engine::time and what it gets back: loops run, never statistics.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::api {

// One statement to time. It has a namespace of its own, filled by its setup.
struct TimedCode {
  std::string setup;
  std::string statement;
  // Runs before each iteration, off the clock. Empty when there is none.
  std::string prepare;
};

// One timed loop.
struct TimingBatch {
  // Index into TimingRequest::copies.
  std::size_t copy = 0;
  std::uint64_t loops = 1;
  // Run the setup again first, as timeit does before each repetition.
  bool fresh_setup = false;
};

// An engine keeps what a request loads for the requests that follow, so the harness can calibrate
// and warm up in steps. The parts of a request are served in the order of the fields.
struct TimingRequest {
  // When not empty, replaces what is loaded.
  std::vector<TimedCode> codes;
  // The index into `codes` of each copy of the loop. A setup runs, and a copy is compiled, when a
  // batch first needs it.
  std::vector<std::size_t> copies;
  // Count processor time instead of elapsed time.
  bool process_time = false;

  std::vector<TimingBatch> batches;
  // Copies to explain: their instructions as they are now, and what an iteration costs.
  std::vector<std::size_t> explain;
  // Codes to run once more from a fresh setup, to compare what they compute.
  std::vector<std::size_t> probe;
};

struct BatchTime {
  double seconds = 0;
  // Elapsed time of the whole loop, with what ran off the clock.
  double span = 0;
};

// What one run of a statement computed: the value of its last expression or assignment.
struct ProbedValue {
  // That expression, if it is all that the statement computes.
  std::string sole_expression;
  // The first probed code whose value is not this one, if it is sure that they differ.
  std::optional<std::size_t> differs_from;
  // A short rendering for people.
  std::string preview;
};

struct TimedInstruction {
  std::string name;
  std::string argument;
  // What the engine has turned the instruction into while running; empty when nothing.
  std::string specialized;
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

// The setup or the statement did not compile, or raised.
struct TimingFailure {
  // Index into TimingRequest::codes.
  std::size_t code = 0;
  std::string traceback;
};

struct TimingReply {
  // One for each batch, explained copy and probed code of the request.
  std::vector<BatchTime> batches;
  std::vector<CodeExplanation> explanations;
  std::vector<ProbedValue> values;
  // The smallest step seen on the clock, in seconds; set when codes are loaded.
  double clock_step = 0;
  // When set, the rest of the request was not served.
  std::optional<TimingFailure> failure;
};

// The protocol carries both as one line of JSON text. Decoding throws std::runtime_error.
std::string encode(const TimingRequest& request);
std::string encode(const TimingReply& reply);
TimingRequest decode_timing_request(std::string_view text);
TimingReply decode_timing_reply(std::string_view text);

}  // namespace pyassay::api
