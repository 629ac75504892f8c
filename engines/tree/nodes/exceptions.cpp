// Nodes that raise and catch. One guard serves `try`, `with` and the unbinding of `except ... as`.
#include "tree/body.hpp"
#include "tree/nodes/nodes.hpp"

namespace pyassay::tree {
namespace {

struct Guard : Compound {
  enum Part : uint8_t { Protected, Handler, Otherwise, Cleanup };
  // From `first_slot`: the caught exception, the one handled before it, and a postponed
  // ending or, as an int, the position of the error.
  enum Kept : uint8_t { Caught, Previous, Postponed };

  int32_t first_slot;
  GuardParts parts;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    return proceed(frame, Protected, run_block(parts.body, frame));
  }

  PYASSAY_INLINE Flow proceed(Frame& frame, int part, Flow ending) const {
    if (ending.is(Flow::Suspended) || part == Otherwise) return ending;
    if (part == Handler) return end_handling(frame, ending);
    if (part == Cleanup) return end_cleanup(frame, ending);
    if (ending.is_error() || parts.cleanup != nullptr) return intervene(frame, ending);
    return ending.is(Flow::Normal) ? run_block(parts.otherwise, frame) : ending;
  }

  Value& kept(Frame& frame, Kept which) const { return frame.slots()[first_slot + which]; }

  // An error leaves behind the temporaries of the statements that it cut short.
  void drop_temporaries(Frame& frame) const {
    for (int slot = frame.code->slot_count; slot-- > first_slot + guard_slot_count;)
      frame.slots()[slot].reset();
  }

  Flow intervene(Frame& frame, Flow ending) const {
    if (!ending.is_error()) {
      kept(frame, Postponed) = ending.take();
      return proceed(frame, Cleanup, run_block(parts.cleanup, frame));
    }
    Thread& thread = current_thread();
    record_error(frame, ending, true);
    kept(frame, Caught) = thread.take_exception();
    drop_temporaries(frame);
    kept(frame, Postponed) = View::small(reinterpret_cast<intptr_t>(frame.position));
    kept(frame, Previous) = std::move(thread.handled->exception);
    thread.handled->exception = kept(frame, Caught);
    if (parts.has_handler) return proceed(frame, Handler, run_block(parts.handler, frame));
    return proceed(frame, Cleanup, run_block(parts.cleanup, frame));
  }

  Flow end_handling(Frame& frame, Flow ending) const {
    const int64_t arose_at = kept(frame, Postponed).leak().small_int();
    if (parts.keeps_position && ending.is(Flow::Reraised))
      frame.position = reinterpret_cast<const void*>(arose_at);
    if (ending.is_error()) record_error(frame, ending, true);
    drop_temporaries(frame);
    current_thread().handled->exception = std::move(kept(frame, Previous));
    kept(frame, Caught).reset();
    return ending.is_error() ? Flow::Reraised : ending;
  }

  // Any other ending of the cleanup replaces the one that it interrupted.
  Flow end_cleanup(Frame& frame, Flow ending) const {
    if (const View caught = kept(frame, Caught)) {
      if (!ending.is(Flow::Normal)) return end_handling(frame, ending);
      mark(frame);
      current_thread().pending_exception = as<BaseException>(caught);
      return end_handling(frame, Flow::Reraised);
    }
    Value postponed = std::move(kept(frame, Postponed));
    return ending.is(Flow::Normal) ? Flow(std::move(postponed)) : ending;
  }
};

struct Raise : Statement {
  Expression* exception;
  Expression* cause;

  Flow run(Frame& frame) const {
    if (exception == nullptr) {
      mark(frame);
      current_thread().pending_exception = TRY(exception_to_reraise(current_thread()));
      return Flow::Reraised;
    }
    const Value raised = TRY((*exception)(frame));
    const Value reason = cause != nullptr ? TRY((*cause)(frame)) : Value();
    mark(frame);
    return raise_statement(current_thread(), raised, reason);
  }
};

struct Reraise : Statement {
  Expression* exception;

  Flow run(Frame& frame) const {
    current_thread().pending_exception = as_ref<BaseException>(TRY((*exception)(frame)));
    return Flow::Reraised;
  }
};

struct ExceptionTest : Condition {
  int32_t slot;
  Expression* classes;

  Verdict run(Frame& frame) const {
    const Value wanted = TRY((*classes)(frame));
    mark(frame);
    return exception_matches(current_thread(), frame.slots()[slot], wanted);
  }
};

struct ContextEntry : Statement {
  Expression* manager;
  int32_t slot;
  bool is_async;

  Flow run(Frame& frame) const {
    const Value context = TRY((*manager)(frame));
    mark(frame);
    EnteredContext entered = TRY(enter_context(current_thread(), context, is_async));
    frame.slots()[slot] = std::move(entered.exit);
    frame.slots()[slot + 1] = std::move(entered.entered);
    return Flow::Normal;
  }
};

}  // namespace

Statement* make_guard(Site site, int first_slot, const GuardParts& parts) {
  auto* const guard = site.make<Guard>(first_slot, parts);
  guard->catches_errors = true;
  guard->adopt(parts.body, Guard::Protected);
  guard->adopt(parts.handler, Guard::Handler);
  guard->adopt(parts.otherwise, Guard::Otherwise);
  guard->adopt(parts.cleanup, Guard::Cleanup);
  return guard;
}

Statement* make_raise(Site site, Expression* exception, Expression* cause) {
  return site.make<Raise>(exception, cause);
}
Statement* make_reraise(Site site, Expression* exception) { return site.make<Reraise>(exception); }

Condition* make_exception_test(Site site, int exception_slot, Expression* classes) {
  return site.make<ExceptionTest>(exception_slot, classes);
}

Statement* make_context_entry(Site site, Expression* manager, int slot, bool is_async) {
  return site.make<ContextEntry>(manager, slot, is_async);
}

}  // namespace pyassay::tree
