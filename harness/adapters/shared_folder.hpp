// A scratch folder for all the processes of a run. A worker's own goes away with that worker.
#pragma once

#include <string>

namespace pyassay::adapters {

class SharedFolder {
 public:
  // Throws suite::InputError.
  SharedFolder();
  SharedFolder(const SharedFolder&) = delete;
  SharedFolder& operator=(const SharedFolder&) = delete;
  ~SharedFolder();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace pyassay::adapters
