// The built-in engines, in the order in which they are shown. Each line names a folder of engines/
// whose executor.hpp declares pyassay::NAME::make_executor(). The build and the scripts read it too.
ENGINE(vm)
ENGINE(tree)
#ifdef __x86_64__
ENGINE(jit)
#endif
#undef ENGINE
