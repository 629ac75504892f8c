// Calls of Python functions and classes: inlined, direct, or through the runtime.
#include "jit/building/translator.hpp"
#include "runtime/execution/binding_plan.hpp"
#include "runtime/execution/call_plan.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::jit {
namespace {

// In instructions of the register IR that have run.
constexpr int always_inlined = 12, longest_inlined = 150, most_work = 900;
constexpr int deepest = 7;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
const int32_t call_address_offset = offsetof(TieredBody, call_address);
#pragma GCC diagnostic pop

}  // namespace

CallSite CallSite::with_self(Node* function, Node* self) const {
  CallSite site = *this;
  site.callee = function;
  site.arguments.insert(site.arguments.begin(), self);
  return site;
}

void Translator::translate(const ir::Call& action) {
  call({read(action.callee), read(action.arguments),
        try_as<Tuple>(scope_->outline.routine().value_of(action.keywords))});
}

void Translator::translate(const ir::CallMethod& action) {
  Node* const method = read(action.method);
  const CallSite site{read(action.receiver), read(action.arguments),
                      try_as<Tuple>(scope_->outline.routine().value_of(action.keywords))};
  either(
      !has_type(method, types::empty), [&] { call(site.with_self(method, site.callee)); },
      [&] { call(site); });
}

void Translator::call(const CallSite& site) {
  Node* const callee = site.callee;
  if (const std::optional<View> known = constant_of(callee); known && !is_general())
    return call_constant(site, *known);
  const Blueprint* const blueprint = blueprint_of(callee);
  if (blueprint == nullptr || is_general()) return call_seen_targets(site);
  if (blueprint->type == &BoundMethod::type)
    return call(
        site.with_self(load(callee, fields::method_function), load(callee, fields::method_self)));
  const View code = blueprint->type == &Function::type
                        ? constant_of(load(callee, fields::function_code)).value_or(View())
                        : View();
  if (code) return call_function(site, as<Code>(code));
  Node* const receiver =
      blueprint->kind == Blueprint::Kind::Method ? fields_of(callee)[0] : nullptr;
  if (receiver == nullptr || (types_of(receiver) & types::other_object) != 0)
    return call_generally(site);
  const auto key_of = [&](Types bit) { return type_at(bit).lookup(*blueprint->name).bits(); };
  split(
      receiver, types_of(receiver), key_of,
      [&](Types group) {
        CallSite chosen = site;
        chosen.callee = constant(View::from_bits(key_of(group & -group)));
        call(chosen);
      },
      [&] { call_generally(site); });
}

void Translator::call_constant(const CallSite& site, View callee) {
  if (Function* const function = try_as_exactly<Function>(callee)) {
    depend_on(*function);
    return call_function(site, *function->code);
  }
  if (is_exactly<BoundMethod>(callee))
    return call(site.with_self(load(site.callee, fields::method_function),
                               load(site.callee, fields::method_self)));
  if (is<Type>(callee)) return instantiate(site, as<Type>(callee));
  if (const auto* const function = try_as_exactly<NativeFunction>(callee)) {
    const bool has_self = function->native->receivers != 0;
    return call_native(
        has_self ? site.with_self(site.callee, load(site.callee, fields::native_self)) : site,
        *function->native);
  }
  if (const auto* const method = try_as_exactly<NativeMethod>(callee);
      method != nullptr && !site.arguments.empty()) {
    const bool has_self =
        std::ssize(site.arguments) > (site.keywords != nullptr ? site.keywords->size() : 0);
    const auto key_of = [&](Types bit) {
      return has_self && type_at(bit).is_subtype_of(*method->owner) ? 1 : 0;
    };
    const Action general = [&] { call_generally(site); };
    if (split(
            site.arguments[0], expect(site.arguments[0], 0), key_of,
            [&](Types) { call_native(site, *method->native); }, general))
      return;
  }
  Function* const method = callee.is_object() && class_bit(type_of(callee)) != 0
                               ? python_method_of(callee, "__call__"_name)
                               : nullptr;
  method != nullptr ? call_object(site, *method) : call_generally(site);
}

void Translator::call_object(const CallSite& site, Function& method) {
  CallSite through_method = site.with_self(constant(method), site.callee);
  through_method.keeps_operands = true;
  call(through_method);
}

