// Starts a code object, and turns its flow graph into the finished object.
#include "compiler/codegen/unit.hpp"

#include <algorithm>

#include "compiler/flow/assembler.hpp"
#include "compiler/flow/passes.hpp"
#include "runtime/ast/meaning.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
namespace variable_kind = runtime::variable_kind;

// A StopIteration that escapes from a generator or coroutine becomes a RuntimeError (PEP 479).
bool guards_stop_iteration(const Scope& scope) {
  const ast::Node& node = *scope.node;
  return (scope.is_generator || scope.is_coroutine) &&
         (node.is<ast::FunctionDef>() || node.is<ast::AsyncFunctionDef>() ||
          node.is<ast::GeneratorExp>());
}

}  // namespace

Unit::Unit(Compilation& shared, const Scope& own_scope, int first_line)
    : compilation(shared),
      scope(own_scope),
      first_line_(first_line),
      pool_(shared.constants, shared.constant_positions),
      names_(shared.name_positions),
      locals_(shared.local_positions),
      cell_variables_(scope.cell_variables(shared.tree)),
      free_variables_(scope.free_variables()) {
  for (const Identifier parameter : scope.parameters) add_local(parameter);
  Location start = start_of_line(first_line);
  if (scope.kind == syntax::ScopeKind::Module) {
    start.line = 0;
  } else if (guards_stop_iteration(scope)) {
    stop_iteration_handler_ = graph_.new_block();
    jump(SetupCleanup, stop_iteration_handler_, no_location);
  }
  emit(Resume, ResumePoint::Start, start);
}

// A cell that is also a local, such as a parameter, shares its slot. Returns the slot of each cell
// and free variable.
std::vector<int> Unit::lay_out_variables(runtime::CodeFields& fields) {
  const int hidden = scope.is_function_like() ? 0 : variable_kind::hidden;
  std::vector<ConstantId> names = locals_.keys();
  std::vector<std::uint8_t> kinds(names.size(), variable_kind::local | hidden);
  std::vector<int> slots;
  const auto append = [&](Identifier name, std::uint8_t kind) {
    slots.push_back(static_cast<int>(names.size()));
    names.push_back(constants().name(name));
    kinds.push_back(kind);
  };
  for (const Identifier name : cell_variables_) {
    if (const int slot = locals_.find(constants().name(name)); slot >= 0) {
      slots.push_back(slot);
      kinds[slot] |= variable_kind::cell;
    } else {
      append(name, variable_kind::cell);
    }
  }
  for (const Identifier name : free_variables_) append(name, variable_kind::free);
  fields.variable_names = constants().name_tuple(names);
  fields.variable_kinds = runtime::as<runtime::Bytes>(constants()[constants().bytes(kinds)]);
  return slots;
}

void Unit::add_prologue(std::vector<int> cell_slots, bool is_resumable) {
  if (!cell_slots.empty()) {
    for (const Block& block : graph_) {
      for (Instruction& instruction : block.code) {
        if (info(instruction.opcode).operand != OperandKind::Cell) continue;
        instruction.operand = cell_slots[instruction.operand];
      }
    }
  }
  std::vector<Instruction> prologue;
  if (!free_variables_.empty()) {
    prologue.push_back({CopyFreeVars, static_cast<int>(free_variables_.size()), no_location});
  }
  cell_slots.resize(cell_variables_.size());
  std::ranges::sort(cell_slots);
  for (const int slot : cell_slots) prologue.push_back({MakeCell, slot, no_location});
  if (is_resumable) {
    prologue.push_back({ReturnGenerator, 0, {first_line_, first_line_, -1, -1}});
    prologue.push_back({PopTop, 0, no_location});
  }
  if (!prologue.empty()) graph_.entry().code = graph_.concatenate(prologue, graph_.entry().code);
}

CompiledUnit Unit::finish() {
  if (stop_iteration_handler_ != nullptr) {
    graph_.label_of(*stop_iteration_handler_);
    place(stop_iteration_handler_);
    emit(CallIntrinsic1, Intrinsic1::StopIterationError, no_location);
    emit(Reraise, 1, no_location);
  }
  graph_.finish();
  optimize(graph_, pool_, locals_.size(), static_cast<int>(scope.parameters.size()), first_line_);

  runtime::CodeFields fields;
  fields.flags = runtime::code_flags_of(scope) | static_cast<int>(compilation.scopes.future_flags);
  const bool is_resumable = (fields.flags & runtime::code_flag::resumable) != 0;
  add_prologue(lay_out_variables(fields), is_resumable);
  // The first resumption pushes a value, which RETURN_GENERATOR's stack effect leaves out.
  fields.stack_size = measure_stack(graph_, is_resumable ? 1 : 0);
  lower_pseudo_instructions(graph_);
  const Assembly assembly = assemble(graph_, first_line_);

  using runtime::as, runtime::Bytes, runtime::Str, runtime::Tuple;
  ConstantTable& table = constants();
  fields.argument_count = positional_count;
  fields.positional_only_count = positional_only_count;
  fields.keyword_only_count = keyword_only_count;
  fields.first_line = first_line_;
  fields.name = runtime::intern(scope.code_name());
  fields.qualified_name = as<Str>(table[table.text(scope.qualified_name(compilation.tree))]);
  fields.filename = compilation.filename;
  fields.constants = as<Tuple>(table[pool_.as_tuple()]);
  fields.names = table.name_tuple(names_.keys());
  fields.bytecode = as<Bytes>(table[table.bytes(assembly.code)]);
  fields.line_table = as<Bytes>(table[table.bytes(assembly.line_table)]);
  fields.exception_table = as<Bytes>(table[table.bytes(assembly.exception_table)]);
  return {table.code(std::move(fields)), std::move(free_variables_)};
}

}  // namespace pyassay::compiler
