// Finding units, and places in them, by address.
#include "jit/running/unit.hpp"

#include "jit/machine/code_memory.hpp"

namespace pyassay::jit {
namespace {

// By address.
std::vector<Unit*>& installed_units() {
  return interpreter.state.once([] { return std::vector<Unit*>(); });
}

auto first_unit_after(uint64_t address) {
  return std::ranges::upper_bound(installed_units(), address, {}, [](const Unit* unit) {
    return std::bit_cast<uint64_t>(unit->code.data());
  });
}

}  // namespace

Unit::~Unit() {
  if (code.empty()) return;
  watchers().remove(*this);
  installed_units().erase(first_unit_after(std::bit_cast<uint64_t>(code.data())) - 1);
  code_memory().free(code);
}

void Unit::install() {
  installed_units().insert(first_unit_after(std::bit_cast<uint64_t>(code.data())), this);
  watchers().add(*this);
}

Unit* Unit::at(uint64_t address) {
  const auto after = first_unit_after(address);
  if (after == installed_units().begin()) return nullptr;
  Unit* const unit = after[-1];
  return address - std::bit_cast<uint64_t>(unit->code.data()) < unit->code.size() ? unit : nullptr;
}

ExitRecord& Unit::exit_of_call(uint64_t return_address) {
  return exits[std::ranges::lower_bound(calls, std::pair(offset_of(return_address), 0U))->second];
}

const Position* Unit::position_at(uint64_t address) const {
  const auto after = std::ranges::upper_bound(origins, offset_of(address), {},
                                              &std::pair<uint32_t, const Position*>::first);
  return after != origins.begin() ? after[-1].second : nullptr;
}

}  // namespace pyassay::jit
