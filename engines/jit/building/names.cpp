// Variables, cells, globals, and making functions.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {

void Translator::translate(const ir::Move& action) { finish({read(action.source)}); }

void Translator::translate(const ir::Clear& action) {
  // A loop that is left early needs its counter no more.
  if (const int counter = scope_->outline.counter_for(action.value.index)) write(counter, empty_);
  finish();
}

void Translator::translate(const ir::Swap& action) {
  std::swap(state_.values[place_of(action.first.slot)],
            state_.values[place_of(action.second.slot)]);
  finish();
}

void Translator::translate(const ir::CheckBound& action) {
  guard(!has_type(read(action.variable), types::empty), Reason::Exception);
  finish();
}

void Translator::translate(const ir::MakeCell& action) {
  const int slot = action.variable.slot;
  set_value(place_of(slot),
            make_object(Cell::type, sizeof(Cell), {{fields::cell_value, read_slot(slot)}}));
  finish();
}

void Translator::translate(const ir::CopyFreeVariables& action) {
  Node* const closure = load(scope_->function, fields::function_closure);
  const Field cell = fields::object(fields::tuple_item.offset, places::none, &Cell::type);
  std::vector<Node*> cells;
  for (int i = 0; i < action.cells.count; ++i) cells.push_back(load(closure, cell, integer(i)));
  finish(cells);
}

void Translator::translate(const ir::LoadCell& action) {
  Node* const value = load(read(action.cell), fields::cell_value);
  guard(!has_type(value, types::empty), Reason::Exception);
  finish({value});
}

void Translator::translate(const ir::StoreCell& action) {
  Node* const cell = read(action.cell);
  replace(cell, fields::cell_value, load(cell, fields::cell_value), read(action.value));
  finish();
}

// Null if it cannot be known, or its keys might run code.
Dict* Translator::namespace_at(const Field& field, uint16_t expected) {
  Node* const dict = load(scope_->function, field);
  if (Object* const seen = watchers().numbered(expected); !constant_of(dict) && seen != nullptr) {
    depend_on(*seen);
    guard(is_equal(dict, constant(*seen)), Reason::Target);
  }
  Dict* const known = try_as_exactly<Dict>(constant_of(dict).value_or(View()));
  if (known == nullptr || !known->has_only_str_keys) return nullptr;
  depend_on(*known);
  return known;
}

Node* Translator::load_entry(Dict& dict, Str& name) {
  const DictEntry* const entry = dict.find_entry(name);
  if (entry != nullptr && watchers().is_variable(dict, name)) {
    depend_on(dict, Dependency::Aspect::Address, &name);
    return load(address(&entry->value), fields::global);
  }
  depend_on(dict, Dependency::Aspect::Value, &name);
  return entry != nullptr ? constant(entry->value) : nullptr;
}

void Translator::load_global(Str& name) {
  Dict* const globals =
      is_general() ? nullptr : namespace_at(fields::function_globals, scope_->profile.globals);
  Node* value = globals != nullptr ? load_entry(*globals, name) : nullptr;
  if (globals != nullptr && value == nullptr) {
    if (Dict* const builtins = namespace_at(fields::function_builtins, scope_->profile.builtins))
      value = load_entry(*builtins, name);
  }
  value != nullptr ? finish({value}) : leave(Reason::Unsupported);
}

void Translator::store_global(Str& name, Node* value) {
  Dict* const globals =
      is_general() ? nullptr : namespace_at(fields::function_globals, scope_->profile.globals);
  if (globals == nullptr) return leave(Reason::Unsupported);
  const DictEntry* const entry = globals->find_entry(name);
  if (entry == nullptr || !watchers().is_variable(*globals, name)) return leave(Reason::Unseen);
  replace(address(&entry->value), fields::global, load_entry(*globals, name), value);
  finish();
}

// can_enter() has seen to it that a namespace is the globals.
void Translator::translate(const ir::LoadGlobal& action) { load_global(*action.name.text); }
void Translator::translate(const ir::LoadName& action) {
  (scope_->body.code.flags & code_flag::optimized) == 0 ? load_global(*action.name.text)
                                                        : leave(Reason::Unsupported);
}
void Translator::translate(const ir::StoreGlobal& action) {
  store_global(*action.name.text, read(action.value));
}
void Translator::translate(const ir::StoreName& action) {
  (scope_->body.code.flags & code_flag::optimized) == 0
      ? store_global(*action.name.text, read(action.value))
      : leave(Reason::Unsupported);
}

// The runtime makes one function now, and the compiled code makes copies of that.
void Translator::translate(const ir::MakeFunction& action) {
  Code* const code = try_as<Code>(constant_of(read(action.code)).value_or(View()));
  Dict* const globals =
      is_general() ? nullptr : namespace_at(fields::function_globals, scope_->profile.globals);
  if (code == nullptr || globals == nullptr) return leave(Reason::Unsupported);
  for (Str* name : {&"__builtins__"_name, &"__name__"_name}) {
    if (watchers().is_variable(*globals, *name)) return leave(Reason::Unsupported);
    depend_on(*globals, Dependency::Aspect::Value, name);
  }
  const View builtins = globals->find("__builtins__"_name);
  if (!is<Dict>(builtins) && !is<Module>(builtins)) return leave(Reason::Unsupported);
  const Ref<Function> model = make_function(current_thread(), *code, *globals);

  Blueprint blueprint{.type = &Function::type, .size = sizeof(Function)};
  std::vector<Node*> values;
  const auto add = [&]<class Member>(const Member& member, Node* given = nullptr) {
    const auto offset = static_cast<int32_t>(std::bit_cast<const char*>(&member) -
                                             std::bit_cast<const char*>(model.get()));
    Node* const value = given != nullptr && given != empty_ ? given : constant(View(member));
    const bool is_null = value == empty_ && !std::is_same_v<Member, Value>;
    blueprint.fields.push_back(is_null ? fields::word(offset, places::seldom)
                                       : fields::value(offset, places::seldom, types::anything));
    values.push_back(is_null ? integer(0) : value);
  };
  Node* const closure = read(action.closure);
  Node* const defaults = read(action.defaults);
  Node* const keyword_defaults = read(action.keyword_defaults);
  for (const auto& [value, type] : {std::pair(closure, &Tuple::type),
                                    {defaults, &Tuple::type},
                                    {keyword_defaults, &Dict::type}}) {
    if (value != empty_) guard(has_type(value, class_bit(*type)), Reason::Unsupported);
  }
  add(model->retired_code), add(model->dict), add(model->type_parameters);
  add(model->annotations, read(action.annotations));
  add(model->module), add(model->doc), add(model->qualified_name), add(model->name);
  add(model->keyword_defaults, keyword_defaults), add(model->defaults, defaults),
      add(model->closure, closure);
  add(model->builtins), add(model->globals), add(model->code);
  finish({make_virtual(std::move(blueprint), values)});
}

}  // namespace pyassay::jit
