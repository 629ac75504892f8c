// _pyassay_sampler: the profiler behind --explain. engines/sampler has the same module for CPython.
#include "sampler/sampler.hpp"

#include <unwind.h>

#include <bit>

#include "modules/module.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/execution/inspection.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::modules {
namespace {

// By DWARF's numbers, as NativeStack::Registers; -1 fills it up.
#if defined(__x86_64__)
constexpr std::array register_numbers{3, 6, 12, 13, 14, 15, -1, -1, -1, -1, 5};
#elif defined(__aarch64__)
constexpr std::array register_numbers{19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 0};
#else
constexpr std::array register_numbers{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
#endif

struct Unwinding {
  // Native code that goes deeper was called after the frame's position had been stored.
  static constexpr size_t deepest = 6;
  std::array<NativeStack::Registers, deepest> frames{};
  std::array<NativeStack::Point, deepest> points{};
  size_t count = 0;
};

_Unwind_Reason_Code note_registers(_Unwind_Context* context, void* argument) {
  Unwinding& unwinding = *static_cast<Unwinding*>(argument);
  int was_interrupted = 0;
  const uint64_t address = _Unwind_GetIPInfo(context, &was_interrupted);
  // The frames before that one are the signal handler's.
  if (unwinding.count == 0 && was_interrupted == 0) return _URC_NO_REASON;
  unwinding.points[unwinding.count] = {address, _Unwind_GetCFA(context)};
  NativeStack::Registers& registers = unwinding.frames[unwinding.count++];
  for (size_t at = 0; at < registers.size() - (was_interrupted != 0 ? 0 : 1); ++at) {
    if (register_numbers[at] < 0) continue;
    registers[at] = std::bit_cast<const void*>(_Unwind_GetGR(context, register_numbers[at]));
  }
  return unwinding.count == unwinding.frames.size() ? _URC_END_OF_STACK : _URC_NO_REASON;
}

size_t walk(std::span<sampler::Place> places) {
  Unwinding unwinding;
  _Unwind_Backtrace(&note_registers, &unwinding);
  NativeStack& native_stack = interpreter.state.of<NativeStack>();
  native_stack.frames = std::span(unwinding.frames).first(unwinding.count);
  native_stack.points = std::span(unwinding.points).first(unwinding.count);
  size_t depth = 0;
  for (const Frame* frame = interrupted_frame(); frame != nullptr && depth < places.size();
       frame = frame->previous) {
    if (frame->code->actual_type != &Code::type) return 0;
    const Body& body = *frame->code->body;
    std::array<CodePlace, 128> found;
    size_t count = 1;
    if (frame->is_hidden()) {
      count = body.locate_hidden(*frame, depth == 0 ? &native_stack : nullptr, found);
    } else {
      found[0] = {frame->code,
                  depth == 0 ? body.sampled_offset(*frame, native_stack) : frame->offset()};
    }
    if (count == 0) return 0;
    for (size_t i = 0; i < count && depth < places.size(); ++i) {
      sampler::pin(found[i].code->references);
      places[depth++] = {found[i].code, found[i].offset};
    }
  }
  return depth;
}

bool start(Thread& /*thread*/, double interval, bool running_only) {
  // Both of these are set up on their first use, which must not be in a signal handler.
  interpreter.state.of<NativeStack>() = {};
  Unwinding unused;
  _Unwind_Backtrace(&note_registers, &unused);
  return sampler::start(&walk, interval, running_only);
}

void mark(Thread& /*thread*/, int label) { sampler::mark(label); }

Result<Ref<List>> stop(Thread& thread) {
  Ref<List> nodes = make_list();
  for (const auto& [parent, samples, place] : sampler::stop()) {
    Code* const code = static_cast<Code*>(place.code);
    const bool is_alive =
        code != nullptr && code->actual_type == &Code::type && sampler::is_pinned(code->references);
    const Value record[] = {make_int(parent), is_alive ? View(*code) : View(None),
                            make_int(place.offset), make_unsigned_int(samples)};
    TRY(nodes->append(thread, make_list(Views(record, std::size(record)))));
  }
  return nodes;
}

Result<Ref<List>> operations(Thread& thread, Code& code) {
  Ref<List> records = make_list();
  if (!code.body) return records;
  for (const RunningOperation& operation : TRY(code.body->operations(thread, code))) {
    const Value record[] = {
        make_int(operation.offset),   make_str(operation.name),
        make_str(operation.operands), make_int(operation.is_specialized ? 1 : 0),
        make_int(operation.runs),     make_int(operation.general_runs)};
    TRY(records->append(thread, make_list(Views(record, std::size(record)))));
  }
  return records;
}

Value compiling_nanoseconds(Thread& thread) {
  const std::optional<int64_t> spent = thread.executor->compiling_nanoseconds();
  return spent ? make_int(*spent) : Value(None);
}

void keep_compiled(Thread& thread, const std::string& view, Str& filename, Str& source) {
  const CompiledView kept = view == "ir"    ? CompiledView::Graph
                            : view == "asm" ? CompiledView::MachineCode
                                            : CompiledView::Decisions;
  thread.executor->keep_compiled(kept, filename.utf8(), source.utf8());
}

std::string describe_compiled(Thread& thread) { return thread.executor->describe_compiled(); }

const Member functions[] = {
    function<&compiling_nanoseconds>("compiling_nanoseconds()",
                                     "The time spent on machine code, or None without any."),
    function<&keep_compiled>("keep_compiled(view, filename, source, /)",
                             "Start an account of 'decisions', 'ir' or 'asm'."),
    function<&describe_compiled>("describe_compiled()", "End that account, and give it."),
    function<&start>("start(interval, running_only, /)", "Start to sample; false if it cannot."),
    function<&mark>("mark(label, /)", "Label the samples from now on."),
    function<&stop>("stop()", "Each node's parent, code, offset and samples."),
    function<&operations>("operations(code, /)",
                          "Each one's offset, name, operands, whether it is specialised, its "
                          "counted runs, and those that took the general path."),
};

}  // namespace

extern const NativeModule sampler_module{"_pyassay_sampler", "Samples the running stack.",
                                         functions};

}  // namespace pyassay::modules
