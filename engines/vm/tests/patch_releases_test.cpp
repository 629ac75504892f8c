// Behaviour that changed between patch releases of 3.12, which a suite's ranges cannot tell apart.
// The engines follow 3.12.15.
#include "testing.hpp"
#include "vm/tests/running.hpp"

using namespace pyassay::vm::testing;

TEST_CASE("the group that except* makes for a bare exception has a traceback") {
  CHECK(shown(result_of("try: raise KeyError\n"
                        "except* KeyError as group: result = group.__traceback__.tb_lineno")) ==
        "2");
}

TEST_CASE("every slice of a list refuses a non-iterable in the same words") {
  CHECK(shown(result_of("try: [1][:1] = 1\nexcept TypeError as error: result = str(error)")) ==
        "'must assign iterable to extended slice'");
}
