// The operations of the register IR: name, effects, operands. The types of the operands and the
// effects are explained in operands.hpp. An option is fixed when the code is lowered.
//
// The includer defines OPERATION(name, effects, fields), and if it uses the fields also
// OPERAND(Type, name) and OPTION(Type, name).
// clang-format off
#define OUT(name) OPERAND(Output, name)
#define IN(name) OPERAND(Input, name)
#define RESULT OUT(result)

// Registers and cells. Move, Swap and Clear accept an empty register.
OPERATION(Move, none, RESULT IN(source))
OPERATION(Clear, none, IN(value))
OPERATION(Swap, none, OPERAND(Place, first) OPERAND(Place, second))
OPERATION(CheckBound, raises, IN(variable))
OPERATION(MakeCell, allocates, OPERAND(Place, variable))
OPERATION(CopyFreeVariables, none, OPERAND(Outputs, cells))
OPERATION(LoadCell, reads | raises, RESULT IN(cell))
OPERATION(StoreCell, writes, IN(value) IN(cell))
OPERATION(DeleteCell, reads | writes | raises, IN(cell))

// Globals, and the namespace of a module or class body.
OPERATION(LoadGlobal, anything, RESULT OPERAND(Name, name))
OPERATION(StoreGlobal, writes | allocates, IN(value) OPERAND(Name, name))
OPERATION(DeleteGlobal, anything, OPERAND(Name, name))
OPERATION(LoadName, anything, RESULT OPERAND(Name, name))
OPERATION(StoreName, anything, IN(value) OPERAND(Name, name))
OPERATION(DeleteName, anything, OPERAND(Name, name))
OPERATION(LoadLocals, raises, RESULT)
OPERATION(LoadFromMappingOrGlobals, anything, RESULT IN(mapping) OPERAND(Name, name))
OPERATION(LoadFromMappingOrCell, anything, RESULT IN(mapping) IN(cell))
OPERATION(LoadBuildClass, anything, RESULT)
OPERATION(SetUpAnnotations, anything, )
OPERATION(ImportName, anything, RESULT IN(level) IN(from_list) OPERAND(Name, name))
OPERATION(ImportFrom, anything, RESULT IN(module) OPERAND(Name, name))

// Operators.
OPERATION(Binary, anything, RESULT IN(left) IN(right) OPTION(Operator, binary))
OPERATION(Unary, anything, RESULT IN(value) OPTION(UnaryOperator, unary))
OPERATION(Not, anything, RESULT IN(value))
OPERATION(Compare, anything, RESULT IN(left) IN(right) OPTION(Comparison, comparison))
OPERATION(Is, none, RESULT IN(left) IN(right) OPTION(bool, is_negated))
OPERATION(Contains, anything, RESULT IN(item) IN(container) OPTION(bool, is_negated))
// CPython's intrinsic functions, such as the one behind `import *`.
OPERATION(UnaryIntrinsic, anything, RESULT IN(value) OPTION(compiler::Intrinsic1, of_one))
OPERATION(BinaryIntrinsic, anything, RESULT IN(first) IN(second) OPTION(compiler::Intrinsic2, of_two))

// A branch jumps if the outcome of its test equals `sense`.
OPERATION(Jump, ends, OPERAND(Label, target))
OPERATION(BranchOnTruth, anything, IN(value) OPTION(bool, sense) OPERAND(Label, target))
OPERATION(BranchOnNone, none, IN(value) OPTION(bool, sense) OPERAND(Label, target))
OPERATION(Return, ends, IN(value))

// Subscripts.
OPERATION(GetItem, anything, RESULT IN(container) IN(key))
OPERATION(SetItem, anything, IN(value) IN(container) IN(key))
OPERATION(DeleteItem, anything, IN(container) IN(key))
OPERATION(GetSlice, anything, RESULT IN(container) IN(start) IN(stop))
OPERATION(SetSlice, anything, IN(value) IN(container) IN(start) IN(stop))
OPERATION(BuildSlice, allocates, RESULT IN(start) IN(stop) IN(step))

// Attributes; the object of a load or store is never a constant. A method load gives the function
// and the object, or an empty `method` and the attribute, as CallMethod expects.
OPERATION(LoadAttribute, anything, RESULT IN(object) OPERAND(Attribute, name))
OPERATION(LoadMethod, anything, OUT(method) OUT(receiver) IN(object) OPERAND(Attribute, name))
OPERATION(StoreAttribute, anything, IN(value) IN(object) OPERAND(Attribute, name))
OPERATION(DeleteAttribute, anything, IN(object) OPERAND(Attribute, name))
// super(start, self).name, where `super` is whatever that name means here.
OPERATION(LoadSuperAttribute, anything,
          RESULT IN(super) IN(start) IN(self) OPERAND(Attribute, name) OPTION(bool, has_arguments))
OPERATION(LoadSuperMethod, anything,
          OUT(method) OUT(receiver) IN(super) IN(start) IN(self) OPERAND(Attribute, name)
          OPTION(bool, has_arguments))

// Calls; what is called is never a constant. `keywords` is a tuple that names the last arguments.
OPERATION(Call, anything, RESULT IN(callee) OPERAND(Inputs, arguments) OPERAND(Optional, keywords))
// method(receiver, arguments), or receiver(arguments) if `method` is empty.
OPERATION(CallMethod, anything,
          RESULT IN(method) IN(receiver) OPERAND(Inputs, arguments) OPERAND(Optional, keywords))
