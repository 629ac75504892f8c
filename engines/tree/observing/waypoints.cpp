// Line, jump and branch events, from the waypoints that a frame passes.
#include "tree/observing/waypoints.hpp"

#include "runtime/execution/frame_object.hpp"

namespace pyassay::tree {
namespace {

using monitoring::Event;

// No line is the same as this one's.
constexpr Waypoint before_the_start{{0}, -2};

FrameObject& object_of(Frame& frame) {
  return frame.object ? *frame.object : *frame_object_of(frame);
}

const Waypoint* latest_waypoint(Frame& frame) {
  return static_cast<const Waypoint*>(object_of(frame).latest_waypoint);
}

int offset_of(const Node& node) { return 2 * static_cast<int>(node.place); }

Status report_departure(Frame& frame, const Waypoint* from, const Waypoint* to) {
  const auto departure = static_cast<Departure>(std::exchange(object_of(frame).departure, 0));
  const Event event = departure == Departure::Branch ? Event::Branch : Event::Jump;
  if (departure == Departure::Straight || from == nullptr || !monitoring::is_watched(frame, event))
    return {};
  const View destination = View::small(offset_of(*to));
  const bool repeats_line = departure == Departure::JumpBack && from->line == to->line;
  return monitoring::report(
      current_thread(), frame,
      {event, offset_of(*from), {&destination, 1}, repeats_line ? to->line : -1});
}

struct WaypointStatement : Statement {
  Waypoint* waypoint;
  Departure departure;

  Flow run(Frame& frame) const {
    TRY(pass(frame, waypoint));
    if (departure != Departure::Straight) TRY(depart(frame, departure));
    return Flow::Normal;
  }
};

struct ObservedBranch : Condition {
  Condition* inner;
  Waypoint* waypoint;

  Verdict run(Frame& frame) const {
    const bool truth = TRY((*inner)(frame));
    TRY(pass(frame, waypoint));
    TRY(depart(frame, Departure::Branch));
    return truth;
  }
};

struct FrameStart : Statement {
  Flow run(Frame& frame) const {
    mark(frame);
    object_of(frame).latest_waypoint = &before_the_start;
    TRY(monitoring::report(current_thread(), frame, Event::Start));
    return Flow::Normal;
  }
};

}  // namespace

Status pass(Frame& frame, const Waypoint* waypoint) {
  for (; waypoint != nullptr; waypoint = waypoint->next) {
    const Waypoint* const from = latest_waypoint(frame);
    // A frame that has come from the plain nodes has passed none.
    const int last_line = from != nullptr ? from->line : frame.line();
    object_of(frame).latest_waypoint = waypoint;
    waypoint->mark(frame);
    TRY(report_departure(frame, from, waypoint));
    if (waypoint->line != last_line && monitoring::is_watched(frame, Event::Line)) {
      TRY(monitoring::report(current_thread(), frame,
                             {Event::Line, offset_of(*waypoint), {}, waypoint->line}));
    }
  }
  return {};
}

Status depart(Frame& frame, Departure departure) {
  TRY(report_departure(frame, latest_waypoint(frame), latest_waypoint(frame)));
  object_of(frame).departure = static_cast<uint8_t>(departure);
  return {};
}

Status come_to_rest(Frame& frame) {
  const Waypoint* const latest = latest_waypoint(frame);
  if (latest != nullptr) latest->mark(frame);
  return depart(frame, Departure::Straight);
}

Result<Value> Passage::run(Frame& frame) const {
  TRY(pass(frame, before));
  Value value = TRY((*inner)(frame));
  TRY(pass(frame, after));
  return value;
}

Statement* make_waypoint_statement(Site site, Waypoint* waypoint, Departure departure) {
  return site.make<WaypointStatement>(waypoint, departure);
}

Condition* make_observed_branch(Site site, Condition* condition, Waypoint* waypoint) {
  return site.make<ObservedBranch>(condition, waypoint);
}

Statement* make_frame_start(Site site) { return site.make<FrameStart>(); }

}  // namespace pyassay::tree
