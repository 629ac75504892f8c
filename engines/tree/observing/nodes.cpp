// Calls and loops that report their events.
#include "tree/observing/nodes.hpp"

#include "runtime/native.hpp"

namespace pyassay::tree {
namespace {

struct ObservedCall : Expression {
  Expression* callee;
  Str* name;
  Node attribute;
  Sequence<Expression*> operands;
  Tuple* keyword_names;

  Result<Value> run(Frame& frame) const {
    Thread& thread = current_thread();
    Value function = TRY((*callee)(frame));
    std::vector<Value> values;
    if (name != nullptr) {
      attribute.mark(frame);
      bool needs_self = false;
      Value object = std::move(function);
      function = TRY(get_method(thread, object, *name, needs_self));
      if (needs_self) values.push_back(std::move(object));
    }
    for (Expression* const operand : operands) values.push_back(TRY((*operand)(frame)));
    mark(frame);
    const int64_t count =
        std::ssize(values) - (keyword_names != nullptr ? keyword_names->size() : 0);
    return monitoring::observed_call(thread, frame, function,
                                     {values.data(), count, keyword_names});
  }
};

Status go_back(Frame& frame) {
  TRY(current_thread().safe_point());
  return depart(frame, Departure::JumpBack);
}

struct ObservedWhile : Compound {
  Condition* condition;
  Block body;
  Block otherwise;
  Waypoint head;

  Flow run(Frame& frame) const {
    if (condition != nullptr && !TRY((*condition)(frame))) return run_block(otherwise, frame);
    return proceed(frame, loop_part::body, run_block(body, frame));
  }

  // CPython repeats the test after the body, and only `continue` goes back to the first.
  Flow proceed(Frame& frame, int part, Flow ending) const {
    if (part == loop_part::otherwise) return ending;
    for (; repeats(ending); ending = run_block(body, frame)) {
      const bool starts_over = condition == nullptr || ending.is(Flow::Continue);
      if (starts_over) TRY(go_back(frame));
      if (condition == nullptr) {
        TRY(pass(frame, &head));
      } else if (!TRY((*condition)(frame))) {
        return run_block(otherwise, frame);
      }
      if (!starts_over) TRY(go_back(frame));
    }
    return leave_loop(frame, ending, otherwise);
  }
};

struct ObservedFor : Compound {
  Expression* source;
  LoopSlots slots;
  Block body;
  Block otherwise;
  Waypoint head;

  Flow run(Frame& frame) const {
    Value iterator = TRY((*source)(frame));
    frame.slots()[slots.iterator] = std::move(iterator);
    return proceed(frame, loop_part::body, run_round(frame));
  }

  Flow proceed(Frame& frame, int part, Flow ending) const {
    if (part == loop_part::otherwise) return ending;
    while (repeats(ending)) ending = go_back(frame).failed() ? Flow::Raised : run_round(frame);
    if (ending.is(Flow::Suspended)) return ending;
    frame.slots()[slots.iterator].reset();
    return leave_loop(frame, ending, otherwise);
  }

  Flow run_round(Frame& frame) const {
    TRY(pass(frame, &head));
    Value item =
        TRY(monitoring::observed_next(current_thread(), frame, frame.slots()[slots.iterator]));
    TRY(depart(frame, Departure::Branch));
    if (!item) return Flow::Exhausted;
    frame.slots()[slots.item] = std::move(item);
    return run_block(body, frame);
  }
};

Waypoint head_at(Site site) { return {{site.place}, site.observed_line}; }

}  // namespace

Expression* make_observed_call(Site site, Expression* callee, const CallArguments& arguments,
                               Str* name, uint32_t attribute) {
  return site.make<ObservedCall>(callee, name, Node{attribute},
                                 site.arena.copy(arguments.values.data(), arguments.values.size()),
                                 arguments.keyword_names);
}

Statement* make_observed_while(Site site, Condition* condition, Block body, Block otherwise) {
  return with_blocks(site.make<ObservedWhile>(condition, body, otherwise, head_at(site)), body,
                     otherwise);
}

Statement* make_observed_for(Site site, Expression* iterator, LoopSlots slots, Block body,
                             Block otherwise) {
  return with_blocks(site.make<ObservedFor>(iterator, slots, body, otherwise, head_at(site)), body,
                     otherwise);
}

}  // namespace pyassay::tree
