// An engine that runs one revision, and the proof that it did.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "revisions/checkouts.hpp"
#include "revisions/layout.hpp"
#include "workers/configuration.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::revisions {

struct Revision {
  // As it follows the @ in an engine's name; empty for the working tree, which has no commit.
  std::string name{};
  std::optional<results::Commit> commit{};
};

// What the sides of one command share.
struct Project {
  Repository repository;
  Layout layout;
  ShowProgress show_progress;
};

struct Evidence {
  // Why its results cannot be taken for those of its revision, as sentences.
  std::vector<std::string> gaps{};
  // The files that it took from the working tree, from the root; and with their whole paths, those
  // from elsewhere that are not installed.
  std::set<std::string> shared{};
  // Those of them that its revision lacks, and that are no benchmarks.
  std::set<std::string> borrowed{};
  // The benchmarks among them that differ from its revision's.
  std::set<std::string> unmeasured{};

  void take(Evidence more);
};

class Side {
 public:
  // `engine` is an ENGINE argument. One with a `build` is itself built from the revision; any other
  // imports the revision's modules. `baseline` names the side that this one is compared with.
  // Throws BrokenRevision or suite::InputError.
  Side(const Project& project, const std::string& engine, const Revision& revision,
       const std::string& baseline = {});

  [[nodiscard]] const workers::EngineSource& engine() const { return engine_; }
  // After its processes have run.
  [[nodiscard]] Evidence evidence(const results::Results& results) const;

  struct Place;

 private:
  std::shared_ptr<Place> place_;
  workers::EngineSource engine_;
};

// As workers::resolve_engines, and ENGINE@REV is that engine at that revision of the project.
// Those engines are also added to `sides`.
std::vector<workers::EngineSource> resolve_engines(const std::vector<std::string>& arguments,
                                                   const std::function<Project()>& find_project,
                                                   std::vector<Side>& sides);

// What a Python is, wherever it is kept.
std::string identity_of(const api::Description& python);

}  // namespace pyassay::revisions
