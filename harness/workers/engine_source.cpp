// From an ENGINE argument to workers.
#include "workers/engine_source.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <map>
#include <mutex>
#include <set>

#include "external/engines.hpp"
#include "suite/files.hpp"
#include "workers/configuration.hpp"
#include "workers/discovery.hpp"
#include "workers/environment.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"
#include "workers/parallel.hpp"

namespace pyassay::workers {

using external::Protocol;

struct EngineSource::State {
  EngineSettings settings;
  api::Description description;
  double startup_seconds = 0;

  std::mutex mutex;
  std::map<std::string, bool> importable;
};

namespace {

// AddressSanitizer reserves terabytes, so no cap can admit a sanitized build of our own engines.
#ifdef PYASSAY_SANITIZED
constexpr long default_memory_megabytes = 0;
#else
constexpr long default_memory_megabytes = 2048;
#endif

external::Launch launch_for(const EngineSettings& settings, const WorkerOptions& options) {
  external::Launch launch;
  launch.command = settings.command;
  launch.protocol = settings.protocol.value_or(Protocol::Driver);
  // A script runs in its own folder.
  std::string& program = launch.command.front();
  if (program.find('/') != std::string::npos && program[0] != '/')
    program.insert(0, suite::real_path(".") + "/");
  launch.environment = environment_changes(settings, options.hash_seed);
  launch.cache = cache_folder() + "/driver";
  launch.keeper = sibling_program("pyassay-keeper");
  launch.memory_megabytes = options.memory_megabytes >= 0
                                ? options.memory_megabytes
                                : settings.memory_megabytes.value_or(default_memory_megabytes);
  launch.startup_timeout_seconds =
      settings.startup_timeout_seconds.value_or(launch.startup_timeout_seconds);
  launch.reply_timeout_seconds = options.reply_timeout_seconds;
  launch.share_process = options.share_process;
  launch.interruption_descriptor = interruption_descriptor();
  return launch;
}

// Starts the engine once. Throws api::EngineError.
EngineSource probe(EngineSettings settings) {
  const auto state = std::make_shared<EngineSource::State>();
  state->settings = std::move(settings);
  EngineSource source(state);
  const auto begun = std::chrono::steady_clock::now();
  const std::unique_ptr<api::Engine> engine = source.start();
  state->description = engine->describe();
  state->startup_seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
  return source;
}

}  // namespace

EngineSource start_engine(EngineSettings settings) {
  const auto begun = std::chrono::steady_clock::now();
  try {
    return probe(settings);
  } catch (const api::EngineError& error) {
    const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - begun;
    const bool hung = waited.count() >= launch_for(settings, {}).startup_timeout_seconds;
    const std::string cause = "engine '" + settings.name + "' does not start" +
                              (settings.protocol ? ": " : " as Python 3.7 or later: ") +
                              error.what();
    if (settings.protocol || hung) throw suite::InputError(cause);
    settings.protocol = Protocol::Script;
    try {
      return probe(settings);
    } catch (const api::EngineError&) {
      throw suite::InputError(cause);
    }
  }
}

const std::string& EngineSource::name() const { return state_->settings.name; }
const std::vector<std::string>& EngineSource::command() const { return state_->settings.command; }
const api::Description& EngineSource::description() const { return state_->description; }
const RevisionSettings& EngineSource::revision() const { return state_->settings.revision; }
double EngineSource::startup_seconds() const { return state_->startup_seconds; }

suite::Language EngineSource::language() const {
  const EngineSettings& settings = state_->settings;
  return {settings.python.empty() ? description().version : settings.python, settings.features};
}

EngineSource EngineSource::with_switch(const std::string& setting) const {
  EngineSettings settings = state_->settings;
  settings.name += (description().switches.empty() ? ":" : ",") + setting;
  settings.command.push_back(setting);
  settings.revision.baseline.clear();
  return start_engine(std::move(settings));
}

std::vector<std::string> EngineSource::dropped_variables() const {
  return workers::dropped_variables(state_->settings);
}

double EngineSource::default_timeout_seconds() const {
  return least_default_timeout_seconds * std::max(1.0, std::ceil(startup_seconds()));
}

bool EngineSource::runs_only_scripts() const {
  return state_->settings.protocol == Protocol::Script;
}

bool EngineSource::should_share_process() const {
  constexpr double slow_start_seconds = 1.5;
  if (description().can(api::ability::fork) || runs_only_scripts()) return false;
  return state_->settings.share_process.value_or(startup_seconds() > slow_start_seconds);
}

std::unique_ptr<api::Engine> EngineSource::start(const WorkerOptions& options) const {
  external::Launch launch = launch_for(state_->settings, options);
  return runs_only_scripts() ? external::make_script_engine(std::move(launch))
                             : external::start_worker_engine(std::move(launch));
}

external::Launch EngineSource::plain_launch(const WorkerOptions& options) const {
  EngineSettings settings = state_->settings;
  std::vector<std::string>& command = settings.command;
  if (settings.protocol == Protocol::Worker) {
    if (!description().implementation.starts_with("pyassay-")) {
      throw api::EngineError("it speaks only the worker protocol, and has no command line");
    }
    command.erase(std::find(command.begin(), command.end(), "--worker"), command.end());
    for (const std::string& setting : description().switches) command.push_back("-X" + setting);
  }
  // The shim of a version manager can take longer to find its Python than that takes to start.
  if (command.front().find("/shims/") != std::string::npos &&
      is_executable(description().executable)) {
    command.front() = description().executable;
  }
  settings.protocol = Protocol::Script;
  return launch_for(settings, options);
}

std::string EngineSource::reason_to_skip(const suite::Scope& scope, api::Engine* worker) const {
  if (std::string reason = language().reason_to_skip(scope.python, scope.features); !reason.empty())
    return reason;
  for (const std::string& requirement : scope.requirements) {
    if (api::ability::is_known(requirement) && !description().can(requirement)) {
      return "needs the ability '" + requirement + "'";
    }
  }
  for (const std::string& requirement : scope.requirements) {
    if (api::ability::is_known(requirement)) continue;
    const std::lock_guard lock(state_->mutex);
    if (!state_->importable.contains(requirement)) {
      api::RunRequest request;
      request.source = "import " + requirement + "\n";
      request.timeout_seconds = 6 * default_timeout_seconds();
      const api::RunResult result =
          worker != nullptr ? worker->run(request) : start()->run(request);
      // An import that breaks in any other way is for the case to show.
      const std::string raised = result.exception ? result.exception->type : "";
      state_->importable[requirement] = raised != "ImportError" && raised != "ModuleNotFoundError";
    }
    if (!state_->importable[requirement]) return "needs the module '" + requirement + "'";
  }
  return {};
}

std::vector<EngineSource> resolve_engines(const std::vector<std::string>& arguments) {
  const std::vector<EngineSettings> configured = read_configuration().engines;
  std::vector<EngineSource> engines;
  std::set<std::string> names;
  for (const std::string& argument : arguments) {
    if (argument == "all") {
      for (EngineSource& engine : discover_engines()) {
        if (names.insert(engine.name()).second) engines.push_back(std::move(engine));
      }
    } else if (names.insert(argument).second) {
      engines.push_back(start_engine(settings_for(argument, configured)));
    }
  }
  return engines;
}

std::vector<EngineSource> discover_engines(std::vector<std::string>* problems) {
  const std::vector<EngineSettings> configured = read_configuration().engines;
  std::vector<std::string> names = built_in_engines;
  const auto add = [&](const std::string& name) {
    if (std::count(names.begin(), names.end(), name) == 0) names.push_back(name);
  };
  for (const EngineSettings& engine : configured) add(engine.name);
  const std::size_t declared = names.size();
  for (const std::string& name : installed_interpreters()) add(name);

  std::vector<std::optional<EngineSource>> probed(names.size());
  std::vector<std::string> causes(names.size());
  std::atomic<std::size_t> next = 0;
  run_on_threads(available_cores(), [&] {
    for (std::size_t i = 0; (i = next++) < names.size();) {
      try {
        const EngineSettings settings = settings_for(names[i], configured);
        probed[i] = i < declared ? start_engine(settings) : probe(settings);
      } catch (const std::runtime_error& error) {
        if (i < declared) causes[i] = error.what();
      }
    }
  });

  // Shims lead to interpreters that are found under their own paths too.
  std::set<std::string> executables;
  std::vector<EngineSource> engines;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (problems != nullptr && !causes[i].empty()) problems->push_back(causes[i]);
    if (!probed[i]) continue;
    const std::string& executable = probed[i]->description().executable;
    if (i < declared || executable.empty() ||
        executables.insert(suite::real_path(executable)).second) {
      engines.push_back(*probed[i]);
    }
  }
  return engines;
}

}  // namespace pyassay::workers
