// libedit, loaded only for a prompt so that other runs neither need it nor wait for it.
#include "shell/line_editor.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "runtime/core/interpreter.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::shell {
namespace {

// The requests of el_set() and history(), as editline(3) numbers them.
constexpr int set_prompt = 0, set_editor = 2, bind_key = 4, set_history = 10;
constexpr int history_set_size = 1, history_enter = 10, history_load = 17, history_save = 18,
              history_set_unique = 20;
constexpr int remembered_lines = 1000;

struct HistoryEvent {
  int number;
  const char* text;
};

struct Editor {
  const char* (*read)(void* editor, int* count) = nullptr;
  int (*use_history)(void* history, HistoryEvent*, int request, ...) = nullptr;
  void (*reset)(void* editor) = nullptr;
  void* state = nullptr;
  void* history = nullptr;
  HistoryEvent event = {};
  const char* prompt = "";
};
Editor& editor() { return runtime::interpreter.state.of<Editor>(); }

template <class Function>
bool bind(void* library, const char* name, Function& function) {
  function = reinterpret_cast<Function>(dlsym(library, name));
  return function != nullptr;
}

const char* current_prompt(void*) { return editor().prompt; }

std::string history_path() {
  const char* const home = std::getenv("HOME");
  return home != nullptr ? std::string(home) + "/.pyassay_history" : "";
}

runtime::Result<std::string> read_edited_line(runtime::Thread& thread, const std::string& prompt) {
  editor().prompt = prompt.c_str();
  for (;;) {
    int count = 0;
    errno = 0;
    const char* const line =
        runtime::unlocked([&] { return editor().read(editor().state, &count); });
    if (line != nullptr) {
      const std::string entry(line, std::string_view(line).find_last_not_of("\r\n") + 1);
      if (!entry.empty())
        editor().use_history(editor().history, &editor().event, history_enter, entry.c_str());
      return entry + '\n';
    }
    if (errno != EINTR) return std::string();
    editor().reset(editor().state);
    TRY(thread.poll());
  }
}

}  // namespace

void enable_line_editing() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return;
  void* library = dlopen("libedit.so.2", RTLD_NOW);
  if (library == nullptr) library = dlopen("libedit.so.0", RTLD_NOW);
  void* (*make_editor)(const char*, FILE*, FILE*, FILE*) = nullptr;
  void* (*make_history)() = nullptr;
  int (*set)(void*, int, ...) = nullptr;
  if (library == nullptr || !bind(library, "el_init", make_editor) ||
      !bind(library, "el_set", set) || !bind(library, "el_gets", editor().read) ||
      !bind(library, "el_reset", editor().reset) || !bind(library, "history_init", make_history) ||
      !bind(library, "history", editor().use_history)) {
    return;
  }
  // libedit decodes what is typed by the locale, and source is UTF-8.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  editor().state = make_editor("pyassay", stdin, stdout, stderr);
  editor().history = make_history();
  if (editor().state == nullptr || editor().history == nullptr) return;
  editor().use_history(editor().history, &editor().event, history_set_size, remembered_lines);
  editor().use_history(editor().history, &editor().event, history_set_unique, 1);
  editor().use_history(editor().history, &editor().event, history_load, history_path().c_str());
  set(editor().state, set_editor, "emacs");
  set(editor().state, set_prompt, &current_prompt);
  set(editor().state, set_history, editor().use_history, editor().history);
  set(editor().state, bind_key, "^I", "ed-insert", nullptr);
  set(editor().state, bind_key, "^R", "em-inc-search-prev", nullptr);
  set(editor().state, bind_key, "^W", "ed-delete-prev-word", nullptr);
  set(editor().state, bind_key, "\\e[3~", "ed-delete-next-char", nullptr);
  runtime::interpreter.terminal_reader = &read_edited_line;
}

void save_history() {
  if (runtime::interpreter.terminal_reader == nullptr) return;
  editor().use_history(editor().history, &editor().event, history_save, history_path().c_str());
}

}  // namespace pyassay::shell
