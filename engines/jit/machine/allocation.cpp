// One scan over the blocks in order. When registers run out, the value that is wanted latest loses
// its own. The first way into a block decides where its values are, and the others conform.
#include "jit/machine/allocation.hpp"

#include <optional>

#include "jit/machine/lifetimes.hpp"

namespace pyassay::jit {
namespace {

using Range = Lifetimes::Range;

struct RegisterFile {
  std::array<const Node*, register_count> values = {};
  RegisterSet used = 0;

  Register find(const Node* value) const {
    for (RegisterSet left = used; left != 0; left &= left - 1) {
      if (values[std::countr_zero(left)] == value)
        return static_cast<Register>(std::countr_zero(left));
    }
    return no_register;
  }
  void put(Register place, const Node* value) {
    values[place] = value;
    used |= RegisterSet{1} << place;
  }
  void free(Register place) { used &= ~(RegisterSet{1} << place); }
  bool is_free(Register place) const { return place != no_register && (used >> place & 1) == 0; }
  // Calls visit(Register, const Node*), which may free that register.
  template <class Visit>
  void for_each(Visit visit) const {
    for (RegisterSet left = used; left != 0; left &= left - 1)
      visit(static_cast<Register>(std::countr_zero(left)), values[std::countr_zero(left)]);
  }
};

class Allocator {
 public:
  explicit Allocator(Graph& graph)
      : graph_(graph),
        lifetimes_(graph),
        spilled_(graph.nodes.size()),
        fed_phis_(graph.nodes.size()),
        at_start_(graph.blocks.size()) {
    allocation_.assignments.resize(graph.nodes.size());
    for (const Node* node : graph.nodes) {
      if (node->is(Operation::Phi))
        for_each_input(*node, [&](const Node* input) { fed_phis_[input->id] = node; });
    }
  }

  Allocation run() {
    at_start_[0].emplace();
    for (const Block* block : graph_.blocks) {
      file_ = *at_start_[block->index];
      for (const Node* node : block->nodes) allocate(*node);
      for (const Block* successor : block->successors) go_to(*block, *successor);
    }
    assign_slots();
    return std::move(allocation_);
  }

 private:
  Assignment& assignment_of(const Node* node) { return allocation_.assignments[node->id]; }

  void evict(Register place) {
    spilled_.add(file_.values[place]);
    file_.free(place);
  }

  // Among those that are free in `file`, if there is one.
  Register choose(const RegisterFile& file, const Node* value, Register hint) {
    RegisterSet choices = registers_for(value->form) & ~file.used;
    if (choices == 0) return no_register;
    const bool outlives_call = value->form != Form::Float && lifetimes_.outlives_quiet_call(value);
    const RegisterSet fitting =
        choices & (outlives_call ? registers::preserved : ~registers::preserved);
    const Node* const phi = fed_phis_[value->id];
    for (const Register wanted : {phi != nullptr ? assignment_of(phi).result : no_register, hint}) {
      const RegisterSet allowed = outlives_call && fitting != 0 ? fitting : choices;
      if (wanted != no_register && (allowed >> wanted & 1) != 0) return wanted;
    }
    return static_cast<Register>(std::countr_zero(fitting != 0 ? fitting : choices));
  }

  Register take(const Node* value, uint32_t place, RegisterSet blocked, Register hint) {
    if (const Register free = choose(file_, value, hint); free != no_register) return free;
    Register victim = no_register;
    uint32_t latest = 0;
    file_.for_each([&](Register each, const Node* occupant) {
      if (((registers_for(value->form) & ~blocked) >> each & 1) == 0) return;
      const uint32_t use = lifetimes_.next_use(occupant, place);
      if (victim != no_register && (use < latest || (use == latest && !spilled_.has(occupant))))
        return;
      victim = each;
      latest = use;
    });
    evict(victim);
    return victim;
  }

  void free_dead(uint32_t place) {
    file_.for_each([&](Register each, const Node* value) {
      if (!lifetimes_.is_live_after(value, place)) file_.free(each);
    });
  }

  // Gives the registers of the inputs.
  RegisterSet load_inputs(const Node& node, std::vector<Register>& inputs) {
    RegisterSet blocked = 0;
    for (const Node* input : node.inputs) {
      inputs.push_back(input->has(trait::floats) ? no_register : file_.find(input));
      if (inputs.back() != no_register) blocked |= RegisterSet{1} << inputs.back();
    }
    if (node.has(trait::calls) || node.is(Operation::Leave)) return 0;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const Node* const input = node.inputs[i];
      if (input->has(trait::floats) || (inputs[i] = file_.find(input)) != no_register) continue;
      inputs[i] = take(input, node.id, blocked, no_register);
      blocked |= RegisterSet{1} << inputs[i];
      file_.put(inputs[i], input);
      moves_.push_back({input, no_register, input, inputs[i]});
    }
    return blocked;
  }

