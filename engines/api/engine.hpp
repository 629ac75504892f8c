// The Engine interface: all that the harness knows of a Python implementation.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "api/timing.hpp"

namespace pyassay::api {

// What an engine can do. Suites name these in `requires`.
namespace ability {
// Code objects hold bytecode that can be listed.
inline constexpr std::string_view bytecode = "bytecode";
// The compiler folds constant expressions.
inline constexpr std::string_view folding = "folding";
// Instructions adapt to the types that they meet.
inline constexpr std::string_view specialization = "specialization";
// Calls pass an array of arguments instead of a tuple and a dict.
inline constexpr std::string_view vectorcall = "vectorcall";
// Objects are freed as soon as their last reference goes.
inline constexpr std::string_view refcounts = "refcounts";
// Hot code is compiled to machine code.
inline constexpr std::string_view jit = "jit";
// A warm worker forks for each case.
inline constexpr std::string_view fork = "fork";

bool is_known(std::string_view name);
}  // namespace ability

struct Description {
  // As sys.implementation.name: "cpython", "pypy", "pyassay-vm".
  std::string implementation;
  // The implementation's own release, such as "7.3.19".
  std::string implementation_version;
  // The language that it implements, such as "3.12.1".
  std::string version;
  std::vector<std::string> abilities;
  // Settings that differ from the default, such as "fold=off".
  std::vector<std::string> switches;
  // Further settings that each turn one optimisation off.
  std::vector<std::string> offered_switches;
  // As sys.executable; empty when the engine does not say.
  std::string executable;
  // How it differs from a standard release: "debug", "free-threaded", "jit" for a JIT that such a
  // release leaves off, and "unoptimized" for a build known to lack profile-guided optimisation.
  std::vector<std::string> build;

  [[nodiscard]] bool can(std::string_view ability) const;
};

struct File {
  // Relative to the working directory, with '/' between folders.
  std::string path;
  std::string content;
};

enum class RunMode {
  // Run the source as __main__ and stop, without tearing the interpreter down.
  Code,
  // As `python FILE`: the source is saved under its filename, and the interpreter shuts down.
  Script,
  // Run each of the steps as the >>> prompt would, going on after an exception.
  Prompt,
  // Only compile the source.
  Compile,
};

// One program, for a pristine interpreter in an empty working directory that is first on sys.path.
struct RunRequest {
  RunMode mode = RunMode::Code;
  std::string source;
  std::string filename = "<case>";
  // The source again, cut before a last statement that may be an expression. When both parts
  // compile they run in its place, and give the result a value. Empty when no value is wanted.
  std::string preamble;
  std::string expression;
  std::vector<std::string> steps;
  // Written to the standard output after each step, to tell their outputs apart.
  std::string step_separator;
  std::vector<File> files;
  // An existing folder to run in, in place of the empty one.
  std::string folder;
  std::string input;
  bool want_listing = false;
  bool want_folded = false;
  // Enforced by whoever owns the process that the engine runs in.
  double timeout_seconds = 10;
  // For a program of many parts. It is given the output as that arrives, in place of
  // RunResult::output, and returns true when a part begins: the limits on time and output then
  // start again. It too is for whoever owns the process.
  std::function<bool(std::string_view)> listener;
};

struct Exception {
  // The class's __name__, and its __module__.
  std::string type;
  std::string module;
  // str() of the exception; for a SyntaxError, its msg.
  std::string message;
  std::string traceback;
};

enum class Ending {
  // The program reached its end or raised, and the engine said which.
  Finished,
  // The process left with a status before the engine could report.
  Exited,
  Crashed,
  TimedOut,
  // The program printed more than the harness keeps.
  Flooded,
};

struct RunResult {
  Ending ending = Ending::Finished;
  // What `python FILE` would exit with; for a crash, the signal.
  int status = 0;
  // What reached the standard streams. Filled in by whoever owns the process.
  std::string output;
  std::string error_output;
  // The exception that ended the program. SystemExit counts, and also sets the status.
  std::optional<Exception> exception;
  // One for each step that was run.
  std::vector<std::optional<Exception>> step_exceptions;
  // repr() of the request's expression; absent when it is not one.
  std::optional<std::string> value;
  // What dis.dis(source) prints.
  std::optional<std::string> listing;
  // Whether the request's expression compiled to one constant; absent when it is not one.
  std::optional<bool> folded;
  // Earlier programs ran in the same interpreter.
  bool shared_process = false;
};

enum class View { Tokens, Ast, Bytecode, Registers };

struct ListingRequest {
  View view = View::Bytecode;
  std::string source;
  std::string filename = "<string>";
};

struct Listing {
  // False when the engine has no such view.
  bool supported = true;
  std::string text;
  // Why the source did not compile.
  std::optional<Exception> error;
};

// The engine itself failed: it is missing, is not Python, died or stopped answering.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An engine runs, times and lists code. Limits, statistics and verdicts belong to the harness.
// Any call may throw EngineError. One engine serves one thread at a time.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  virtual Description describe() = 0;
  virtual RunResult run(const RunRequest& request) = 0;
  // Successive calls reach the same interpreter, which keeps what they load.
  virtual TimingReply time(const TimingRequest& request) = 0;
  virtual Listing disassemble(const ListingRequest& request) = 0;
};

}  // namespace pyassay::api
