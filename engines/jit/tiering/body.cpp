// Counting, profiling, and handing frames to compiled code.
#include "jit/tiering/body.hpp"

#include "jit/compilation.hpp"
#include "jit/running/activations.hpp"
#include "jit/running/entering.hpp"
#include "jit/running/unit.hpp"
#include "jit/tiering/journal.hpp"
#include "jit/tiering/patience.hpp"
#include "jit/tiering/watchers.hpp"
#include "runtime/native.hpp"
#include "vm/interpreter.hpp"
#include "vm/lowering/lowering.hpp"

namespace pyassay::jit {
namespace {

using Next = vm::Detour::Next;

// How many runs of one instruction are recorded at a time.
constexpr uint8_t samples = 120;
constexpr uint8_t most_compilations = 16;
// How many runs of profiled code go by between two looks at whether it is due.
constexpr int32_t batch = 256;

bool has_function_entry(const Code& code) {
  return (code.flags & code_flag::optimized) != 0 && (code.flags & code_flag::resumable) == 0;
}

}  // namespace

const vm::Instruction*& bypassed_instruction() {
  return interpreter.state.once([]() -> const vm::Instruction* { return nullptr; });
}

Profile::Profile(ir::Routine routine, vm::LoweredBody& body)
    : outline(std::move(routine), body),
      feedback(outline.size()),
      kinds_at_heads(outline.loops().size(), std::vector<uint8_t>(outline.code().slot_count)),
      entry_at(body.stream.size()) {}

Profile::~Profile() = default;

TieredBody::TieredBody(Code& owner, const ir::Routine& routine, vm::Draft draft)
    : LoweredBody(owner, std::move(draft)), code(owner) {
  can_be_profiled_ = settings().threshold != Settings::never && interpreter.is_specializing &&
                     current_thread().vectorcall_enabled &&
                     code.variable_count + temporary_count <= most_slots &&
                     routine.instructions().size() <= most_instructions;
  if (!can_be_profiled_) return;
  extend_wait();
  set_detour(*first_instruction(), true);
  for_each_instruction([&](vm::Instruction& instruction) {
    const vm::Operation operation = instruction.operation;
    // Only a copy of a loop's head has its body behind it.
    if (operation == vm::Operation::Iterate && instruction.body.bytes <= 0)
      return set_detour(instruction, true);
    const bool may_go_back =
        operation == vm::Operation::Jump || operation == vm::Operation::BranchOnTruth ||
        operation == vm::Operation::BranchOnNone || operation == vm::Operation::BranchOnIdentity ||
        operation == vm::Operation::BranchOnContains || operation == vm::Operation::BranchOnCompare;
    if (may_go_back && instruction.target.bytes <= 0)
      set_detour(*instruction.at(instruction.target), true);
  });
}

TieredBody::~TieredBody() = default;

bool TieredBody::extend_wait() {
  const int32_t due = current_threshold() - settings().window();
  detours_to_skip = std::max(detours_to_skip + due - std::exchange(wait_, due), 0);
  return detours_to_skip > 0;
}

void TieredBody::stop_detours() {
  for_each_instruction([this](vm::Instruction& instruction) { set_detour(instruction, false); });
}

void TieredBody::start_profile() {
  if (profile || !can_be_profiled_) return;
  Thread& thread = current_thread();
  Result<ir::Routine> routine = vm::lower(thread, code);
  if (routine.failed()) {
    thread.take_exception();
    can_be_profiled_ = false;
    return stop_detours();
  }
  profile = std::make_unique<Profile>(routine.take(), *this);
  extend_wait();
  add_entries();
  detours_to_skip = 0;
  renew_samples();
}

void TieredBody::add_entries() {
  const Outline& outline = profile->outline;
  std::vector<Entry>& entries = profile->entries;
  std::vector<int> numbers(outline.size(), -1);
  const auto add = [&](Entry::Kind kind, int index, int countdown) {
    if (numbers[index] >= 0) return;
    numbers[index] = static_cast<int>(entries.size());
    entries.push_back({kind, index, countdown + settings().window(), 0, false, nullptr});
  };
  // Code that is profiled for its caller's sake may never need a unit of its own.
  if (has_function_entry(code)) add(Entry::Kind::Function, 0, detours_to_skip);
  if (has_function_entry(code) && outline.loop_at(0) != nullptr) numbers[0] = -1;
  const bool is_generator = outline.generator_start() >= 0;
  for (const Loop& loop : outline.loops())
    add(is_generator ? Entry::Kind::Rest : Entry::Kind::Loop, loop.head, detours_to_skip);
  if (!is_generator && !has_function_entry(code)) add(Entry::Kind::Rest, 0, detours_to_skip);
  for (int index = 0; index < outline.size(); ++index) {
    if (outline.is_reached(index) &&
        (outline[index].as<ir::MakeGenerator>() || outline[index].as<ir::Yield>())) {
      add(Entry::Kind::Rest, outline.index_of(outline.start_of(index)[1]), detours_to_skip);
    }
  }
  for_each_instruction([&](vm::Instruction& instruction) {
    const int number = numbers[outline.index_of(instruction)];
    if (number >= 0) profile->entry_at[&instruction - stream.data()] = &entries[number];
  });
}

void TieredBody::renew_samples() {
  for (Feedback& each : profile->feedback) each.samples_left = samples;
  for_each_instruction([this](vm::Instruction& instruction) {
    if (origin_of(&instruction).detoured_handler == 0) set_detour(instruction, true);
  });
}

void TieredBody::note_namespaces(const Frame& frame) const {
  Watchers& known = watchers();
  if (known.numbered(profile->globals) == frame.globals &&
      known.numbered(profile->builtins) == &frame.builtins())
    return;
  profile->globals = known.number_of(*frame.globals);
  profile->builtins = known.number_of(frame.builtins());
}

void TieredBody::sample(vm::Site site, int index) {
  Frame& frame = *site.frame;
  Feedback& feedback = profile->feedback[index];
  --feedback.samples_left;
  record(feedback, profile->outline, index, frame);
  note_namespaces(frame);
  const Loop* const loop = profile->outline.loop_at(index);
  if (loop == nullptr) return;
  std::vector<uint8_t>& kinds = profile->kinds_at_heads[loop - profile->outline.loops().data()];
  for (size_t slot = 0; slot < kinds.size(); ++slot) kinds[slot] |= kind_of(frame.slots()[slot]);
}

void TieredBody::set_function_unit(const Unit* unit) {
  function_unit_ = unit;
  call_address = unit != nullptr ? std::bit_cast<uint64_t>(unit->code.data()) : 0;
}

Unit* TieredBody::unit_for(Entry& entry) {
  if (entry.unit || entry.is_given_up) return entry.unit.get();
  if (entry.countdown > 0) {
    --entry.countdown;
    return nullptr;
  }
  if (watched_events != 0 || !has_room_for_compiled_code(current_thread(), 0)) return nullptr;
  if (++entry.compilations > most_compilations) {
    give_up(entry, "it has been compiled too often");
    return nullptr;
  }
  entry.unit = compile(*this, entry);
  if (entry.kind == Entry::Kind::Function) set_function_unit(entry.unit.get());
  return entry.unit.get();
}

Unit* TieredBody::unit_for_call() {
  return profile && has_function_entry(code) ? unit_for(profile->entries[0]) : nullptr;
}

vm::Detour TieredBody::take_detour(Thread& thread, vm::Site site) {
  if (!profile || profile->globals == 0) [[unlikely]] {
    if (profile || !extend_wait()) start_profile();
    if (!profile) return {Next::Instruction, {}};
    note_namespaces(*site.frame);
  }
  Entry* const entry = entry_at(site.ip);
  const bool is_bypassed = std::exchange(bypassed_instruction(), nullptr) == site.ip;
  const Unit* unit = nullptr;
  if (entry != nullptr && !is_bypassed) unit = entry->unit ? entry->unit.get() : unit_for(*entry);
  const bool is_slight = unit != nullptr && unit->is_slight;
  if (unit != nullptr && !is_slight && can_enter(thread, *unit, *site.frame)) {
    if (thread.attention == 0) return enter(thread, *unit, *site.frame);
    site.save_position();
    return {thread.attend().failed() ? Next::Raise : Next::Jump, {site.ip}};
  }
  if (const int index = profile->outline.index_of(*site.ip);
      profile->feedback[index].samples_left > 0) {
    sample(site, index);
    // A specialised instruction may also do the next one, which would then go unseen.
    return {Next::General, {}};
  }
  if (entry == nullptr || entry->is_given_up || is_slight) {
    set_detour(*site.ip, false);
  } else if (entry->countdown > 2 * batch) {
    // Counting in the interpreter costs less, but would pass over the ways into any other unit.
    const auto has_unit = [](const Entry& each) { return each.unit != nullptr; };
    if (std::ranges::none_of(profile->entries, has_unit))
      entry->countdown -= detours_to_skip = batch;
  }
  return {Next::Instruction, {}};
}

Result<Value> TieredBody::run(Thread& thread, Frame& frame) {
  if (settings().stress != 0 && settings().random_below(16) == 0) caller_of(frame);
  const Unit* const unit = function_unit_;
  if (unit == nullptr || thread.attention != 0 || !can_enter(thread, *unit, frame))
    return LoweredBody::run(thread, frame);
  const vm::Detour outcome = enter(thread, *unit, frame);
  if (outcome.next == Next::Return) return Value::adopt(outcome.value);
  return vm::interpret(&thread, {&frame, outcome.ip}, outcome.next == Next::Raise);
}

Result<Value> TieredBody::resume(Thread& thread, Frame& frame, View sent) {
  vm::Site site{&frame, vm::position_of(frame)};
  if (!profile || !sent || thread.attention != 0) return LoweredBody::resume(thread, frame, sent);
  const Entry* const entry = entry_at(site.ip + 1);
  const Unit* const unit = entry != nullptr ? entry->unit.get() : nullptr;
  if (unit == nullptr || !can_enter(thread, *unit, frame))
    return LoweredBody::resume(thread, frame, sent);
  vm::set_continuation(frame, vm::Continuation::Native);
  site.store_or_discard_result(sent);
  const vm::Detour outcome = enter(thread, *unit, frame);
  site.ip = outcome.ip;
  Generator& generator = Generator::of(frame);
  if (outcome.next == Next::Raise || site.ip->operation != vm::Operation::Yield ||
      generator.sink != nullptr || watched_events != 0) {
    return vm::interpret(&thread, site, outcome.next == Next::Raise);
  }
  site.save_position();
  generator.state = Generator::State::Suspended;
  return site.take(site.ip->a);
}

void TieredBody::discard(Unit& unit, std::string_view why) {
  write_journal(unit, fmt::format("discarded, since {}", why));
  reveal_activations_of(unit);
  Entry& entry = *unit.entry;
  if (entry.kind == Entry::Kind::Function) set_function_unit(nullptr);
  // What has just happened may lead on to more that has not been seen.
  entry.countdown = std::min(settings().window(), 4 << entry.compilations);
  const bool was_slight = unit.is_slight;
  entry.unit.reset();
  if (was_slight) renew_samples();
}

void TieredBody::give_up(Entry& entry, std::string_view why) {
  if (entry.unit) discard(*entry.unit, why);
  write_journal(*this, entry, fmt::format("left to the interpreter, since {}", why));
  entry.is_given_up = true;
}

void TieredBody::start_observing() {
  announce(code, Change::Anything);
  LoweredBody::start_observing();
}

int TieredBody::offset(const Frame& frame) const {
  return frame.is_hidden() ? -1 : LoweredBody::offset(frame);
}

Frame& TieredBody::reveal(Frame& hidden) { return reveal_innermost(hidden); }

size_t TieredBody::locate_hidden(const Frame& hidden, const NativeStack* stack,
                                 std::span<CodePlace> places) const {
  return locate_activations(hidden, stack, places);
}

}  // namespace pyassay::jit