  void save_around_call(const Node& call) {
    const uint32_t stamp = graph_.new_stamp();
    for_each_exit_use(call, [stamp](Node* value) { value->stamp = stamp; });
    const RegisterSet safe = call.has(trait::runs_python) ? 0 : registers::preserved;
    file_.for_each([&](Register place, const Node* value) {
      if ((safe >> place & 1) != 0) return;
      if (!lifetimes_.is_live_after(value, call.id) && value->stamp != stamp)
        return file_.free(place);
      const RegisterSet refuges = safe & registers_for(value->form) & ~file_.used;
      if (refuges == 0 || lifetimes_.next_use(value, call.id + 1) == Lifetimes::never)
        return evict(place);
      const auto refuge = static_cast<Register>(std::countr_zero(refuges));
      moves_.push_back({value, place, value, refuge});
      file_.put(refuge, value);
      file_.free(place);
    });
  }

  void note_occupants(const Node& node) {
    Assignment& assignment = assignment_of(&node);
    assignment.float_count =
        static_cast<uint8_t>(std::bit_width(file_.used >> registers::first_float));
    if (node.snapshot == nullptr) return;
    occupants_.clear();
    file_.for_each(
        [&](Register place, const Node* value) { occupants_.push_back({value, place}); });
    assignment.occupants = graph_.copy<Occupant>(occupants_);
  }

  void allocate(const Node& node) {
    Assignment& assignment = assignment_of(&node);
    moves_.clear();
    inputs_.clear();
    RegisterSet blocked = load_inputs(node, inputs_);
    assignment.inputs = graph_.copy<Register>(inputs_);
    const bool calls = node.has(trait::calls);
    if (calls) {
      save_around_call(node);
      note_occupants(node);
    }
    // An exit may come after the result's register has been written.
    if (calls || node.snapshot == nullptr) free_dead(node.id);
    if (node.is(Operation::Parameter)) {
      assignment.result = registers::arguments[node.immediate];
    } else if (node.form != Form::Nothing) {
      const Register hint = calls || inputs_.empty() ? no_register : inputs_[0];
      assignment.result = take(&node, node.id + 1, blocked, hint);
    }
    if (!calls) note_occupants(node);
    if (node.form != Form::Nothing) file_.put(assignment.result, &node);
    if (node.form != Form::Nothing || node.snapshot != nullptr) free_dead(node.id);
    assignment.moves = graph_.copy<Move>(moves_);
  }

  RegisterFile file_for_join(const Block& from, const Block& block) {
    RegisterFile file;
    const NodeSet& live = lifetimes_.live_at_start(block);
    file_.for_each([&](Register place, const Node* value) {
      if (live.has(value)) file.put(place, value);
    });
    if (block.phis.empty()) return file;
    const size_t edge = edge_number(from);
    // First those that can stay where their input is.
    for (const bool is_second_round : {false, true}) {
      for (const Node* phi : block.phis) {
        Register& place = assignment_of(phi).result;
        if (place != no_register || lifetimes_.next_use(phi, phi->id) == Lifetimes::never) continue;
        const Register given = file_.find(phi->inputs[edge]);
        if (!is_second_round && !file.is_free(given)) continue;
        place = choose(file, phi, given);
        if (place != no_register) file.put(place, phi);
      }
    }
    return file;
  }

  // The last place in a loop at which a register from its head is still of use.
  uint32_t reach_of_loop(const Block& head) const {
    const uint32_t end = Lifetimes::end_of(*head.loop_end);
    for (uint32_t place = Lifetimes::start_of(head); place < end; ++place) {
      const Node& node = *graph_.nodes[place];
      if (node.has(trait::runs_python) && node.block->dominates(head.loop_end)) return place;
    }
    return end;
  }

  RegisterFile file_for_loop(const Block& head) {
    const uint32_t reach = reach_of_loop(head);
    std::vector<std::pair<uint32_t, uint32_t>> candidates;
    const auto consider = [&](uint32_t id) {
      const uint32_t use = lifetimes_.next_use(graph_.nodes[id], Lifetimes::start_of(head));
      if (use <= reach) candidates.emplace_back(graph_.nodes[id]->block == &head ? 0 : use, id);
    };
    for (const Node* phi : head.phis) consider(phi->id);
    lifetimes_.live_at_start(head).for_each(consider);
    std::ranges::sort(candidates);
    constexpr int kept_for_temporaries = 2;
    RegisterFile file;
    for (const auto& [use, id] : candidates) {
      const Node* const value = graph_.nodes[id];
      if (std::popcount(registers_for(value->form) & ~file.used) <= kept_for_temporaries) continue;
      const bool is_phi = value->block == &head;
      const Register place = choose(file, value, file_.find(is_phi ? value->inputs[0] : value));
      file.put(place, value);
      if (is_phi) assignment_of(value).result = place;
    }
    return file;
  }

