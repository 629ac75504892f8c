// `check` on two revisions at a time: for --against, `bisect` and `history`.
#pragma once

#include <optional>

#include "command/searches.hpp"
#include "conformance/checker.hpp"

namespace pyassay::command {

// Fills in the repeatable's files and its run. Each run's results begin as `start`. Returns the
// exit status.
int check_revisions(const RevisionOptions& options, Repeatable repeatable,
                    const conformance::CheckPlan& plan,
                    const conformance::Expectations& expectations,
                    const std::optional<workers::EngineSource>& oracle,
                    const results::Results& start);

}  // namespace pyassay::command
