// Generators, coroutines and asynchronous generators: a frame that lives in an object.
#pragma once

#include "runtime/execution/frame.hpp"
#include "runtime/execution/item_sink.hpp"

namespace pyassay::runtime {

extern Type coroutine_type, async_generator_type;

// All three types have this layout. The frame and its slots follow the struct.
struct Generator : Object {
  enum class State : uint8_t { Created, Suspended, Running, Finished };

  State state = State::Created;
  // For asynchronous generators.
  bool hooks_installed = false;
  bool is_closed = false;
  bool is_running_async = false;
  Ref<Code> code;
  Ref<Str> name;
  Ref<Str> qualified_name;
  // A coroutine's cr_origin, or an asynchronous generator's finalizer.
  Value origin_or_finalizer;
  HandledException handled;
  // Set only while next_for_sink() runs this generator, or one that delegates to it.
  const ItemSink* sink = nullptr;

  explicit Generator(Frame& frame);
  ~Generator();
  void trace(Tracer& tracer);
  size_t allocation_size() const { return sizeof(Generator) + frame_size(*code); }

  // Holds nothing once the generator is Finished.
  PYASSAY_INLINE Frame& frame() { return *reinterpret_cast<Frame*>(this + 1); }
  PYASSAY_INLINE static Generator& of(Frame& frame) {
    return reinterpret_cast<Generator*>(&frame)[-1];
  }

  // Makes the frame current. Needs a Created or Suspended generator, and frames_left > 0.
  PYASSAY_INLINE void enter(Thread& thread) {
    state = State::Running;
    frame().previous = thread.frame;
    thread.frame = &frame();
    handled.previous = thread.handled;
    thread.handled = &handled;
    --thread.frames_left;
  }
  PYASSAY_INLINE void leave(Thread& thread) {
    thread.frame = frame().previous;
    frame().previous = nullptr;
    thread.handled = handled.previous;
    ++thread.frames_left;
  }
  // After leave(), when the body has returned or raised: releases the frame.
  void finish();
};

// Moves the slots and position of the current frame into a new generator of the kind that the
// code's flags give. The frame keeps its function, and is popped as usual.
Result<Value> make_generator(Thread& thread, Frame& frame);

// A body that lets StopIteration escape (or StopAsyncIteration, from an asynchronous generator)
// raises this RuntimeError instead. Gives any other exception back as it is.
Ref<BaseException> convert_escaping_stop(Thread& thread, Frame& frame,
                                         Ref<BaseException> exception);
// Marks what an asynchronous generator yields, as against what it passes up from an `await`.
Value wrap_async_yield(Value value);

// One step of `yield from` or `await`: what the delegate yields, or with `finished` its result.
Result<Value> send(Thread& thread, View delegate, View value, bool& finished);

enum class AwaitSite : uint8_t { Await, AsyncEnter, AsyncExit };
// The delegate of `await value`; refuses a coroutine that is being awaited already.
Result<Value> get_awaitable(Thread& thread, View value, AwaitSite site = AwaitSite::Await);
// The delegate of `yield from value` in code with these flags.
Result<Value> get_yield_from_iterator(Thread& thread, View value, int code_flags);
// For `async for`: the iterator, and the delegate that gives its next item.
Result<Value> get_async_iterator(Thread& thread, View value);
Result<Value> get_async_next(Thread& thread, View iterator);

}  // namespace pyassay::runtime
