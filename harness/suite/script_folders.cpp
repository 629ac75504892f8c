// Such a folder is known by its name and that of its script.
#include "suite/script_folders.hpp"

#include <filesystem>

namespace pyassay::suite {

namespace {

constexpr const char* script_name = "run_benchmark.py";

}  // namespace

bool is_script_of_its_folder(const std::string& file) {
  const std::filesystem::path real = real_path(file);
  return real.filename() == script_name && is_file(real) &&
         real.parent_path().filename().string().starts_with("bm_");
}

std::vector<FolderEntry> list_without_data(const std::string& folder) {
  if (is_script_of_its_folder(folder + "/" + script_name)) return {{script_name, false}};
  return list_folder(folder);
}

}  // namespace pyassay::suite
