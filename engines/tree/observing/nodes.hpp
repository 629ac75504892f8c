// The observed twins of the nodes that have events in their middle. They keep the same state in
// the same slots as the plain ones.
#pragma once

#include "tree/nodes/nodes.hpp"
#include "tree/observing/waypoints.hpp"

namespace pyassay::tree {

// With a `name`, it calls that attribute of `callee`, which is loaded at `attribute`.
Expression* make_observed_call(Site site, Expression* callee, const CallArguments& arguments,
                               Str* name = nullptr, uint32_t attribute = 0);
Statement* make_observed_while(Site site, Condition* condition, Block body, Block otherwise);
Statement* make_observed_for(Site site, Expression* iterator, LoopSlots slots, Block body,
                             Block otherwise);

}  // namespace pyassay::tree
