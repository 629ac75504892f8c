// The cell type: a variable that functions share.
#include "runtime/native.hpp"
#include "runtime/objects/function.hpp"

namespace pyassay::runtime {
namespace {

Ref<Cell> create(Thread&, Type&, View contents) { return make<Cell>(contents); }

Result<Value> get_contents(Thread& thread, Cell& self) {
  if (!self.value) return thread.raise(ValueError, "Cell is empty");
  return self.value;
}

void set_contents(Thread&, Cell& self, View contents) { self.value = contents; }

std::string describe(Thread&, Cell& self) {
  if (!self.value) return fmt::format("<cell at {:#x}: empty>", View(self).bits());
  return fmt::format("<cell at {:#x}: {} object at {:#x}>", View(self).bits(),
                     type_name(self.value), self.value.bits());
}

// An empty cell sorts before any other.
Result<Value> compare_contents(Thread& thread, Cell& self, View other, Comparison comparison) {
  if (!is<Cell>(other)) return NotImplemented;
  const Value left = self.value;
  const Value right = as<Cell>(other).value;
  if (left && right) return compare(thread, comparison, left, right);
  return boolean(holds(comparison, !left.empty(), !right.empty()));
}

const Member members[] = {
    constructor<&create, "cell(contents=?, /)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_contents>(),
    attribute<&get_contents, &set_contents>("cell_contents"),
};

}  // namespace

Type Cell::type{layout_of<Cell>, "cell", members, {.doc = "A variable that functions share."}};

}  // namespace pyassay::runtime
