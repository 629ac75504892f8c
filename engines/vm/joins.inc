// The loads that can do the call right after them: JOIN(name, the load's operation, the call's
// operation, the call's count of operands, handler...).
// clang-format off
#define METHOD(name, count, handler) \
  JOIN(Join##name##count, LoadMethodWithoutDict, Call##name, count, join_method<false, &handlers::handler, count>)
METHOD(NativeMethod, 2, call_native_method)
METHOD(NativeMethod, 3, call_native_method)
METHOD(NativeMethod, 4, call_native_method)
METHOD(Append, 3, call_append)
METHOD(Pop, 2, call_pop)
METHOD(DictGet, 3, call_dict_get)
METHOD(DictGet, 4, call_dict_get)
METHOD(SlotWrapper, 2, call_slot_wrapper)
METHOD(Function, 2, call_python_function)
METHOD(Function, 3, call_python_function)
#undef METHOD

#define INSTANCE_METHOD(name, count, handler) \
  JOIN(JoinInstance##name##count, LoadInstanceMethod, Call##name, count, join_method<true, &handlers::handler, count>)
INSTANCE_METHOD(NativeMethod, 2, call_native_method)
INSTANCE_METHOD(NativeMethod, 3, call_native_method)
INSTANCE_METHOD(Function, 2, call_python_function)
INSTANCE_METHOD(Function, 3, call_python_function)
INSTANCE_METHOD(Function, 4, call_python_function)
#undef INSTANCE_METHOD

#define BUILTIN(name, count, handler) \
  JOIN(JoinBuiltin##name##count, LoadBuiltin, Call##name, count, join_global<true, &handlers::handler, count>)
BUILTIN(Length, 2, call_length)
BUILTIN(NativeFunction, 2, call_native_function)
BUILTIN(NativeFunction, 3, call_native_function)
BUILTIN(NativeType, 2, call_native_type)
BUILTIN(ContainerType, 2, call_container_type)
#undef BUILTIN

#define GLOBAL(name, count, handler) \
  JOIN(JoinGlobal##name##count, LoadGlobalCached, Call##name, count, join_global<false, &handlers::handler, count>)
GLOBAL(NativeFunction, 2, call_native_function)
GLOBAL(NativeFunction, 3, call_native_function)
GLOBAL(Function, 2, call_python_function)
GLOBAL(Function, 3, call_python_function)
#undef GLOBAL

#define MODULE(load, is_method_load, count) \
  JOIN(Join##load##count, Load##load, CallNativeFunction, count, \
       join_module_value<is_method_load, &handlers::call_native_function, count>)
MODULE(ModuleValue, false, 2)
MODULE(ModuleValue, false, 3)
MODULE(ModuleFunction, true, 3)
MODULE(ModuleFunction, true, 4)
#undef MODULE

#undef JOIN
// clang-format on
