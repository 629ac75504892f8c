// Driving generators, coroutines and asynchronous generators, for the types that expose them.
//
// A step gives what the generator yields or, with `finished` set, what it returns.
#pragma once

#include "runtime/execution/generator.hpp"

namespace pyassay::runtime {

Result<Value> send_to(Thread& thread, Generator& generator, View value, bool& finished);
// `exception` is throw()'s one to three arguments. Normally a GeneratorExit closes the delegate;
// an asynchronous generator that is being closed may still await, so it passes it on instead.
Result<Value> throw_into(Thread& thread, Generator& generator, Views exception, bool& finished,
                         bool closes_delegate = true);
// The Next slot: the empty value at the end, unless the generator returns something.
Result<Value> advance_generator(Thread& thread, View generator);
Status close_generator(Thread& thread, Generator& generator);
Status finalize_generator(Thread& thread, Generator& generator);

// Checks the number of arguments of throw() or athrow().
Status check_thrown(Thread& thread, const char* method, Views exception);
// A step as Python sees it: the end of the generator is a StopIteration that carries the result.
Result<Value> step_for_python(Thread& thread, Result<Value> step, bool finished);
// A step of what an asynchronous generator's __anext__() or asend() returned. Gives the empty value
// if `awaitable` is something else.
Result<Value> step_async_send(Thread& thread, View awaitable, View value, bool& finished);

// The attributes that all three types have, under their own prefixes.
Value generator_frame(Thread& thread, Generator& generator);
Code& generator_code(Thread& thread, Generator& generator);
View generator_delegate(Thread& thread, Generator& generator);
bool is_generator_suspended(Thread& thread, Generator& generator);
extern const Members resumable_members;

}  // namespace pyassay::runtime