void Translator::call_seen_targets(const CallSite& site) {
  Node* const callee = site.callee;
  const Feedback& seen = feedback();
  const Action general = [&] { call_generally(site); };
  const auto call_by_code = [&](const CallSite& plain) {
    guard(has_type(plain.callee, class_bit(Function::type)), Reason::Declined);
    std::vector<Object*> codes = seen.targets.all();
    std::erase_if(codes, [](Object* each) { return !is<Code>(*each); });
    constexpr size_t most_codes = 3;
    if (codes.empty() || codes.size() > most_codes || seen.targets.has_others)
      return call_unknown_function(plain);
    Node* const code = load(plain.callee, fields::function_code);
    for (Object* each : codes) {
      depend_on(*each);
      State rest;
      each == codes.back() ? guard(is_equal(code, constant(*each)), Reason::Target)
                           : void(rest = fork(is_equal(code, constant(*each))));
      if (!is_dead()) call_function(plain, as<Code>(*each));
      resume(std::move(rest));
    }
  };
  const auto key_of = [&](Types bit) -> uint64_t {
    const Type& type = type_at(bit);
    if (&type == &Function::type || special_method(bit, "__call__"_name) != nullptr) return bit;
    if (&type == &BoundMethod::type) return seen.has(Reason::Declined) ? 0 : bit;
    if (&type == &NativeFunction::type)
      return seen.native != nullptr && !seen.has_other_natives ? bit : 0;
    return type.has(type_flag::type_family) ? 1 : 0;
  };
  const bool is_done = split(
      callee, expect(callee, 3), key_of,
      [&](Types group) {
        const Type& type = type_at(group & -group);
        if (Function* const method = special_method(group, "__call__"_name);
            method != nullptr && std::has_single_bit(group))
          return call_object(site, *method);
        if (&type == &Function::type) return call_by_code(site);
        if (&type == &BoundMethod::type)
          return call_by_code(site.with_self(load(callee, fields::method_function),
                                             load(callee, fields::method_self)));
        if (&type == &NativeFunction::type) {
          guard(is_equal(load(callee, fields::native_of_function), address(seen.native)),
                Reason::Target);
          return call_native(seen.native->receivers != 0
                                 ? site.with_self(callee, load(callee, fields::native_self))
                                 : site,
                             *seen.native);
        }
        if (!split_by_identity(
                callee, [](Object& each) { return is<Type>(each); },
                [&](Object& each) { instantiate(site, as<Type>(each)); }))
          general();
      },
      general);
  if (!is_done) general();
}

void Translator::call_generally(const CallSite& site) {
  const std::vector<Node*> values = box_all(site.with_self(site.callee, site.callee).arguments);
  if (is_dead()) return;
  suspend(site.completion, site.held, site.keeps_operands);
  Node* const inputs[] = {address(&current_thread()), array_, integer(std::ssize(values)),
                          address(site.keywords)};
  Node* const result =
      append_loud_call(Operation::CallOut, HELPER(call_anything), inputs, values, types::values);
  consume(result, result->argument_count, result->inputs.size());
  receive(result);
  complete();
}

void Translator::call_special(Function& method, std::vector<Node*> arguments,
                              Completion completion) {
  if (is_dead()) return;
  std::vector<Node*> held = completion == Completion::Operator ? arguments : std::vector<Node*>();
  const bool keeps_operands = completion != Completion::Operator &&
                              !instruction().as<ir::GetItem>() &&
                              !instruction().as<ir::LoadAttribute>();
  depend_on(method);
  call_function({constant(method), std::move(arguments), nullptr, completion, std::move(held),
                 keeps_operands},
                *method.code);
}

// It is a function, but of too many to tell apart.
void Translator::call_unknown_function(const CallSite& site) {
  if (site.keywords != nullptr) return call_generally(site);
  Node* const code = load(site.callee, fields::function_code);
  either(
      is_equal(load(code, fields::code_argument_count), integer(std::ssize(site.arguments))),
      [&] { call_directly(site, site.arguments, load(code, fields::code_body)); },
      [&] { call_generally(site); });
}

// Nothing if the runtime has to do it.
std::optional<std::vector<Node*>> Translator::bind_parameters(const CallSite& site, Code& code) {
  const auto count = static_cast<int>(site.arguments.size());
  if (site.keywords == nullptr && code.direct_argument_count == count) return site.arguments;
  if (!BindingPlan::exists(code, count, site.keywords) || feedback().has(Reason::Missing))
    return std::nullopt;
  std::vector<Node*> parameters(code.argument_count + code.keyword_only_count);
  std::vector<Node*> rest;
  const std::vector<int> places = BindingPlan::places_of(code, count, site.keywords);
  for (int i = 0; i < count; ++i) {
    if (places[i] == BindingPlan::in_rest) rest.push_back(site.arguments[i]);
    if (places[i] >= 0) parameters[places[i]] = site.arguments[i];
  }
  const Function* const known = try_as<Function>(constant_of(site.callee).value_or(View()));
  for (int place = 0; place < std::ssize(parameters); ++place) {
    if (parameters[place] != nullptr) continue;
    const int from_end = code.argument_count - place;
    if (known != nullptr) {
      const View value = BindingPlan::default_of(*known, place);
      if (!value) return std::nullopt;
      parameters[place] = from_end > 0
                              ? constant(value)
                              : load_entry(*known->keyword_defaults, code.variable_name(place));
      continue;
    }
    if (from_end <= 0) return std::nullopt;
    guard(!is_null(site.callee, fields::function_defaults), Reason::Missing);
    Node* const defaults = load(site.callee, fields::function_defaults);
    Node* const size = load(defaults, fields::tuple_length);
    guard(is_at_most(integer(from_end), size), Reason::Missing);
    parameters[place] = load(defaults, fields::tuple_item, add(size, -from_end));
  }
  constexpr size_t most_rest = 32;
  if (rest.size() > most_rest) return std::nullopt;
  if ((code.flags & code_flag::var_positional) != 0) parameters.push_back(make_tuple(rest));
  if ((code.flags & code_flag::var_keyword) != 0)
    parameters.push_back(collect_keywords(site, places));
  return parameters;
}

