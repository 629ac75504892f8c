// Says on the error stream what a long wait is for.
#pragma once

#include <chrono>
#include <string_view>

namespace pyassay::command {

// On a terminal it is one line that is rewritten. In a log it is a line every few seconds.
class StatusLine {
 public:
  StatusLine();

  [[nodiscard]] bool is_on_terminal() const { return on_terminal_; }
  // Whether `show` would show anything now.
  [[nodiscard]] bool is_due() const;
  void show(std::string_view text);
  // Shows it even if the last was shown just now, as before a wait in which nothing can be shown.
  void announce(std::string_view text);
  // Before anything else is printed.
  void erase();

 private:
  bool on_terminal_;
  bool is_shown_ = false;
  std::chrono::steady_clock::time_point last_shown_;
};

}  // namespace pyassay::command
