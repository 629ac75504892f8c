// Engine::run over the runtime.
#include "embedded/running.hpp"

#include <unistd.h>

#include <array>

#include "api/posix.hpp"
#include "embedded/listing.hpp"
#include "runtime/containers/list.hpp"
#include "runtime/errors/display.hpp"
#include "runtime/protocols/attributes.hpp"
#include "runtime/protocols/calls.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"

namespace pyassay::embedded {
namespace {

using namespace runtime;
using api::RunMode;
using syntax::Mode;

Result<Ref<Str>> attribute_text(Thread& thread, View object, Str& name) {
  const Value attribute = TRY(get_attribute(thread, object, name));
  return to_str(thread, attribute);
}

Result<Ref<Str>> message_of(Thread& thread, BaseException& exception) {
  if (TRY(is_instance(thread, exception, SyntaxError))) {
    const Value message = TRY(get_attribute(thread, exception, "msg"_name));
    if (!message.is_none()) return to_str(thread, message);
  }
  return to_str(thread, exception);
}

class Program {
 public:
  Program(Thread& thread, const api::RunRequest& request)
      : thread_(thread),
        request_(request),
        globals_(main_module()->dict),
        filename_(make_str(request.filename)) {}

  api::RunResult run() {
    if (run_request().failed()) note_exception();
    if (request_.mode == RunMode::Script) {
      globals_ = nullptr;
      result_.status = finish_interpreter(thread_, result_.status);
    } else {
      wait_for_threading(thread_);
      run_exit_functions();
      flush_standard_streams(thread_);
    }
    return std::move(result_);
  }

 private:
  Status run_request() {
    if (request_.want_listing)
      result_.listing = TRY(list_bytecode(thread_, request_.source, "<dis>"_name));
    const std::string folder = current_folder();
    TRY(as<List>(sys_dict().find("path"_name)).insert(thread_, 0, make_str(folder)));
    sys_dict().set("argv"_name, make_list(std::array<View, 1>{filename_}));

    if (request_.mode == RunMode::Prompt) {
      run_steps();
      return {};
    }
    if (request_.mode == RunMode::Script) {
      filename_ = make_str(folder + "/" + request_.filename);
      globals_->set("__file__"_name, filename_);
      globals_->set("__cached__"_name, None);
    }
    const Ref<Code> preamble =
        request_.expression.empty() ? nullptr : TRY(compile_part(request_.preamble, Mode::Exec));
    const Ref<Code> expression =
        preamble ? TRY(compile_part(request_.expression, Mode::Eval)) : nullptr;
    if (!expression) {
      const Ref<Code> whole = TRY(compile_source(thread_, request_.source, *filename_, Mode::Exec,
                                                 request_.mode != RunMode::Script));
      if (request_.mode != RunMode::Compile) TRY(execute(thread_, *whole, *globals_));
      return {};
    }
    if (request_.want_folded) result_.folded = TRY(is_one_constant(thread_, *expression));
    if (request_.mode == RunMode::Compile) return {};
    TRY(execute(thread_, *preamble, *globals_));
    const Value value = TRY(execute(thread_, *expression, *globals_));
    result_.value = TRY(repr(thread_, value))->utf8();
    return {};
  }

  // Null for a syntax error, which the whole source then gets to report.
  Result<Ref<Code>> compile_part(const std::string& source, Mode mode) {
    Result<Ref<Code>> code = compile_source(thread_, source, *filename_, mode, true);
    if (code.failed() && thread_.catch_exception(SyntaxError)) return nullptr;
    return code;
  }

  Status run_step(const std::string& source) {
    const Ref<Code> code = TRY(compile_source(thread_, source, "<stdin>"_name, Mode::Single, true));
    TRY(execute(thread_, *code, *globals_));
    return {};
  }

  void run_steps() {
    for (const std::string& step : request_.steps) {
      std::optional<api::Exception>& raised = result_.step_exceptions.emplace_back();
      if (run_step(step).failed()) raised = take_exception(thread_);
      flush_standard_streams(thread_);
      api::write_all(STDOUT_FILENO, request_.step_separator);
    }
  }

  void note_exception() {
    if (thread_.pending_is(MemoryError)) globals_->clear();
    Ref<BaseException> exception = thread_.pending_exception;
    const bool exits = thread_.pending_is(SystemExit);
    result_.exception = take_exception(thread_);
    result_.status = 1;
    if (exits) {
      static_cast<void>(thread_.restore(std::move(exception)));
      result_.status = report_uncaught_exception(thread_) & 0xff;
    }
  }

  void run_exit_functions() {
    const View module = loaded_modules().find("atexit"_name);
    if (!module) return;
    Result<Value> outcome = call_method(thread_, module, "_run_exitfuncs"_name);
    if (outcome.failed()) {
      thread_.take_exception();
    } else {
      outcome.take();
    }
  }

  Thread& thread_;
  const api::RunRequest& request_;
  Ref<Dict> globals_;
  Ref<Str> filename_;
  api::RunResult result_;
};

}  // namespace

void warm_up(Thread& thread) {
  constexpr std::string_view program =
      "def touch(value): return value.__class__, value.__repr__, repr(value), str(value)\n"
      "for value in 1, 1.5, 'a', b'a', (), [], {}, {1}, touch, ValueError(): touch(value)\n"
      "print(end='', flush=True)\n";
  const Ref<Dict> globals = make_dict();
  const auto run = [&]() -> Status {
    const Ref<Code> code = TRY(compile_source(thread, program, "<warm-up>"_name));
    TRY(execute(thread, *code, *globals));
    return {};
  };
  if (run().failed()) thread.take_exception();
  globals->clear();
  main_module();
  flush_standard_streams(thread);
}

api::RunResult run_program(Thread& thread, const api::RunRequest& request) {
  return Program(thread, request).run();
}

api::Exception take_exception(Thread& thread) {
  const Ref<BaseException> exception = thread.take_exception();
  Type& type = type_of(*exception);
  return {text_or(thread, attribute_text(thread, type, "__name__"_name), "?"),
          text_or(thread, attribute_text(thread, type, "__module__"_name), ""),
          text_or(thread, message_of(thread, *exception), "<exception str() failed>"),
          format_exception(thread, *exception)};
}

}  // namespace pyassay::embedded
