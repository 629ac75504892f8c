// All that the runtime knows of an engine: it makes code runnable, runs it and resumes it.
#pragma once

#include "runtime/execution/inspection.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::syntax {
struct Unit;
}

namespace pyassay::runtime {

struct Frame;
struct LocalMonitoring;

// An engine's runnable form of one code object.
class Body {
 public:
  Body();
  virtual ~Body();
  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;

  // Runs the thread's current frame, whose parameters are bound and whose other slots are empty.
  // The body makes the cells and copies the closure. For resumable code it then returns
  // make_generator(). It adds the frame to the traceback of an exception; the caller pops it.
  virtual Result<Value> run(Thread& thread, Frame& frame) = 0;
  // Continues a generator's frame, which is current, with `sent` as the value of its yield, or if
  // `sent` is empty by raising the pending exception there. At a `yield from` or `await` the
  // runtime has already thrown into the delegate, and a StopIteration carries the delegate's
  // result. To yield, the body sets the generator's state to Suspended; otherwise it has finished.
  virtual Result<Value> resume(Thread& thread, Frame& frame, View sent) = 0;
  // What a suspended frame is yielding from or awaiting, or empty.
  virtual View delegate(const Frame& frame) const = 0;
  // Whether an exception raised where the frame is suspended would run any of its code.
  virtual bool is_guarded(const Frame& frame) const = 0;
  // f_lasti: twice an index into the code's locations.
  virtual int offset(const Frame& frame) const = 0;
  // co_code as specialised so far; null without bytecode.
  virtual Ref<Bytes> adaptive_bytecode() const { return nullptr; }
  // The offset of the running frame at this very moment. It is called in a signal handler.
  virtual int sampled_offset(const Frame& frame, NativeStack& /*stack*/) const {
    return offset(frame);
  }
  // What runs in place of the bytecode, as specialised so far.
  virtual Result<std::vector<RunningOperation>> operations(Thread& /*thread*/,
                                                           Code& /*code*/) const {
    return std::vector<RunningOperation>();
  }
  // Makes frames report their events from now on, running ones too, until none is watched.
  virtual void start_observing() {}
  // The bytecode's stack at an instruction event, deepest first. NULL is empty.
  virtual std::vector<View> operand_stack(const Frame& /*frame*/) const { return {}; }

  // Makes real the innermost of the frames that a hidden one stands for, and gives that.
  virtual Frame& reveal(Frame& hidden) { return hidden; }
  // Where those frames are, the innermost first; gives how many it has filled in. It changes
  // nothing, so a signal handler may call it. `stack` is null unless that interrupted this frame.
  virtual size_t locate_hidden(const Frame& /*hidden*/, const NativeStack* /*stack*/,
                               std::span<CodePlace> /*places*/) const {
    return 0;
  }

  // All bodies are on one list.
  static Body*& newest();
  Body* older() const { return older_; }

  int32_t temporary_count = 0;
  // The monitoring::Events that any tool watches in this code.
  uint32_t watched_events = 0;
  // A new frame's position.
  const void* entry = nullptr;
  // Null until a tool treats this code differently from the rest.
  std::shared_ptr<LocalMonitoring> monitoring;

 private:
  Body* older_;
  Body* newer_ = nullptr;
};

struct CompileOptions {
  Ref<Str> filename;
  // 1 drops assertions, 2 docstrings too.
  int optimize = 0;
  // Future flags in force, and PyCF_ALLOW_TOP_LEVEL_AWAIT.
  int flags = 0;
};

// Exact counts of what some code did.
struct WorkCounts {
  uint64_t instructions = 0;
  uint64_t vector_calls = 0;
  uint64_t tuple_calls = 0;
  uint64_t allocations = 0;
};

enum class CompiledView : uint8_t { Decisions, Graph, MachineCode };

class Executor {
 public:
  virtual ~Executor() = default;

  // As in api/built_in_engines.inc, such as "vm".
  virtual std::string_view name() const = 0;
  virtual bool has_bytecode() const = 0;
  // Applies a switch such as fold=off, before any code is compiled. False if there is none such.
  virtual bool set_switch(Thread& thread, std::string_view name, std::string_view value) = 0;

  // The switches that turn an optimisation off, such as "fold=off".
  virtual std::vector<std::string> offered_switches() const { return {}; }
  // The time spent on making machine code; nothing if this engine makes none.
  virtual std::optional<int64_t> compiling_nanoseconds() const { return std::nullopt; }
  // What has become machine code since keep_compiled(): of that file, whose lines the listings
  // quote, or with no name of all files.
  virtual void keep_compiled(CompiledView /*view*/, std::string /*filename*/,
                             std::string /*source*/) {}
  virtual std::string describe_compiled() { return {}; }

  // `unit` is a checked tree with its scopes.
  virtual Result<Ref<Code>> compile(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                                    const CompileOptions& options) = 0;
  virtual Result<std::unique_ptr<Body>> make_body(Thread& thread, Code& code) = 0;
  // Sets is_verified if it can, so that the bytecode cache saves later runs the checking.
  virtual void verify(Thread& /*thread*/, Code& /*code*/) {}
  // For code without a line table.
  virtual std::vector<Location> locations(Code& /*code*/) { return {}; }
  // Calls `callable` and counts its work, if this engine can.
  virtual Result<std::optional<WorkCounts>> count(Thread& /*thread*/, View /*callable*/) {
    return std::optional<WorkCounts>();
  }
};

}  // namespace pyassay::runtime
