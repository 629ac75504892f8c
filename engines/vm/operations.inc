// The operations of the register form: name, the general operation that takes over when the
// handler's guard fails, the forms that the handler is compiled in (see forms.hpp), and the handler.
// The comments give the operands; `r` is the result.
// clang-format off
#define GENERAL(name, ...) OPERATION(name, name, Plain, __VA_ARGS__)

OPERATION(Move, Move, Single, move)          // r = a
GENERAL(Clear, clear)                        // empties register a
GENERAL(Swap, swap)                          // exchanges registers a and b
GENERAL(CheckBound, check_bound)             // raises if variable a is unbound
GENERAL(MakeCell, make_cell)                 // wraps variable a
GENERAL(CopyFreeVariables, copy_free_variables)
OPERATION(LoadCell, LoadCell, Load, load_cell)  // r = contents of a
OPERATION(LoadTwoCells, LoadCell, Load, load_two_cells)  // also does the LoadCell after it
GENERAL(StoreCell, store_cell)               // contents of b = a

// With a GlobalSite.
GENERAL(LoadGlobal, general<load_global_generally, 2>)
OPERATION(LoadGlobalCached, LoadGlobal, Load, load_cached_name<false, false>)
OPERATION(LoadBuiltin, LoadGlobal, Load, load_cached_name<false, true>)
GENERAL(LoadName, general<load_global_generally, 2>)
OPERATION(LoadNameCached, LoadName, Load, load_cached_name<true, true>)
GENERAL(StoreGlobal, general<store_global_generally, 2>)
OPERATION(StoreGlobalCached, StoreGlobal, Plain, store_cached_name<false>)
GENERAL(StoreName, general<store_global_generally, 2>)
OPERATION(StoreNameCached, StoreName, Plain, store_cached_name<true>)

