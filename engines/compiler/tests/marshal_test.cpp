// Compiled code through the marshal format, intact and damaged.
#include "runtime/marshal/marshal.hpp"

#include "compiler/tests/compiling.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/protocols/operations.hpp"
#include "testing.hpp"

using namespace pyassay::runtime;
using namespace pyassay::compiler::testing;

namespace {

constexpr std::string_view source = R"(
def f(a, *b):
    return a in {1, 'x'}, (2**100, -1.5, 2j, b'\0', 'é\udc80', ...), lambda: b
)";

std::string encoded(View value, int version = marshal_version) {
  auto bytes = marshal(thread(), value, version);
  REQUIRE_FALSE(bytes.failed());
  return std::string(bytes.take()->view());
}

}  // namespace

TEST_CASE("code survives every version of the format") {
  const Ref<Code> code = compiled(source);
  for (int version = 0; version <= marshal_version; ++version) {
    auto copy = unmarshal(thread(), encoded(code, version));
    REQUIRE_FALSE(copy.failed());
    CHECK(identical_or_equal(thread(), copy.take(), code).take());
  }
}

TEST_CASE("data that is cut short is an EOFError") {
  const std::string bytes = encoded(compiled(source));
  for (size_t size = 0; size < bytes.size(); ++size) {
    REQUIRE(unmarshal(thread(), std::string_view(bytes).substr(0, size)).failed());
    REQUIRE(thread().catch_exception(EOFError));
  }
}

TEST_CASE("a damaged byte gives a value or an ordinary error") {
  const std::string bytes = encoded(compiled(source));
  for (size_t place = 0; place < bytes.size(); ++place) {
    for (const char wrong : {'\0', '(', 'r', '0', '\x7f', '\xff'}) {
      std::string damaged = bytes;
      damaged[place] = wrong;
      auto value = unmarshal(thread(), damaged);
      if (value.failed()) {
        REQUIRE(thread().catch_exception(Exception));
      } else {
        REQUIRE(value.take());
      }
    }
  }
}
