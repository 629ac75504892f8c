// The built-in engines as workers of the harness.
#include "embedded/worker.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "api/serve.hpp"
#include "embedded/listing.hpp"
#include "embedded/running.hpp"
#include "embedded/timing.hpp"
#include "modules/modules.hpp"
#include "runtime/system/startup.hpp"

namespace pyassay::embedded {
namespace {

using namespace runtime;

// An optimisation that a switch turns off, and the ability that goes with it.
struct Optimization {
  std::string_view off;
  std::string_view ability;
  bool needs_bytecode;
};

constexpr std::array<Optimization, 3> optimizations{{
    {"fold=off", api::ability::folding, true},
    {"specialize=off", api::ability::specialization, true},
    {"calls=tuple", api::ability::vectorcall, false},
}};

class EmbeddedEngine final : public api::Engine {
 public:
  EmbeddedEngine(Thread& thread, std::vector<std::string> switches,
                 RegisterLister list_registers = nullptr)
      : thread_(thread), switches_(std::move(switches)), list_registers_(list_registers) {}

  api::Description describe() override {
    api::Description description;
    description.implementation = "pyassay-" + std::string(thread_.executor->name());
    description.implementation_version = PYASSAY_VERSION;
    description.version = "3.12";
    description.switches = switches_;
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
    description.build = {"debug"};
#endif
    const bool has_bytecode = thread_.executor->has_bytecode();
    if (has_bytecode) description.abilities.emplace_back(api::ability::bytecode);
    for (const Optimization& optimization : optimizations) {
      if (optimization.needs_bytecode && !has_bytecode) continue;
      if (std::count(switches_.begin(), switches_.end(), optimization.off) > 0) continue;
      // Code that is compiled early may never run in the interpreter.
      if (optimization.ability == api::ability::specialization && has_switch("threshold="))
        continue;
      description.abilities.emplace_back(optimization.ability);
    }
    for (const std::string& offered : thread_.executor->offered_switches()) {
      if (std::count(switches_.begin(), switches_.end(), offered) == 0)
        description.offered_switches.push_back(offered);
    }
    description.abilities.emplace_back(api::ability::refcounts);
    if (thread_.executor->compiling_nanoseconds())
      description.abilities.emplace_back(api::ability::jit);
    return description;
  }

  api::RunResult run(const api::RunRequest& request) override {
    return run_program(thread_, request);
  }

  api::TimingReply time(const api::TimingRequest& request) override {
    return serve_timing(request);
  }

  api::Listing disassemble(const api::ListingRequest& request) override {
    return list_source(thread_, request, list_registers_);
  }

 private:
  bool has_switch(std::string_view start) const {
    return std::ranges::any_of(switches_,
                               [=](const std::string& each) { return each.starts_with(start); });
  }

  Thread& thread_;
  std::vector<std::string> switches_;
  RegisterLister list_registers_;
};

[[noreturn]] void refuse_switch(Thread& thread, const std::string& setting) {
  const std::vector<std::string> offered = EmbeddedEngine(thread, {}).describe().offered_switches;
  std::string message = "there is no switch '" + setting + "'";
  if (!offered.empty()) message += "; the choices are";
  for (const std::string& each : offered) message += " " + each;
  std::fprintf(stderr, "%s\n", message.c_str());
  _exit(2);
}

}  // namespace

bool is_worker_command(int argument_count, char** arguments) {
  return argument_count > 1 && std::string_view(arguments[1]) == "--worker";
}

void serve_worker(int argument_count, char** arguments, std::unique_ptr<Executor> executor,
                  RegisterLister list_registers) {
  Configuration settings;
  settings.original_arguments = {arguments[0]};
  const std::vector<std::string> switches(arguments + 2, arguments + argument_count);
  // This one changes what is compiled, which the caches of bytecode must know.
  if (std::ranges::count(switches, "fold=off") != 0) settings.extra_options = {"fold=off"};
  Thread& thread =
      start_interpreter(std::move(settings), std::move(executor), modules::native_modules());
  for (const std::string& setting : switches) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos ||
        !thread.executor->set_switch(thread, setting.substr(0, equals),
                                     setting.substr(equals + 1))) {
      refuse_switch(thread, setting);
    }
  }
  warm_up(thread);
  EmbeddedEngine engine(thread, switches, list_registers);
  _exit(api::serve(engine));
}

}  // namespace pyassay::embedded