  void go_to(const Block& from, const Block& block) {
    std::optional<RegisterFile>& wanted = at_start_[block.index];
    if (!wanted)
      wanted = block.loop_end != nullptr ? file_for_loop(block) : file_for_join(from, block);
    if (from.successors.size() != 1) return;
    moves_.clear();
    const NodeSet& live = lifetimes_.live_at_start(block);
    file_.for_each([&](Register, const Node* value) {
      if (live.has(value) && wanted->find(value) == no_register) spilled_.add(value);
    });
    wanted->for_each([&](Register place, const Node* value) {
      if (live.has(value) && file_.find(value) != place)
        moves_.push_back({value, file_.find(value), value, place});
    });
    for (const Node* phi : block.phis) {
      const Node* const input = phi->inputs[edge_number(from)];
      const Register place = assignment_of(phi).result;
      if (place == no_register) spilled_.add(phi);
      if (place == no_register || file_.find(input) != place)
        moves_.push_back({input, file_.find(input), phi, place});
    }
    assignment_of(from.nodes.back()).moves = graph_.copy<Move>(moves_);
  }

  struct Group {
    std::vector<Range> ranges;
    std::vector<const Node*> members;
  };

  static bool overlap(const Group& one, const Group& other) {
    return std::ranges::any_of(one.ranges, [&](Range first) {
      return std::ranges::any_of(other.ranges, [&](Range second) {
        return first.from < second.to && second.from < first.to;
      });
    });
  }

  // A phi shares its slot with those of its inputs that it can, which saves copying them.
  std::vector<Group> group_spilled() const {
    std::vector<Group> groups;
    std::vector<size_t> group_of(graph_.nodes.size());
    spilled_.for_each([&](uint32_t id) {
      group_of[id] = groups.size();
      groups.push_back({lifetimes_.ranges_of(graph_.nodes[id]), {graph_.nodes[id]}});
    });
    for (size_t id = graph_.nodes.size(); id-- > 0;) {
      const Node* const phi = graph_.nodes[id];
      if (!phi->is(Operation::Phi) || !spilled_.has(phi)) continue;
      for_each_input(*phi, [&](const Node* input) {
        if (!spilled_.has(input)) return;
        Group& kept = groups[group_of[id]];
        Group& other = groups[group_of[input->id]];
        if (&kept == &other || overlap(kept, other)) return;
        for (const Node* member : other.members) group_of[member->id] = group_of[id];
        kept.ranges.insert(kept.ranges.end(), other.ranges.begin(), other.ranges.end());
        kept.members.insert(kept.members.end(), other.members.begin(), other.members.end());
        other = {};
      });
    }
    std::erase_if(groups, [](const Group& group) { return group.members.empty(); });
    return groups;
  }

  void assign_slots() {
    size_t outgoing = 0;
    for (const Node* node : graph_.nodes) {
      if (node->has(trait::calls))
        outgoing = std::max(outgoing, node->inputs.size() - node->argument_count);
    }
    std::vector<Group> groups = group_spilled();
    for (Group& group : groups) {
      Range hull{Lifetimes::never, 0};
      for (const Range range : group.ranges)
        hull = {std::min(hull.from, range.from), std::max(hull.to, range.to)};
      group.ranges = {hull};
    }
    std::ranges::sort(groups, {}, [](const Group& group) { return group.ranges[0].from; });
    std::vector<uint32_t> busy_until;
    for (const Group& group : groups) {
      const Range hull = group.ranges[0];
      auto slot = std::ranges::find_if(busy_until, [&](uint32_t end) { return end < hull.from; });
      if (slot == busy_until.end()) slot = busy_until.insert(slot, 0);
      *slot = hull.to;
      const size_t number = outgoing + (slot - busy_until.begin());
      for (const Node* member : group.members)
        assignment_of(member).slot = static_cast<int32_t>(number * sizeof(uint64_t));
    }
    allocation_.frame_size =
        static_cast<int32_t>(((outgoing + busy_until.size()) | 1) * sizeof(uint64_t));
  }

  Graph& graph_;
  const Lifetimes lifetimes_;
  Allocation allocation_;
  NodeSet spilled_;
  // For each value, a phi that takes it.
  std::vector<const Node*> fed_phis_;
  std::vector<std::optional<RegisterFile>> at_start_;
  RegisterFile file_;
  std::vector<Move> moves_;
  std::vector<Register> inputs_;
  std::vector<Occupant> occupants_;
};

}  // namespace

Allocation allocate_registers(Graph& graph) { return Allocator(graph).run(); }

}  // namespace pyassay::jit
