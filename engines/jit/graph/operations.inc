// The operations of the graph: name and traits, with the inputs and meaning in a comment. One with
// a snapshot may leave the compiled code there. No operation knows a processor.
// clang-format off

// These are in no block. A Constant's bits are its `immediate`.
OPERATION(Constant, floats)
// An object that has not been made; each snapshot has its fields.
OPERATION(Virtual, floats)
// A variable that never changes, and so stays in its frame.
OPERATION(Resident, floats)
// As an input of a call: the address of that call's further inputs.
OPERATION(Array, floats)

// The function (0) or the address of its slots (1).
OPERATION(Parameter, none)
// One input for each predecessor of the block.
OPERATION(Phi, none)

// (base, [index]): what is at base + index * scale + immediate. Take also takes its reference over.
OPERATION(Load, none)
OPERATION(Take, stays)
// (value, base, [index]), which consumes the value and releases nothing.
OPERATION(Store, stays)
// (value): the same value, with the reference of a field that is about to be overwritten.
OPERATION(Adopt, stays)
// (value): consumes it, for a field that still holds it from before a Take.
OPERATION(Leave, stays)
// An object of the blueprint in `immediate`, whose fields the next instructions store.
OPERATION(Allocate, stays)
// (list): makes room for another item, or leaves.
OPERATION(Reserve, stays)

// (left, right) on ints. The first three leave on overflow if they have a snapshot, or else wrap.
OPERATION(Add, none)
OPERATION(Subtract, none)
OPERATION(Multiply, none)
OPERATION(And, none)
OPERATION(Or, none)
OPERATION(Xor, none)
// The count is from 0 to 63.
OPERATION(ShiftLeft, none)
OPERATION(ShiftRight, none)
OPERATION(ShiftRightUnsigned, none)
// Needs left >= 0 and right > 0.
OPERATION(Quotient, none)

// (left, right) or (value) on floats.
OPERATION(FloatAdd, none)
OPERATION(FloatSubtract, none)
OPERATION(FloatMultiply, none)
OPERATION(FloatDivide, none)
OPERATION(FloatNegate, none)
OPERATION(FloatAbsolute, none)
OPERATION(SquareRoot, none)
OPERATION(IntToFloat, none)
// Rounds towards zero, and gives the smallest int if the result does not fit.
OPERATION(FloatToInt, none)

// (value), to and from the tagged form. With a snapshot they leave unless the number lives in the
// word itself. An Unbox with a snapshot thereby proves that there is nothing to release.
OPERATION(BoxInt, none)
OPERATION(BoxFloat, none)
OPERATION(BoxTruth, none)
OPERATION(UnboxInt, none)
OPERATION(UnboxFloat, none)
// These two also take floats that are objects.
OPERATION(MakeFloat, none)
OPERATION(ReadFloat, none)

// Each begins with the one or two inputs of its test: see Relation.
OPERATION(Test, tests)
// (..., if true, if false)
OPERATION(Select, tests)
// Leaves unless the test holds.
OPERATION(Guard, tests | stays)
// Leaves if the thread needs attention.
OPERATION(Poll, stays)
// Leaves now and then, under the stress switch.
OPERATION(Stress, stays)

// (arguments..., [further inputs...]) of the runtime's function at `immediate`. It runs no Python
// code, and if it has a snapshot may decline, having done nothing.
OPERATION(CallQuietly, calls)
// The same for a function that may do anything. The snapshot is for that time, and for a failure.
OPERATION(CallOut, calls | stays | runs_python)
// (function, Array, base, parameters...), by the entry that is at base + immediate.
OPERATION(CallCompiled, calls | stays | runs_python)

// (value): the interpreter would release it here. The snapshot is of the moment after that.
OPERATION(Drop, stays)
// (value), inserted by ownership.cpp. A Release leaves if a finalizer has to run.
OPERATION(Retain, stays)
OPERATION(Release, stays)

OPERATION(Jump, ends | stays)
// To the first successor if the test holds.
OPERATION(Branch, tests | ends | stays)
// (value), which it consumes.
OPERATION(Return, ends | stays)
OPERATION(Exit, ends | stays)

#undef OPERATION
// clang-format on
