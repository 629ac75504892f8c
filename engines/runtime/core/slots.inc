// The operations that a type can implement: name, signature, and the special method that stands for
// the slot in Python ("" for none). A slot's first argument is always an instance of its type.

#define BINARY_OPERATOR(name, symbol, stem) SLOT(name, binary, "__" stem "__")
#include "runtime/core/operators.inc"
#define BINARY_OPERATOR(name, symbol, stem) SLOT(Reflected##name, binary, "__r" stem "__")
#include "runtime/core/operators.inc"
#define BINARY_OPERATOR(name, symbol, stem) SLOT(InPlace##name, binary, "__i" stem "__")
#include "runtime/core/operators.inc"
SLOT(Divmod, binary, "__divmod__")
SLOT(ReflectedDivmod, binary, "__rdivmod__")
// Three-argument pow(); it shares __pow__ with Power.
SLOT(PowerModulo, ternary, "__pow__")

// Native sequences only: tried after both operands' numeric slots, and they raise rather than
// return NotImplemented. Repeat also stands for __rmul__.
SLOT(Concatenate, binary, "__add__")
SLOT(InPlaceConcatenate, binary, "__iadd__")
SLOT(Repeat, repeat, "__mul__")
SLOT(InPlaceRepeat, repeat, "__imul__")

SLOT(Negative, unary, "__neg__")
SLOT(Positive, unary, "__pos__")
SLOT(Invert, unary, "__invert__")
SLOT(Absolute, unary, "__abs__")
SLOT(Int, unary, "__int__")
SLOT(Float, unary, "__float__")
SLOT(Index, unary, "__index__")
SLOT(Bool, predicate, "__bool__")

SLOT(Repr, unary, "__repr__")
SLOT(Str, unary, "__str__")
// A type with Compare and no Hash of its own is unhashable.
SLOT(Hash, measure, "__hash__")
// Stands for all six comparison methods.
SLOT(Compare, compare, "__eq__")

SLOT(Length, measure, "__len__")
SLOT(Contains, contains, "__contains__")
SLOT(GetItem, binary, "__getitem__")
SLOT(SetItem, assign, "__setitem__")
SLOT(DeleteItem, remove, "__delitem__")

SLOT(Iterate, unary, "__iter__")
// At the end it returns the empty value or raises StopIteration.
SLOT(Next, unary, "__next__")
SLOT(Await, unary, "__await__")
SLOT(AsyncIterate, unary, "__aiter__")
SLOT(AsyncNext, unary, "__anext__")

// __getattribute__ alone: get_attribute() adds the fallback to __getattr__.
SLOT(GetAttribute, get_attribute, "__getattribute__")
// An empty value deletes, so this also stands for __delattr__.
SLOT(SetAttribute, set_attribute, "__setattr__")
// (descriptor, instance or empty, owner or empty)
SLOT(DescriptorGet, ternary, "__get__")
// (descriptor, instance, value); an empty value deletes, so this also stands for __delete__.
SLOT(DescriptorSet, assign, "__set__")

// The two call protocols. A callable type has one of them.
SLOT(VectorCall, vector_call, "__call__")
SLOT(TupleCall, tuple_call, "__call__")
// The first argument is the type to instantiate.
SLOT(New, vector_call, "__new__")
SLOT(Initialize, initialize, "__init__")
// Runs at most once per object; the caller reports a failure as unraisable.
SLOT(Finalize, action, "__del__")

SLOT(GetBuffer, get_buffer, "__buffer__")
SLOT(ReleaseBuffer, release_buffer, "__release_buffer__")
#undef SLOT
