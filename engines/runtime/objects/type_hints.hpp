// What subscripting and joining types gives: list[int] and int | str.
#pragma once

#include <string>

#include "runtime/containers/tuple.hpp"

namespace pyassay::runtime {

struct GenericAlias : Object {
  static Type type;
  Value origin;
  Ref<Tuple> arguments;
  bool is_starred = false;
  // Null until somebody asks.
  Ref<Tuple> parameters = {};
  void trace(Tracer& tracer) { tracer(origin, arguments, parameters); }
};

struct UnionType : Object {
  static Type type;
  Ref<Tuple> arguments;
  // Null until somebody asks.
  Ref<Tuple> parameters = {};
  void trace(Tracer& tracer) { tracer(arguments, parameters); }
};

// origin[item]
Ref<GenericAlias> make_generic_alias(View origin, View item);
// left | right, or NotImplemented.
Result<Value> join_types(Thread& thread, View left, View right);

// The type variables among a hint's arguments, in order and without repeats.
Result<Ref<Tuple>> parameters_among(Thread& thread, Tuple& arguments);
// The arguments of hint[item].
Result<Ref<Tuple>> substitute_parameters(Thread& thread, View hint, Tuple& arguments,
                                         Tuple& parameters, View item);
// How an argument reads inside a hint: `int` rather than `<class 'int'>`.
Result<std::string> describe_hint(Thread& thread, View argument);

extern Type type_variable_type, type_variable_tuple_type, parameter_specification_type,
    parameter_arguments_type, parameter_keywords_type, type_alias_type;
// typing.Generic
Result<Ref<Type>> generic_class(Thread& thread);

}  // namespace pyassay::runtime