// callee(*positional, **mapping). Unless it `copies_mapping`, that is a dict made for this call.
OPERATION(CallSpread, anything,
          RESULT IN(callee) IN(positional) OPERAND(Optional, mapping) OPTION(bool, copies_mapping))
OPERATION(MakeFunction, reads | allocates,
          RESULT IN(code) OPERAND(Optional, closure) OPERAND(Optional, annotations)
          OPERAND(Optional, keyword_defaults) OPERAND(Optional, defaults))

// Displays, comprehensions and f-strings.
OPERATION(NewList, allocates, RESULT)
OPERATION(NewSet, allocates, RESULT)
OPERATION(NewDict, allocates, RESULT)
OPERATION(BuildTuple, allocates, RESULT OPERAND(Inputs, items))
OPERATION(BuildList, allocates, RESULT OPERAND(Inputs, items))
OPERATION(BuildSet, anything, RESULT OPERAND(Inputs, items))
OPERATION(BuildDict, anything, RESULT OPERAND(Inputs, keys_and_values))
OPERATION(BuildDictWithKeys, anything, RESULT OPERAND(Inputs, values) IN(keys))
OPERATION(BuildString, allocates | raises, RESULT OPERAND(Inputs, parts))
OPERATION(FormatField, anything,
          RESULT IN(value) OPERAND(Optional, specification) OPTION(Conversion, conversion))
OPERATION(ListAppend, writes | allocates | raises, IN(item) IN(list))
OPERATION(ListExtend, anything, IN(iterable) IN(list))
OPERATION(SetAdd, anything, IN(item) IN(set))
OPERATION(SetUpdate, anything, IN(iterable) IN(set))
OPERATION(DictAdd, anything, IN(key) IN(value) IN(dict))
OPERATION(DictUpdate, anything, IN(mapping) IN(dict))
// Adds keyword arguments, and names `callee` if one comes twice.
OPERATION(DictMerge, anything, IN(mapping) IN(dict) IN(callee))
// The targets are written in order.
OPERATION(Unpack, anything, IN(source) OPERAND(Outputs, targets) OPTION(Star, star))

// The tests of `match`. The last two give a tuple of values for the sub-patterns, or None.
OPERATION(IsSequence, reads, RESULT IN(subject))
OPERATION(IsMapping, reads, RESULT IN(subject))
OPERATION(GetLength, anything, RESULT IN(subject))
OPERATION(MatchKeys, anything, RESULT IN(subject) IN(keys))
OPERATION(MatchClass, anything, RESULT IN(subject) IN(type) IN(names) OPTION(uint16_t, positional_count))

// Loops. At the end, Iterate writes no result, empties `iterator` and jumps.
OPERATION(GetIterator, anything, RESULT IN(iterable))
OPERATION(Iterate, anything, RESULT OPERAND(Place, iterator) OPERAND(Label, exit))
OPERATION(GetAsyncIterator, anything, RESULT IN(iterable))
OPERATION(GetAsyncNext, anything, RESULT IN(iterator))

// Generators. The result of a suspension is the value sent in. It `is_guarded` if an exception
// thrown in there would run any of the function's code.
OPERATION(MakeGenerator, allocates | raises | suspends, RESULT)
OPERATION(Yield, anything | suspends, RESULT IN(value) OPTION(bool, is_guarded))
OPERATION(FinishGenerator, ends, IN(value))
OPERATION(GetYieldFromIterator, anything, RESULT IN(iterable))
OPERATION(GetAwaitable, anything, RESULT IN(value) OPTION(AwaitSite, await_site))
// `yield from` and `await` are always a Send, a YieldFrom and a Jump back. Send replaces `value` by
// what the delegate yields, or by what it returns and then jumps.
OPERATION(Send, anything, IN(delegate) OPERAND(Place, value) OPERAND(Label, finished))
OPERATION(YieldFrom, anything | suspends, RESULT IN(value) IN(delegate) OPTION(bool, is_guarded))

// Exceptions. `position` is where the exception first arose, as its handler was told.
OPERATION(Raise, anything | ends, IN(exception) OPERAND(Optional, cause))
OPERATION(RaiseHandled, reads | raises | ends, )
OPERATION(Reraise, raises | ends, IN(exception) OPERAND(Optional, position))
// `outer` is the exception that was being handled before, or None.
OPERATION(BeginHandling, reads | writes, OUT(outer) OUT(exception) IN(raised))
OPERATION(EndHandling, writes, IN(outer))
OPERATION(MatchException, anything, RESULT IN(exception) IN(classes))
OPERATION(SplitGroup, anything, OUT(rest) OUT(matched) IN(exception) IN(classes))
// These raise the exception again unless it is a StopAsyncIteration, or a StopIteration.
OPERATION(EndAsyncFor, reads | raises, IN(iterator) IN(exception))
OPERATION(CleanUpThrow, reads | raises, RESULT IN(delegate) IN(sent) IN(exception))
OPERATION(EnterContext, anything, OUT(entered) OUT(exit) IN(manager))
OPERATION(EnterAsyncContext, anything, OUT(entered) OUT(exit) IN(manager))
OPERATION(ExitContext, anything, RESULT IN(exit) IN(exception))

// Only in the observed form, for the bytecode instruction that is its `step`. Observe reports the
// events before that. Intercept may do the next instruction itself, to report those in its middle.
OPERATION(Observe, anything, OPTION(uint32_t, step))
OPERATION(Intercept, anything, OPTION(uint32_t, step))

#undef RESULT
#undef IN
#undef OUT
#undef OPTION
#undef OPERAND
#undef OPERATION
// clang-format on
