// The register IR keeps the promises of its table, and prints as the manual shows.
#include <set>

#include "runtime/system/compilation.hpp"
#include "testing.hpp"
#include "vm/ir/printer.hpp"
#include "vm/listing.hpp"
#include "vm/lowering/lowering.hpp"
#include "vm/tests/running.hpp"

namespace pyassay::vm::testing {
namespace {

using namespace runtime;

constexpr std::string_view varied_source = R"(
import a.b
from c import d
class E[T](d):
    x: int = 1
    def f(self, y=1, *, z=2) -> int:
        del self.x, y[1:2]
        return super().f(*y, **z), lambda: y, f"{y!r:>{z}}", {"k": y, "l": z}, {*y}, y[::2]
def loops(rows):
    for first, *rest in rows:
        while 0 < first < 9 and first not in rest:
            first, rest = rest, first
        else:
            break
    return d(rows, [x for x in rows if x is not None], 1 if rows else 2, key={x: 1 for x in rows})
async def waits(source):
    async with source as s:
        async for item in s:
            yield await item
def handles(subject):
    try:
        with subject as (p, q):
            assert p, (yield from q)
    except* KeyError as error:
        raise ValueError from error
    finally:
        match subject:
            case [1, y] | {"y": y} | E(y): print(y)
)";

Ref<Code> compiled(std::string_view source) {
  auto code = compile_source(thread(), source, "<test>"_name);
  REQUIRE_FALSE(code.failed());
  return code.take();
}

// Follows every path knowing only the declared operands and effects. A temporary must be written
// before it is read, and consumed before it is written again or the function returns.
class OwnershipCheck {
 public:
  explicit OwnershipCheck(const ir::Routine& routine) : routine_(routine) {}

  void follow(size_t index, std::set<int> live) {
    for (;; ++index) {
      REQUIRE(index < routine_.instructions().size());
      if (!seen_.emplace(index, live).second) return;
      const ir::Instruction& instruction = routine_.instructions()[index];
      INFO(ir::print(thread(), routine_, instruction).take());
      if (instruction.origin.handler >= 0)
        raise_to(routine_.handlers()[instruction.origin.handler]);

      const auto read = [&](ir::Input input) {
        if (!input.is_register() || !routine_.is_temporary(input.index)) return;
        CHECK(live.contains(input.index));
        if (input.kind == ir::Input::Kind::Owned) live.erase(input.index);
      };
      instruction.for_each<ir::Input>(read);
      instruction.for_each<ir::Inputs>([&](ir::Inputs list) {
        for (const ir::Input input : routine_[list]) read(input);
      });
      instruction.for_each<ir::Place>(
          [&](ir::Place place) { read({ir::Input::Kind::Borrowed, place.slot}); });
      instruction.for_each<ir::Label>([&](ir::Label label) {
        CHECK(routine_.instructions()[label.instruction].starts_block);
        std::set<int> there = live;
        if (const auto* const loop = instruction.as<ir::Iterate>())
          there.erase(loop->iterator.slot);
        follow(label.instruction, there);
      });
      const auto write = [&](ir::Output output) {
        if (routine_.is_temporary(output.slot)) CHECK(live.insert(output.slot).second);
      };
      instruction.for_each<ir::Output>(write);
      instruction.for_each<ir::Outputs>([&](ir::Outputs list) {
        for (const ir::Output output : routine_[list]) write(output);
      });
      if (instruction.as<ir::Return>() || instruction.as<ir::FinishGenerator>())
        CHECK(live.empty());
      if ((instruction.effects() & ir::effect::ends) != 0) return;
    }
  }

 private:
  void raise_to(ir::Handler handler) {
    std::set<int> live;
    for (int i = 0; i < handler.depth + (handler.wants_position ? 2 : 1); ++i)
      live.insert(routine_.code().variable_count + i);
    follow(handler.target.instruction, live);
  }

  const ir::Routine& routine_;
  std::set<std::pair<size_t, std::set<int>>> seen_;
};

// Gives the number of code objects.
int check_ownership(Code& code) {
  auto lowered = lower(thread(), code);
  REQUIRE_FALSE(lowered.failed());
  const ir::Routine routine = lowered.take();
  OwnershipCheck(routine).follow(0, {});
  int count = 1;
  for (const View constant : *code.constants) {
    if (is<Code>(constant)) count += check_ownership(as<Code>(constant));
  }
  return count;
}

TEST_CASE("the declared operands account for every temporary") {
  CHECK(check_ownership(*compiled(varied_source)) == 8);
}

TEST_CASE("running a function does not change its registers") {
  const Value function = result_of("def result(x):\n  return x + 1 if x < 9 else len(str(x))");
  Code& code = *as<Function>(function).code;
  const std::string before = list_registers(thread(), code).take();
  for (int i = 0; i < 20; ++i) call(thread(), function, View::small(i)).take();
  CHECK(list_registers(thread(), code).take() == before);
  CHECK(before.find("%0 = Compare left=x right=9 comparison='<'") != std::string::npos);
  CHECK(before.find("BranchOnCompare") != std::string::npos);
}

}  // namespace
}  // namespace pyassay::vm::testing