// r = a op b; the detail is BINARY_OP's operand.
GENERAL(Binary, general<binary_generally>)
#define BINARY_OPERATOR(name, symbol, stem) \
  OPERATION(name##Ints, Binary, Operator, int_arithmetic<BinaryOperator::name>)
#include "runtime/core/operators.inc"
OPERATION(AddFloats, Binary, Operator, float_arithmetic<BinaryOperator::Add>)
OPERATION(SubtractFloats, Binary, Operator, float_arithmetic<BinaryOperator::Subtract>)
OPERATION(MultiplyFloats, Binary, Operator, float_arithmetic<BinaryOperator::Multiply>)
OPERATION(DivideFloats, Binary, Operator, float_arithmetic<BinaryOperator::Divide>)
OPERATION(PowerFloats, Binary, Plain, float_arithmetic<BinaryOperator::Power>)
OPERATION(AddStrings, Binary, Plain, add_strings)
// These four call slot `count` of the type whose version is c.
OPERATION(BinaryBySlot, Binary, Plain, operate_by_slot<handlers::RightOperand::Alike>)
OPERATION(MixedBySlot, Binary, Plain, operate_by_slot<handlers::RightOperand::Unrelated>)
OPERATION(FloatBySlot, Binary, Plain, operate_by_slot<handlers::RightOperand::Number>)
OPERATION(RepeatBySlot, Binary, Plain, operate_by_slot<handlers::RightOperand::Count>)
OPERATION(BinaryByMethod, Binary, Plain, operate_by_method)
GENERAL(Unary, general<unary_generally>)     // the detail is a UnaryOperator
OPERATION(Negate, Unary, Plain, negate)
GENERAL(Not, logical_not)

// r = a compared with b; the detail is a Comparison, or 1 for "not".
GENERAL(Compare, general<compare_generally>)
OPERATION(CompareNumbers, Compare, Plain, compare_numbers)
OPERATION(CompareStrings, Compare, Plain, compare_strings)
OPERATION(ComparePlainObjects, Compare, Plain, compare_plain_objects)
OPERATION(CompareBySlot, Compare, Plain, compare_by_slot<false>)
OPERATION(CompareByMethod, Compare, Plain, compare_by_method<Continuation::Comparison>)
OPERATION(Is, Is, Test, is_identical)
GENERAL(Contains, is_contained)

// These jump to c if the test's outcome equals `count`.
GENERAL(Jump, jump)
OPERATION(BranchOnTruth, BranchOnTruth, Test, branch_on_truth)
OPERATION(BranchOnIdentity, BranchOnIdentity, Branch, branch_on_identity<false>)
OPERATION(BranchOnNone, BranchOnNone, Test, branch_on_identity<true>)
OPERATION(BranchOnContains, BranchOnContains, Branch, branch_on_contains)
GENERAL(BranchOnCompare, branch_on_compare)
// These have the outcome folded into the comparison, which is safe as no inline float is a NaN.
#define COMPARISONS(Kind, handler) \
  OPERATION(BranchLess##Kind, BranchOnCompare, Branch, handler<Comparison::Less>) \
  OPERATION(BranchLessEqual##Kind, BranchOnCompare, Branch, handler<Comparison::LessEqual>) \
  OPERATION(BranchEqual##Kind, BranchOnCompare, Branch, handler<Comparison::Equal>) \
  OPERATION(BranchNotEqual##Kind, BranchOnCompare, Branch, handler<Comparison::NotEqual>) \
  OPERATION(BranchGreater##Kind, BranchOnCompare, Branch, handler<Comparison::Greater>) \
  OPERATION(BranchGreaterEqual##Kind, BranchOnCompare, Branch, handler<Comparison::GreaterEqual>)
COMPARISONS(Ints, branch_on_ints)
COMPARISONS(Floats, branch_on_floats)
#undef COMPARISONS
OPERATION(BranchOnStrings, BranchOnCompare, Branch, branch_on_strings)
OPERATION(BranchOnPlainObjects, BranchOnCompare, Plain, branch_on_plain_objects)
OPERATION(BranchBySlot, BranchOnCompare, Plain, compare_by_slot<true>)
OPERATION(BranchByMethod, BranchOnCompare, Plain, compare_by_method<Continuation::Branch>)

GENERAL(GetItem, general<get_item_generally>)  // r = a[b]
OPERATION(GetListItem, GetItem, Item, get_sequence_item<List>)
OPERATION(GetTupleItem, GetItem, Item, get_sequence_item<Tuple>)
OPERATION(GetCharacter, GetItem, Pair, get_character)
OPERATION(GetByte, GetItem, Plain, get_byte)
OPERATION(GetDictItem, GetItem, Pair, get_dict_item)
OPERATION(GetItemBySlot, GetItem, Plain, get_item_by_slot)  // of the type whose version is c
OPERATION(GetItemByMethod, GetItem, Plain, get_item_by_method)
GENERAL(SetItem, general<set_item_generally>)  // b[c] = a
OPERATION(SetListItem, SetItem, Store, set_list_item)
OPERATION(SetDictItem, SetItem, Plain, set_dict_item)
OPERATION(SetByte, SetItem, Plain, set_byte)
OPERATION(SetItemByMethod, SetItem, Plain, set_item_by_method)
GENERAL(DeleteItem, general<delete_item_generally>)  // del a[b]
GENERAL(BuildSlice, build_slice)               // r = slice(a, b, c)
GENERAL(SetSlice, general<set_slice_generally, 2>)  // of four operands: b[c:d] = a
GENERAL(GetSteppedSlice, slice_with_step)  // r = a[b:c:d]
GENERAL(GetSlice, slice_item)  // r = a[b:c]

// With an AttributeSite. r = a.name; a method load also fills register b, as LOAD_ATTR does.
GENERAL(LoadAttribute, general<load_attribute_generally, 2>)
OPERATION(LoadInlineSlot, LoadAttribute, Single, load_inline_slot<false>)
OPERATION(LoadWithHint, LoadAttribute, Plain, load_with_hint)  // entry `count` of the instance's dict
OPERATION(LoadPrefixSlot, LoadAttribute, Single, load_prefix_slot)
OPERATION(LoadClassValue, LoadAttribute, Plain, load_class_value)
OPERATION(LoadModuleValue, LoadAttribute, Plain, load_module_value<false>)
OPERATION(LoadOwnClassValue, LoadAttribute, Plain, load_own_class_value<false>)
OPERATION(LoadProperty, LoadAttribute, Plain, load_property)
OPERATION(LoadComputedValue, LoadAttribute, Plain, load_computed_value)
GENERAL(LoadMethod, general<load_attribute_generally, 2>)
OPERATION(LoadInstanceMethod, LoadMethod, Test, load_cached_method<true>)
OPERATION(LoadMethodWithoutDict, LoadMethod, Test, load_cached_method<false>)
OPERATION(LoadNumberMethod, LoadMethod, Plain, load_number_method)
OPERATION(LoadModuleFunction, LoadMethod, Plain, load_module_value<true>)
OPERATION(LoadSlotFunction, LoadMethod, Plain, load_inline_slot<true>)
OPERATION(LoadOwnClassFunction, LoadMethod, Plain, load_own_class_value<true>)
OPERATION(LoadClassMethod, LoadMethod, Plain, load_class_method)
GENERAL(StoreAttribute, general<store_attribute_generally, 2>)  // b.name = a
OPERATION(StoreInlineSlot, StoreAttribute, Store, store_inline_slot)
OPERATION(StorePrefixSlot, StoreAttribute, Store, store_prefix_slot)
// super(b, c).name, where a is what `super` names. A method load's self goes to slot `count`.
GENERAL(LoadSuper, general<load_super_generally, 2>)
OPERATION(LoadSuperMethod, LoadSuper, Plain, load_super_method)

// r = a call; see CallOperands.
GENERAL(Call, call_anything)
OPERATION(CallFunction, Call, Frame, call_python_function)
OPERATION(CallWithDefaults, Call, Plain, call_with_defaults)
OPERATION(CallByName, Call, Plain, call_by_name)
OPERATION(CallBoundMethod, Call, Plain, call_bound_method)
OPERATION(CallClass, Call, Frame, call_class)
OPERATION(CallNativeType, Call, Call, call_native_type)
OPERATION(CallContainerType, Call, Unary, call_container_type)
OPERATION(CallNativeFunction, Call, Call, call_native_function)
OPERATION(CallNativeMethod, Call, Call, call_native_method)
OPERATION(CallNativeClassMethod, Call, Binary, call_native_class_method)
OPERATION(CallSlotWrapper, Call, Plain, call_slot_wrapper)
OPERATION(CallNativeObject, Call, Unary, call_native_object)
OPERATION(CallBoundNative, Call, Call, call_bound_native)
OPERATION(CallRangeForLoop, Call, Call, call_range_for_loop)  // also does the GetIterator after it
OPERATION(CallMinimum, Call, Binary, call_extreme<Comparison::Less>)
OPERATION(CallMaximum, Call, Binary, call_extreme<Comparison::Greater>)
OPERATION(CallAbsolute, Call, Unary, call_absolute)
OPERATION(CallDictGet, Call, Call, call_dict_get)
OPERATION(CallPop, Call, Unary, call_pop)
OPERATION(CallLength, Call, Unary, call_length)
OPERATION(CallIsInstance, Call, Binary, call_is_instance<false>)
OPERATION(CallIsInstanceAndBranch, Call, Binary, call_is_instance<true>)  // also does the BranchOnTruth after it
OPERATION(CallAppend, Call, Binary, call_append)
// r = a(*b, **c), where c is given if `count` is 3. With detail 1, c is not yet a dict of its own.
GENERAL(CallSpread, call_spread)
OPERATION(Return, Return, Frame, return_from_function)  // returns a; `count` is of variables

// r is made from `count` operands.
GENERAL(BuildTuple, build_tuple<0>)
GENERAL(BuildPair, build_tuple<2>)
GENERAL(BuildList, start_list)
GENERAL(BuildDict, start_dict)  // the detail is 1 if the last operand holds the keys
OPERATION(CopyDictPattern, BuildDict, Plain, general_list<copy_dict_pattern<0>>)  // number `detail`
OPERATION(CopySinglePattern, BuildDict, Plain, general_list<copy_dict_pattern<1>>)
GENERAL(BuildString, general_list<build_string>)
GENERAL(MakeFunction, general_list<build_function>)  // the detail is MAKE_FUNCTION's operand
GENERAL(FormatField, format_field)           // r = a, converted by the detail, with b
GENERAL(ListAppend, list_append)             // appends a to b
GENERAL(SetAdd, general<add_to_set>)         // adds a to b
GENERAL(DictAdd, general<add_to_dict>)       // c[a] = b
// Unpacks a into the `count` results that follow it; the detail is 1 + the starred one's index.
GENERAL(Unpack, general_list<unpack_generally>)
OPERATION(UnpackPair, Unpack, Test, unpack_pair)
OPERATION(UnpackTriple, Unpack, Plain, unpack_tuple<3>)
OPERATION(UnpackTuple, Unpack, Plain, unpack_tuple<0>)
OPERATION(UnpackList, Unpack, Plain, unpack_list)

// The tests of `match`.
GENERAL(IsCollection, is_collection)         // r = whether a is a sequence, or by the detail a mapping
GENERAL(GetLength, get_length)
GENERAL(MatchClass, general<match_class_generally>)  // r = a's attributes for class b and names c

GENERAL(GetIterator, start_iteration)        // see LoopCounter
// r = next(a) and jumps to b, or at the end clears a and jumps to c.
GENERAL(Iterate, iterate_anything)
OPERATION(CountThroughList, Iterate, Plain, count_through<List>)
OPERATION(CountThroughTuple, Iterate, Plain, count_through<Tuple>)
OPERATION(CountThroughString, Iterate, Plain, count_through<Str>)
OPERATION(CountThroughBytes, Iterate, Plain, count_through<Bytes>)
OPERATION(CountToStop, Iterate, Plain, count_to_stop)
OPERATION(IterateList, Iterate, Plain, iterate_list)
OPERATION(IterateTuple, Iterate, Plain, iterate_tuple)
OPERATION(IterateRange, Iterate, Plain, iterate_range)
OPERATION(IterateBySlot, Iterate, Plain, iterate_by_slot<0>)
// These also do the Unpack at b.
OPERATION(IteratePairs, Iterate, Plain, iterate_pairs)
OPERATION(CountThroughRowsOfTwo, Iterate, Plain, count_through_rows<2>)
OPERATION(CountThroughRowsOfThree, Iterate, Plain, count_through_rows<3>)
OPERATION(IterateRowsOfTwo, Iterate, Plain, iterate_by_slot<2>)
OPERATION(IterateRowsOfThree, Iterate, Plain, iterate_by_slot<3>)
OPERATION(IterateGenerator, Iterate, Plain, iterate_generator)

GENERAL(MakeGenerator, return_generator)     // r = the first value sent
GENERAL(Yield, yield)                        // r = yield a; if `count` is 1, b is the delegate
GENERAL(Send, send_to_delegate)              // b = a.send(b); jumps to c when a has finished
GENERAL(GetAwaitable, start_awaiting)        // the detail is an AwaitSite
GENERAL(FinishGenerator, finish_generator)   // returns a

// A bytecode instruction that runs as it is, on registers laid out as its stack: the opcode is the
// detail, its operand is b, and a is the register past the top.
GENERAL(OnStack, run_on_stack)
GENERAL(EnterContext, enter_context)         // likewise for BEFORE_WITH; r is a
GENERAL(BeginHandling, begin_handling)       // for PUSH_EXC_INFO
GENERAL(EndHandling, end_handling)           // for POP_EXCEPT
GENERAL(MatchException, match_exception)     // for CHECK_EXC_MATCH
GENERAL(Reraise, reraise)                    // for RERAISE and RAISE_VARARGS 0
GENERAL(HandleOrReraise, handle_or_reraise)  // and for END_ASYNC_FOR and CLEANUP_THROW

// These come last. Each stands for a load, which takes over when a guard fails.
#define JOIN(name, load, call, count, ...) OPERATION(name, load, Plain, __VA_ARGS__)
#include "vm/joins.inc"

#undef GENERAL
#undef OPERATION
// clang-format on
