// The error for anything wrong in what the user gave: it ends the command with exit status 2.
#pragma once

#include <stdexcept>
#include <string>

namespace pyassay::suite {

// A place in a file. Line 0 stands for the whole file.
struct Location {
  std::string file;
  int line = 0;

  [[nodiscard]] std::string text() const {
    return line > 0 ? file + ":" + std::to_string(line) : file;
  }
};

class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(const Location& where, const std::string& cause)
      : std::runtime_error(where.text() + ": " + cause) {}
};

}  // namespace pyassay::suite
