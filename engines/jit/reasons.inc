// Why compiled code hands over to the interpreter: name, remedy, and words for a report.
// clang-format off
REASON(Unseen, Recompile, "a path that had not run")
REASON(Type, Recompile, "another type")
REASON(Target, Recompile, "another function or class")
REASON(Overflow, Recompile, "an int outgrew 64 bits")
REASON(Negative, Recompile, "a negative number")
REASON(Range, Recompile, "a number out of range")
REASON(Missing, Recompile, "a missing attribute, key or variable")
REASON(Declined, Recompile, "operands that need the general operation")
REASON(WideInt, Recompile, "an int that needs an object")
REASON(HeapFloat, Recompile, "a float that needs an object")
REASON(Exception, Retreat, "an exception")
REASON(Unsupported, Retreat, "an operation that only the interpreter has")
REASON(Finalizer, Retreat, "a finalizer or weak reference")
REASON(Revealed, Retreat, "something looked at the frame")
REASON(LoopEnd, Retreat, "the end of the loop")
REASON(Attention, None, "a signal, a thread or the collector")
REASON(Forced, None, "the stress switch")
#undef REASON
// clang-format on
