// The calculator as an engine that pyassay can check, time and list.
#include <chrono>

#include "api/serve.hpp"
#include "formula.hpp"

namespace calculator {
namespace {

namespace api = pyassay::api;

api::Exception exception_for(const Raised& raised) {
  return {raised.type, "builtins", raised.message, raised.type + ": " + raised.message + "\n"};
}

api::BatchTime time_loop(const Formula& formula, std::uint64_t loops) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  for (std::uint64_t i = 0; i < loops; ++i) evaluate(formula);
  const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
  return {seconds, seconds};
}

// The harness times `pass` to learn what the loop itself costs.
Formula compile_timed(const api::TimedCode& code) {
  return compile(code.statement == "pass" ? "0" : code.statement);
}

class Calculator final : public api::Engine {
 public:
  api::Description describe() override {
    api::Description description;
    description.implementation = "calculator";
    description.implementation_version = "1.0";
    description.version = "3.12";
    return description;
  }

  api::RunResult run(const api::RunRequest& request) override {
    api::RunResult result;
    try {
      result.value = std::to_string(evaluate(compile(request.source)));
    } catch (const Raised& raised) {
      result.exception = exception_for(raised);
      result.status = 1;
    }
    return result;
  }

  api::TimingReply time(const api::TimingRequest& request) override {
    if (request.process_time) throw api::EngineError("the calculator measures only elapsed time");
    if (!request.codes.empty()) loaded_ = request;
    api::TimingReply reply;
    reply.clock_step = 1e-9;
    for (const api::TimingBatch& batch : request.batches) {
      const std::size_t code = loaded_.copies.at(batch.copy);
      try {
        reply.batches.push_back(time_loop(compile_timed(loaded_.codes.at(code)), batch.loops));
      } catch (const Raised& raised) {
        reply.failure = {code, exception_for(raised).traceback};
        return reply;
      }
    }
    // Each question gets an answer, and an empty one means that the engine cannot tell.
    reply.explanations.resize(request.explain.size());
    reply.values.resize(request.probe.size());
    return reply;
  }

  api::Listing disassemble(const api::ListingRequest& request) override {
    api::Listing listing;
    listing.supported = request.view == api::View::Bytecode;
    if (!listing.supported) return listing;
    try {
      for (const auto& [operation, number] : compile(request.source)) {
        listing.text += operation;
        listing.text += operation == "push" ? " " + std::to_string(number) + "\n" : "\n";
      }
    } catch (const Raised& raised) {
      listing.error = exception_for(raised);
    }
    return listing;
  }

 private:
  api::TimingRequest loaded_;
};

}  // namespace
}  // namespace calculator

int main() {
  calculator::Calculator engine;
  return pyassay::api::serve(engine);
}
