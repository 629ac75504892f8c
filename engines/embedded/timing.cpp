// Loads the timing driver, and gives it the module `insight`: what an engine knows from the inside.
#include "embedded/timing.hpp"

#include "api/engine.hpp"
#include "compiler/compiler.hpp"
#include "external/driver_sources.hpp"
#include "runtime/core/memory_ledger.hpp"
#include "runtime/errors/display.hpp"
#include "runtime/native.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/startup.hpp"

namespace pyassay::embedded {
namespace {

using namespace runtime;

bool is_folding_off() {
  const auto& options = configuration().extra_options;
  return std::find(options.begin(), options.end(), "fold=off") != options.end();
}

Result<Ref<List>> folding_notes(Thread& thread, const std::string& source) {
  Ref<List> texts = make_list();
  if (!thread.executor->has_bytecode() || is_folding_off()) return texts;
  Str& filename = "<statement>"_name;
  const auto unit =
      TRY(parse_source(thread, source, filename, syntax_options(syntax::Mode::Exec, true)));
  TRY(analyze_unit(thread, *unit, filename));
  std::vector<FoldNote> notes;
  TRY(compiler::compile(thread, *unit, {.filename = filename}, {.notes = &notes}));
  for (const FoldNote& note : notes) {
    constexpr std::size_t longest = 80;
    const std::string expression = note.expression.size() > longest
                                       ? note.expression.substr(0, longest) + "..."
                                       : note.expression;
    TRY(texts->append(thread,
                      make_str(note.folded ? expression + " is folded"
                                           : expression + " is not folded: " + note.reason)));
  }
  return texts;
}

Result<Value> count_work(Thread& thread, View callable) {
  const std::optional<WorkCounts> counts = TRY(thread.executor->count(thread, callable));
  if (!counts) return None;
  Ref<Dict> named = make_dict();
  named->set("instructions"_name, make_unsigned_int(counts->instructions));
  named->set("vectorcalls"_name, make_unsigned_int(counts->vector_calls));
  named->set("tuple calls"_name, make_unsigned_int(counts->tuple_calls));
  named->set("allocations"_name, make_unsigned_int(counts->allocations));
  return named;
}

void open_ledger(Thread& /*thread*/) { open_memory_ledger(); }

Ref<List> close_ledger(Thread& /*thread*/) {
  const MemoryLedger ledger = close_memory_ledger();
  const Value counts[] = {make_unsigned_int(ledger.peak_bytes),
                          make_unsigned_int(ledger.allocated_bytes)};
  return make_list(Views(counts, std::size(counts)));
}

const Member insight_functions[] = {
    function<&open_ledger>("open_ledger()", "Starts to count the blocks allocated."),
    function<&close_ledger>("close_ledger()", "Their peak and allocated bytes."),
    function<&folding_notes>("folding_notes(source, /)", "What is folded, or why not."),
    function<&count_work>("count_work(callable, /)", "The work of a call by kind, or None."),
    function<&format_exception>("format_exception(error, /)", "The report of an exception."),
};

Result<Value> load_driver(Thread& thread) {
  const Ref<Dict> globals = make_dict();
  globals->set("__name__"_name, "timing_driver"_name);
  const Ref<Code> code =
      TRY(compile_source(thread, external::timing_driver_source, "<timing driver>"_name));
  TRY(execute(thread, *code, *globals));
  Ref<Module> insight = make_module("insight"_name);
  insight->add(insight_functions);
  globals->set("insight"_name, std::move(insight));
  return globals->find("serve"_name);
}

Result<std::string> ask_driver(Thread& thread, const std::string& request) {
  // It holds what earlier requests loaded.
  Value& serve = interpreter.state.once([] { return Value(); });
  if (!serve) serve = TRY(load_driver(thread));
  const Value reply = TRY(call(thread, serve, Value(make_str(request))));
  return as<Str>(reply).utf8();
}

}  // namespace

api::TimingReply serve_timing(const api::TimingRequest& request) {
  Thread& thread = current_thread();
  Result<std::string> reply = ask_driver(thread, api::encode(request));
  if (reply.failed()) {
    const Ref<BaseException> exception = thread.take_exception();
    throw api::EngineError("the timing driver failed:\n" + format_exception(thread, exception));
  }
  return api::decode_timing_reply(reply.take());
}

}  // namespace pyassay::embedded
