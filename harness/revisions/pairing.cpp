// Makes the sides, and gathers their evidence.
#include "revisions/pairing.hpp"

#include <algorithm>

namespace pyassay::revisions {

Pairing::Pairing(const Project& project, const std::vector<std::string>& engines,
                 const Revision& before, const Revision& after) {
  for (auto engine = engines.begin(); engine != engines.end(); ++engine) {
    if (std::find(engines.begin(), engine, *engine) != engine) continue;
    if (*engine == "all" || workers::revision_sign_in(*engine) != std::string::npos) {
      throw suite::InputError("engine '" + *engine + "': name each engine, without a revision, " +
                              "since the command gives it both of its revisions");
    }
    const std::string baseline = sides_.emplace_back(project, *engine, before).engine().name();
    sides_.emplace_back(project, *engine, after, baseline);
  }
}

std::vector<workers::EngineSource> Pairing::engines() const {
  std::vector<workers::EngineSource> engines;
  for (const Side& side : sides_) engines.push_back(side.engine());
  return engines;
}

Audit Pairing::audit(const results::Results& results) const {
  Audit audit;
  for (std::size_t at = 0; at < sides_.size(); ++at) {
    (at % 2 == 0 ? audit.before : audit.after).take(sides_[at].evidence(results));
  }
  return audit;
}

}  // namespace pyassay::revisions
