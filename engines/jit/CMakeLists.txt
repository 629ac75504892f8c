if(NOT jit IN_LIST PYASSAY_ENGINES)
  return()
endif()

pyassay_find_library(asmjit HEADER asmjit/x86.h LIBRARIES asmjit)
target_compile_definitions(system::asmjit INTERFACE ASMJIT_STATIC)
# Headers alone: the disassembler is loaded for `show asm`.
pyassay_find_library(zydis HEADER Zydis/Zydis.h)

pyassay_layer(jit
  PUBLIC pyassay::vm
  PRIVATE pyassay::compiler pyassay::modules system::asmjit system::zydis
  PRECOMPILE ../runtime/native.hpp ../vm/body.hpp ../vm/ir/routine.hpp
             <asmjit/x86.h> <algorithm> <deque> <functional> <map> <memory_resource> <unordered_map>)
target_compile_options(pyassay_jit PRIVATE -fno-exceptions)
