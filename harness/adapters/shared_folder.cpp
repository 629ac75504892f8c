// Makes the folder, and removes it with all that it holds.
#include "adapters/shared_folder.hpp"

#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "suite/files.hpp"
#include "suite/input_error.hpp"

namespace pyassay::adapters {

SharedFolder::SharedFolder() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  path_ = suite::real_path(error ? "/tmp" : parent) + "/pyassay-shared-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) {
    throw suite::InputError("cannot make " + path_ + ": " + std::generic_category().message(errno));
  }
}

SharedFolder::~SharedFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace pyassay::adapters
