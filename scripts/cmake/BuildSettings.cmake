# Language level, warnings and output folders, shared by every target.

option(PYASSAY_TESTS "Build the unit tests" ${PROJECT_IS_TOP_LEVEL})
option(PYASSAY_WERROR "Treat compiler warnings as errors" OFF)
option(PYASSAY_PRECOMPILE "Precompile the headers that a layer's files share" ON)
option(PYASSAY_SANITIZE "Build with AddressSanitizer, its leak check and UBSan" OFF)
option(PYASSAY_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(CMAKE_CXX_FLAGS_RELEASE STREQUAL "-O3 -DNDEBUG")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
# The engines use computed goto, statement expressions and __int128.
set(CMAKE_CXX_EXTENSIONS ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra)
if(PYASSAY_WERROR)
  add_compile_options(-Werror)
endif()

if(PYASSAY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(PYASSAY_SANITIZE_THREADS)
  add_compile_definitions(PYASSAY_THREAD_SANITIZER)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()

if(PYASSAY_TESTS)
  enable_testing()
endif()
