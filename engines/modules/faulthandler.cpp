// faulthandler: shows the Python stack on request, or when the process crashes.
// https://docs.python.org/3.12/library/faulthandler.html
#include "modules/module.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

constexpr int fatal_signals[] = {SIGSEGV, SIGFPE, SIGABRT, SIGBUS, SIGILL};
constexpr int most_frames = 100;
// -1 while disabled.
int crash_descriptor = -1;

void write_stack(int descriptor) {
  write_descriptor(descriptor, "Stack (most recent call first):\n");
  int count = 0;
  for (const Frame* frame = current_thread().frame; frame != nullptr && count < most_frames;
       frame = frame->previous, ++count) {
    write_descriptor(descriptor,
                     fmt::format("  File \"{}\", line {} in {}\n", frame->code->filename,
                                 frame->line(), frame->code->name));
  }
}

// The process is lost anyway, so this risks calls that a signal handler should not make.
void report_crash(int number) {
  signal(number, SIG_DFL);
  write_descriptor(crash_descriptor, fmt::format("Fatal Python error: {}\n\n", strsignal(number)));
  write_stack(crash_descriptor);
  ::raise(number);
}

Result<int> descriptor_for(Thread& thread, View given) {
  const Value file = given.is_none() ? TRY(standard_stream(thread, "stderr"_name)) : Value(given);
  if (file.is_none()) return thread.raise(RuntimeError, "sys.stderr is None");
  if (!is_int(file)) TRY(call_method(thread, file, "flush"_name));
  return to_descriptor(thread, file);
}

Status dump(Thread& thread, View file, bool) {
  write_stack(TRY(descriptor_for(thread, file)));
  return {};
}

Status enable(Thread& thread, View file, bool) {
  crash_descriptor = TRY(descriptor_for(thread, file));
  for (const int number : fatal_signals) signal(number, &report_crash);
  return {};
}

bool is_enabled(Thread&) { return crash_descriptor >= 0; }

bool disable(Thread&) {
  for (const int number : fatal_signals) signal(number, SIG_DFL);
  return std::exchange(crash_descriptor, -1) >= 0;
}

const Member functions[] = {
    function<&dump>("dump_traceback(file=None, all_threads=True)", "Write the stack to a file."),
    function<&enable>("enable(file=None, all_threads=True)",
                      "Write the stack to a file on a crash."),
    function<&disable>("disable()", "Undo enable(), and say whether it was in force."),
    function<&is_enabled>("is_enabled()", "Whether a crash would be reported."),
};

}  // namespace

extern const NativeModule faulthandler_module{"faulthandler", "Shows the stack after a crash.",
                                              functions};

}  // namespace pyassay::modules