Node* Translator::collect_keywords(const CallSite& site, std::span<const int> places) {
  Node* const dict = call_quietly(HELPER(new_dict), {},
                                  {.knowledge = {class_bit(Dict::type)}, .may_decline = false});
  const int64_t count = site.keywords != nullptr ? site.keywords->size() : 0;
  const int64_t first = std::ssize(places) - count;
  for (int64_t i = 0; i < count; ++i) {
    if (places[first + i] == BindingPlan::in_others)
      add_missing_key(dict, constant((*site.keywords)[i]), site.arguments[first + i]);
  }
  if (std::ranges::count(places, BindingPlan::in_others) == count) keywords_[dict] = site.keywords;
  return dict;
}

void Translator::call_directly(const CallSite& site, std::span<Node* const> parameters,
                               Node* body) {
  Node* const function = box(site.callee);
  const std::vector<Node*> boxed = box_all(parameters);
  if (is_dead()) return;
  std::vector<Node*> held = site.held;
  held.push_back(function);
  suspend(site.completion, held, site.keeps_operands);
  Node* const inputs[] = {function, array_, body};
  Node* const result = append_loud_call(Operation::CallCompiled, {"function", call_address_offset},
                                        inputs, boxed, types::values);
  consume(result, result->argument_count, result->inputs.size());
  receive(result);
  complete();
}

std::string_view Translator::obstacle_to_inlining(const TieredBody& body) const {
  if (!settings().inlines) return "inlining is off";
  if (settings().window() == 0) const_cast<TieredBody&>(body).start_profile();
  if (!body.profile || body.watched_events != 0) return "it has not been profiled";
  if (body.profile->is_unfit_for_inlining) return "it kept leaving compiled code";
  int size = 0;
  for (const Feedback& each : body.profile->feedback)
    size += each.runs > 0 || settings().window() == 0 ? 1 : 0;
  if (size == 0) return "it has not been profiled";
  int depth = 0;
  int recursions = 0;
  for (const Scope* scope = scope_; scope != nullptr; scope = scope->caller, ++depth)
    recursions += &scope->body == &body ? 1 : 0;
  if (recursions > (size <= 2 * always_inlined ? 1 : 0)) return "it is recursive";
  if (depth >= (size <= always_inlined ? 2 * deepest : deepest))
    return "the calls are nested too deeply";
  const int budget = loop_depth_ > 0 ? most_work : most_work / 5;
  if (size <= always_inlined && work_ < 3 * budget) return {};
  if (size > longest_inlined) return "it is long";
  if (feedback().runs < std::min(settings().window(), 16)) return "it is seldom called from here";
  return work_ + size > budget ? "the unit is large enough" : "";
}

void Translator::call_function(const CallSite& site, Code& code) {
  depend_on(code);
  const std::optional<std::vector<Node*>> parameters =
      code.body ? bind_parameters(site, code) : std::nullopt;
  if (is_dead()) return;
  if (!parameters) {
    note(fmt::format("calls {} through the runtime, which binds its arguments",
                     code.qualified_name));
    return call_generally(site);
  }
  TieredBody& body = TieredBody::of(code);
  // All that the call of a generator function runs is the making of the generator.
  const bool is_light = (code.flags & code_flag::resumable) != 0 && body.profile &&
                        body.watched_events == 0 && !body.profile->is_unfit_for_inlining &&
                        body.profile->feedback[0].runs > 0;
  const std::string_view obstacle = is_light ? "" : obstacle_to_inlining(body);
  if (!is_light)
    note(obstacle.empty() ? fmt::format("inlined {}", code.qualified_name)
                          : fmt::format("calls {}, since {}", code.qualified_name, obstacle));
  if (!obstacle.empty()) return call_directly(site, *parameters, address(&body));
  suspend(site.completion, site.held, site.keeps_operands);
  Scope scope(scope_, body, state_.values.size(), state_.position);
  scope.function = site.callee;
  state_.values.push_back(current(site.callee));
  for (Node* parameter : *parameters) state_.values.push_back(current(parameter));
  scope_ = &scope;
  state_.values.resize(place_of(code.slot_count), empty_);
  go_to(0);
  run_scope(scope);
}

