// The loads that can do the call right after them: JOIN(name, the load's operation, the call's
// operation, the call's count of operands, handler...). docs/architecture.md says what earns a row.
// clang-format off
#define METHOD(name, count, handler) \
  JOIN(Join##name##count, LoadMethodWithoutDict, Call##name, count, join_method<false, &handlers::handler, count>)
METHOD(NativeMethod, 2, call_native_method)
METHOD(NativeMethod, 3, call_native_method)
METHOD(Append, 3, call_append)
METHOD(Pop, 2, call_pop)
METHOD(DictGet, 3, call_dict_get)
METHOD(DictGet, 4, call_dict_get)
#undef METHOD

#define INSTANCE_METHOD(name, count, handler) \
  JOIN(JoinInstance##name##count, LoadInstanceMethod, Call##name, count, join_method<true, &handlers::handler, count>)
INSTANCE_METHOD(Function, 2, call_python_function)
INSTANCE_METHOD(Function, 3, call_python_function)
#undef INSTANCE_METHOD

#define BUILTIN(name, count, handler) \
  JOIN(JoinBuiltin##name##count, LoadBuiltin, Call##name, count, join_global<true, &handlers::handler, count>)
BUILTIN(Length, 2, call_length)
BUILTIN(NativeFunction, 2, call_native_function)
BUILTIN(NativeFunction, 3, call_native_function)
#undef BUILTIN

JOIN(JoinGlobalFunction3, LoadGlobalCached, CallFunction, 3, join_global<false, &handlers::call_python_function, 3>)

#undef JOIN
// clang-format on
