// From an ENGINE argument to workers: processes that each hold one engine.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/engine.hpp"
#include "external/launch.hpp"
#include "suite/features.hpp"
#include "suite/suite.hpp"
#include "workers/configuration.hpp"

namespace pyassay::workers {

inline constexpr double least_default_timeout_seconds = 10;

struct WorkerOptions {
  // How long time() and disassemble() may take before they throw api::EngineError.
  double reply_timeout_seconds = 600;
  // The cap on memory; 0 for none, negative for the engine's own setting.
  long memory_megabytes = -1;
  // Let cases share an interpreter that cannot fork.
  bool share_process = false;
  // PYTHONHASHSEED, unless the engine sets its own. Without one, each process draws its seed.
  std::optional<std::uint32_t> hash_seed{};
};

// A factory of workers for one engine. Copies share what is known, and are safe across threads.
class EngineSource {
 public:
  struct State;
  explicit EngineSource(std::shared_ptr<State> state) : state_(std::move(state)) {}

  // As the user typed it.
  [[nodiscard]] const std::string& name() const;
  // The program and its arguments.
  [[nodiscard]] const std::vector<std::string>& command() const;
  [[nodiscard]] const api::Description& description() const;
  // What it is tested on: as pyassay.yaml declares, or else the version that it reports.
  [[nodiscard]] suite::Language language() const;
  [[nodiscard]] const RevisionSettings& revision() const;
  // The same with one of the switches that its description offers.
  [[nodiscard]] EngineSource with_switch(const std::string& setting) const;
  // The variables of the user's environment that its processes do not get.
  [[nodiscard]] std::vector<std::string> dropped_variables() const;
  // How long a worker took from its launch to its first answer.
  [[nodiscard]] double startup_seconds() const;
  // The time for a case that is given none: the least for each second of start-up, or part of one,
  // since an engine that starts slowly also imports slowly.
  [[nodiscard]] double default_timeout_seconds() const;
  // It cannot run the driver, and is given each program as a file.
  [[nodiscard]] bool runs_only_scripts() const;
  // It cannot fork, and starts too slowly for each case to have a process.
  [[nodiscard]] bool should_share_process() const;

  // Executes a fresh process, without waiting for it to be ready. Destroying the engine ends the
  // process and all its children.
  [[nodiscard]] std::unique_ptr<api::Engine> start(const WorkerOptions& options = {}) const;

  // How to start it as `python`, with no driver, for arguments to follow. Throws api::EngineError
  // for an engine that only speaks the worker protocol.
  [[nodiscard]] external::Launch plain_launch(const WorkerOptions& options) const;

  // Why an entry does not apply to this engine, such as "needs Python >=3.13"; empty when it does.
  // Each module is tried once, on `worker` if there is one.
  [[nodiscard]] std::string reason_to_skip(const suite::Scope& scope,
                                           api::Engine* worker = nullptr) const;

 private:
  std::shared_ptr<State> state_;
};

// Starts the engine once to learn what it is. Throws suite::InputError if it is not Python.
EngineSource start_engine(EngineSettings settings);

// Resolves ENGINE arguments, `all` included, and starts each engine once to learn what it is.
// Throws suite::InputError for one that is missing or is not Python.
std::vector<EngineSource> resolve_engines(const std::vector<std::string>& arguments);

// Every engine that runs here: the built-in ones, those of pyassay.yaml and installed interpreters.
// `problems` is told why any of the first two kinds does not run.
std::vector<EngineSource> discover_engines(std::vector<std::string>* problems = nullptr);

}  // namespace pyassay::workers
