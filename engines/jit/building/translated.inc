// The operations of the register IR that compiled code does itself, by the file that has them.
// clang-format off
// control.cpp
TRANSLATED(Jump)
// names.cpp
TRANSLATED(Move) TRANSLATED(Clear) TRANSLATED(Swap) TRANSLATED(CheckBound) TRANSLATED(MakeCell)
TRANSLATED(CopyFreeVariables) TRANSLATED(LoadCell) TRANSLATED(StoreCell) TRANSLATED(LoadGlobal)
TRANSLATED(StoreGlobal) TRANSLATED(LoadName) TRANSLATED(StoreName) TRANSLATED(MakeFunction)
// arithmetic.cpp
TRANSLATED(Binary) TRANSLATED(Unary)
// comparisons.cpp
TRANSLATED(Not) TRANSLATED(Compare) TRANSLATED(Is) TRANSLATED(Contains) TRANSLATED(BranchOnTruth)
TRANSLATED(BranchOnNone)
// attributes.cpp
TRANSLATED(LoadAttribute) TRANSLATED(LoadMethod) TRANSLATED(StoreAttribute)
TRANSLATED(LoadSuperAttribute) TRANSLATED(LoadSuperMethod)
// containers.cpp
TRANSLATED(GetItem) TRANSLATED(SetItem) TRANSLATED(GetSlice) TRANSLATED(ListAppend) TRANSLATED(SetAdd)
TRANSLATED(DictAdd) TRANSLATED(Unpack)
// displays.cpp
TRANSLATED(NewList) TRANSLATED(NewSet) TRANSLATED(NewDict) TRANSLATED(BuildTuple) TRANSLATED(BuildList)
TRANSLATED(BuildSet) TRANSLATED(BuildDict) TRANSLATED(BuildDictWithKeys) TRANSLATED(BuildString)
TRANSLATED(FormatField) TRANSLATED(BuildSlice)
// general.cpp
TRANSLATED(DeleteItem) TRANSLATED(SetSlice) TRANSLATED(DeleteAttribute) TRANSLATED(ListExtend)
TRANSLATED(SetUpdate) TRANSLATED(DictUpdate) TRANSLATED(DictMerge) TRANSLATED(UnaryIntrinsic)
TRANSLATED(IsSequence) TRANSLATED(IsMapping) TRANSLATED(GetLength) TRANSLATED(MatchKeys)
TRANSLATED(MatchClass) TRANSLATED(EnterContext) TRANSLATED(CallSpread) TRANSLATED(GetAsyncIterator)
// iteration.cpp
TRANSLATED(GetIterator) TRANSLATED(Iterate)
// generators.cpp
TRANSLATED(MakeGenerator) TRANSLATED(Yield) TRANSLATED(YieldFrom) TRANSLATED(FinishGenerator)
TRANSLATED(GetYieldFromIterator) TRANSLATED(GetAwaitable) TRANSLATED(Send)
// calls.cpp
TRANSLATED(Call) TRANSLATED(CallMethod) TRANSLATED(Return)
#undef TRANSLATED
// clang-format on
