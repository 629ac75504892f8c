// The engines of one run: as they were named, or each at two revisions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command/status_line.hpp"
#include "results/difference.hpp"
#include "revisions/pairing.hpp"

namespace pyassay::command {

// From ENGINE arguments, which may be ENGINE@REV. Throws suite::InputError.
std::vector<workers::EngineSource> engines_named(const std::vector<std::string>& arguments);
// The same for an argument that must not stand for several.
workers::EngineSource one_engine_named(const std::string& name);

class Sides {
 public:
  // With `against`, the working tree is paired with that revision. Throws suite::InputError.
  explicit Sides(std::vector<std::string> engines,
                 const std::vector<std::string>& benchmark_files = {},
                 const std::optional<std::string>& against = {});
  // The project's progress is shown on this one's status line.
  Sides(const Sides&) = delete;
  Sides& operator=(const Sides&) = delete;

  // For a search: from now on, these two.
  void pair(const results::Commit& before, const results::Commit& after);
  [[nodiscard]] const revisions::Project& project();

  [[nodiscard]] bool is_paired() const { return revisions_.has_value(); }
  [[nodiscard]] StatusLine& status() { return status_; }
  // Checks out and builds what it must. Throws revisions::BrokenRevision or suite::InputError.
  std::vector<workers::EngineSource> engines();

  // After the run: what the sides are known to have imported.
  [[nodiscard]] revisions::Audit audit(const results::Results& results) const;
  // The gate's verdict on the run, as `compare` would give it.
  [[nodiscard]] results::Results judge(const results::Results& results,
                                       const results::Gate& gate) const;

 private:
  std::vector<std::string> engines_;
  std::vector<std::string> benchmark_files_;
  StatusLine status_;
  std::optional<revisions::Project> project_;
  std::optional<std::pair<revisions::Revision, revisions::Revision>> revisions_;
  std::optional<revisions::Pairing> pairing_;
  // The engines that were named as ENGINE@REV.
  std::vector<revisions::Side> named_sides_;
};

}  // namespace pyassay::command
