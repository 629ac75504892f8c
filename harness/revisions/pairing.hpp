// Two revisions on each engine, to be run side by side.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "revisions/side.hpp"

namespace pyassay::revisions {

// The evidence of all the engines, for each revision.
struct Audit {
  Evidence before{};
  Evidence after{};
};

class Pairing {
 public:
  // `engines` are ENGINE arguments. Throws BrokenRevision or suite::InputError.
  Pairing(const Project& project, const std::vector<std::string>& engines, const Revision& before,
          const Revision& after);

  // Each baseline is followed by its candidate.
  [[nodiscard]] std::vector<workers::EngineSource> engines() const;

  // After the run.
  [[nodiscard]] Audit audit(const results::Results& results) const;

 private:
  std::deque<Side> sides_;
};

}  // namespace pyassay::revisions
