// The places at which an observed frame reports where it is.
#pragma once

#include "runtime/monitoring/events.hpp"
#include "tree/nodes/node.hpp"

namespace pyassay::tree {

// Stands where CPython has an instruction, so that the same lines are reported in the same order.
struct Waypoint : Node {
  int32_t line;
  // Another that is passed straight after it, or null.
  Waypoint* next = nullptr;
};

// How a frame leaves its latest waypoint. That is reported at the next, which is the destination.
enum class Departure : uint8_t { Straight, Branch, Jump, JumpBack };

// Reports any departure, and the line if it is a new one. Accepts null.
Status pass(Frame& frame, const Waypoint* waypoint);
Status depart(Frame& frame, Departure departure);
// Before a frame returns: puts it on the line that it reported last.
Status come_to_rest(Frame& frame);

// An expression with waypoints around it. Its consumer adds those after it.
struct Passage : Expression {
  Expression* inner;
  Waypoint* before = nullptr;
  Waypoint* after = nullptr;

  Result<Value> run(Frame& frame) const;
};

Statement* make_waypoint_statement(Site site, Waypoint* waypoint, Departure departure);
Condition* make_observed_branch(Site site, Condition* condition, Waypoint* waypoint);
// Reports the start of the frame.
Statement* make_frame_start(Site site);

}  // namespace pyassay::tree