void Translator::run_scope(Scope& scope) {
  // Its frame counts towards the recursion limit even if no code is left of it.
  unit_.depth = std::max(unit_.depth, scope.waiting != nullptr ? scope.waiting->depth() + 1 : 1);
  sweep(0, scope.outline.size() - 1);
  scope_ = scope.caller;
  for (State& state : scope.returns) {
    resume(std::move(state));
    complete();
  }
}

void Translator::return_from_scope(Node* result) {
  if (is_dead()) return;
  const auto frame = state_.values.begin() + static_cast<int64_t>(scope_->base);
  state_.dropped.insert(state_.dropped.end(), frame + 1, state_.values.end());
  state_.dropped.push_back(*frame);
  state_.values.erase(frame, state_.values.end());
  move_to(scope_->waiting);
  scope_->waiting != nullptr ? receive(result) : state_.values.push_back(result);
  flush_drops();
  if (scope_->is_inlined_generator && result == empty_) {
    const Field has_deferred = fields::byte(0, places::generator_slots);
    guard(is_equal(load(address(&current_thread().has_deferred), has_deferred), integer(0)),
          Reason::Finalizer);
  }
  if (scope_->waiting != nullptr) return scope_->returns.push_back(take_state());
  consume(append(Operation::Return, Form::Nothing, {result}), 0, 1);
  state_.block = nullptr;
}

void Translator::translate(const ir::Return& action) {
  if (scope_->caller != nullptr) return return_from_scope(read(action.value));
  if (unit_.entry->kind == Entry::Kind::Function) return return_from_scope(box(read(action.value)));
  unit_.entry->kind == Entry::Kind::Loop ? leave(Reason::LoopEnd) : suspend_frame();
}

// As make_plain_object(), for a class that needs nothing but its __init__.
void Translator::instantiate(const CallSite& site, Type& type) {
  const Action general = [&] {
    if (type.has(type_flag::heap) || !is_exactly<Type>(type)) return call_generally(site);
    call_out(
        HELPER(call_type_with),
        {box(site.callee), array_, integer(std::ssize(site.arguments)), address(site.keywords)},
        box_all(site.arguments));
  };
  if (!type.has(type_flag::heap)) return try_native_type(site, type, general) ? void() : general();
  const CallPlan plan = plan_instantiation(type);
  const bool is_bare = plan.instantiates && site.arguments.empty() &&
                       type.slot<Slot::Initialize>() == &object_initialize;
  const bool is_inline = type.has(type_flag::inline_attributes);
  const int slot_count = is_inline ? type.shape->count | 1 : 0;
  const size_t size = (is_inline ? sizeof(Instance) : sizeof(Object)) + slot_count * sizeof(Value);
  if ((plan.function == nullptr && !is_bare) || class_bit(type) == 0 ||
      class_bit(*type.actual_type) == 0 || size + type.prefix_size > largest_recycled_block ||
      feedback().has(Reason::Declined) || type.dict_offset != 0) {
    return general();
  }
  Blueprint blueprint{.type = &type,
                      .size = static_cast<int32_t>(size),
                      .prefix = static_cast<int32_t>(type.prefix_size)};
  std::vector<Node*> values;
  const auto add_field = [&](const Field& field, Node* value) {
    blueprint.fields.push_back(field);
    values.push_back(value);
  };
  for (int32_t offset = 0; offset > -blueprint.prefix;)
    add_field(fields::value(offset -= sizeof(Value), places::attributes, types::anything), empty_);
  for (int i = 0; i < slot_count; ++i) {
    const Field slot =
        fields::inline_slot(i, i < type.shape->count ? *type.shape->names[i] : empty_str());
    add_field(slot, empty_);
  }
  if (is_inline) {
    for (const Field& field : {fields::instance_used, fields::instance_has_dict})
      add_field(field, integer(0));
    for (const Field& field : {fields::instance_capacity, fields::instance_allocated})
      add_field(field, integer(slot_count));
  }
  add_field(fields::value(Blueprint::unstored), site.callee);
  // An exit that came between making it and calling __init__ would show a finalizer one too many.
  if (type.slot(Slot::Finalize)) return general();
  Node* const instance = make_virtual(std::move(blueprint), values);
  if (is_bare) return finish({instance});
  CallSite initializing = site.with_self(constant(*plan.function), instance);
  initializing.completion = Completion::Initializer;
  initializing.held = {instance};
  depend_on(*plan.function);
  call_function(initializing, *plan.function->code);
}

}  // namespace pyassay::jit
