// Descriptors, pipes and scratch folders, as both ends of the worker protocol need them.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/engine.hpp"

namespace pyassay::api {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  // -1 once closed, which poll() ignores.
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void close();

  // Appends what one read gives, and closes at the end of the stream. Returns whether it got any.
  bool read_into(std::string& bytes);

 private:
  int number_;
};

// Neither end survives an exec. Throws EngineError.
struct Pipe {
  Pipe();
  Descriptor reading;
  Descriptor writing;
};

// Throws EngineError with the action and the text of errno.
[[noreturn]] void throw_system_error(const std::string& action);

// Returns whether all of it was written.
bool write_all(int descriptor, std::string_view bytes);

// Drops all but the end of a long error stream.
void keep_tail(std::string& error_output);

// A random name under TMPDIR.
std::string choose_scratch_path();
// Makes a private folder, and returns its path. Throws EngineError.
std::string make_scratch_folder(std::string path = choose_scratch_path());

// Throws EngineError.
void write_files(const std::string& folder, const std::vector<File>& files);

// Removes as much as it can, whatever the permissions, without following links.
void remove_tree(const std::string& path);

}  // namespace pyassay::api
