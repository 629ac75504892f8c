// Runs the real programs in a folder of their own, with an environment of their own.
#pragma once

#include <string>
#include <vector>

namespace pyassay::shell {

struct Outcome {
  // As a shell gives it: 128 and the number for a signal.
  int status = 0;
  std::string output;
  std::string errors;
};

// Whether a run may see the standard library, if the machine has one.
enum class Library : unsigned char { Hidden, Offered };

class Sandbox {
 public:
  explicit Sandbox(std::string engine, Library library = Library::Hidden);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  const std::string& folder() const { return folder_; }
  void write(const std::string& name, const std::string& content) const;
  // Empty if there is no such file.
  std::string read(const std::string& name) const;
  // NAME=VALUE, for later runs.
  void set(std::string variable);
  Outcome run(const std::vector<std::string>& arguments, const std::string& input = "") const;
  // Warns if there is none, so that a test that needs it is seen to be left out.
  bool has_library() const;

 private:
  std::string engine_;
  std::string folder_;
  std::vector<std::string> variables_;
};

inline bool mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace pyassay::shell
