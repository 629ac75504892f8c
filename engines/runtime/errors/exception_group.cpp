// Exception groups, and what `except*` does with them. https://peps.python.org/pep-0654/
#include <algorithm>

#include "runtime/errors/layouts.hpp"
#include "runtime/execution/frame_object.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::runtime {
namespace {

// The type that a group of these exceptions gets.
Result<Type*> choose_type(Thread& thread, Type& wanted, const Tuple& exceptions) {
  bool only_exceptions = true;
  for (int64_t i = 0; i < exceptions.size(); ++i) {
    if (!is<BaseException>(exceptions[i])) {
      return thread.raise(ValueError, "Item {} of second argument (exceptions) is not an exception",
                          i);
    }
    only_exceptions = only_exceptions && is_instance_of(exceptions[i], Exception);
  }
  if (&wanted == &BaseExceptionGroup && only_exceptions) return &exception_group_type();
  if (only_exceptions || !wanted.is_subtype_of(Exception)) return &wanted;
  if (&wanted == &exception_group_type()) {
    return thread.raise(TypeError, "Cannot nest BaseExceptions in an ExceptionGroup");
  }
  return thread.raise(TypeError, "Cannot nest BaseExceptions in '{}'", wanted.name());
}

Result<Ref<BaseException>> create(Thread& thread, Type& type, const Arguments& arguments) {
  if (arguments.count != 2) {
    return thread.raise(TypeError,
                        "BaseExceptionGroup.__new__() takes exactly 2 arguments ({} given)",
                        arguments.count);
  }
  if (!is<Str>(arguments[0])) {
    return thread.raise(TypeError, "BaseExceptionGroup.__new__() argument 1 must be str, not {}",
                        arguments[0].is_none() ? "None" : type_name(arguments[0]));
  }
  if (!is_sequence(arguments[1])) {
    return thread.raise(TypeError, "second argument (exceptions) must be a sequence");
  }
  Ref<Tuple> exceptions = TRY(to_tuple(thread, arguments[1]));
  if (exceptions->size() == 0) {
    return thread.raise(ValueError, "second argument (exceptions) must be a non-empty sequence");
  }
  Type* const chosen = TRY(choose_type(thread, type, *exceptions));
  Ref<BaseException> made = allocate_exception(*chosen, make_tuple(arguments.positional()));
  auto& group = static_cast<GroupException&>(*made);
  group.message = arguments[0];
  group.exceptions = std::move(exceptions);
  return made;
}

// `BaseException.__new__` can make a group that has no exceptions.
Ref<Tuple> exceptions_of(GroupException& group) {
  return group.exceptions ? group.exceptions : empty_tuple();
}

Result<std::string> to_text(Thread& thread, GroupException& self) {
  const int64_t count = exceptions_of(self)->size();
  return fmt::format("{} ({} sub-exception{})", TRY(to_str(thread, self.message.or_none())), count,
                     count > 1 ? "s" : "");
}

Result<Value> derive(Thread& thread, GroupException& self, View exceptions) {
  return call(thread, BaseExceptionGroup, self.message.or_none(), exceptions);
}

// A group like `original` of only these exceptions, or None if there are none.
Result<Value> subset(Thread& thread, GroupException& original, List& exceptions) {
  if (exceptions.size() == 0) return None;
  Value derived = TRY(call_method(thread, original, "derive"_name, exceptions));
  auto* const group = try_as<GroupException>(derived);
  if (group == nullptr) {
    return thread.raise(TypeError, "derive must return an instance of BaseExceptionGroup");
  }
  if (original.traceback) group->traceback = original.traceback;
  group->context = original.context;
  group->cause = original.cause;
  group->suppress_context = true;
  const Value notes = TRY(get_optional_attribute(thread, original, "__notes__"_name));
  if (notes && is_sequence(notes)) {
    TRY(set_attribute(thread, derived, "__notes__"_name, TRY(to_list(thread, notes))));
  }
  return derived;
}

// Selects by class or predicate, or if `condition` is empty by identity.
struct Selector {
  View condition;
  std::vector<Value> leaves = {};

  bool is_predicate() const { return is_callable(condition) && !is<Type>(condition); }
  Result<bool> selects(Thread& thread, View exception) const {
    if (!condition) return std::find(leaves.begin(), leaves.end(), exception) != leaves.end();
    if (is_predicate()) return is_true(thread, TRY(call(thread, condition, exception)));
    return exception_matches(thread, exception, condition);
  }
};

Result<GroupMatch> divide(Thread& thread, View exception, const Selector& selector,
                          bool wants_rest) {
  if (TRY(selector.selects(thread, exception))) return GroupMatch{exception, None};
  auto* const group = try_as<GroupException>(exception);
  if (group == nullptr) return GroupMatch{None, wants_rest ? exception : None};
  const Nesting nesting(thread);
  TRY(nesting.check(" in exceptiongroup_split_recursive"));
  const Ref<List> matched = make_list();
  const Ref<List> rest = make_list();
  const Ref<Tuple> members = exceptions_of(*group);
  for (const View member : *members) {
    const GroupMatch parts = TRY(divide(thread, member, selector, wants_rest));
    if (!parts.matched.is_none()) TRY(matched->append(thread, parts.matched));
    if (!parts.rest.is_none()) TRY(rest->append(thread, parts.rest));
  }
  Value matched_group = TRY(subset(thread, *group, *matched));
  return GroupMatch{std::move(matched_group), TRY(subset(thread, *group, *rest))};
}

Result<GroupMatch> divide_by(Thread& thread, View group, View condition, bool wants_rest) {
  const Selector selector{condition};
  const Tuple* classes = try_as_exactly<Tuple>(condition);
  if (!selector.is_predicate() && !is_exception_class(condition) &&
      (classes == nullptr || !std::all_of(classes->begin(), classes->end(), is_exception_class))) {
    return thread.raise(TypeError,
                        "expected a function, exception type or tuple of exception types");
  }
  return divide(thread, group, selector, wants_rest);
}

Result<Ref<Tuple>> split(Thread& thread, GroupException& self, View condition) {
  const GroupMatch parts = TRY(divide_by(thread, self, condition, true));
  return make_tuple({parts.matched, parts.rest});
}

Result<Value> subgroup(Thread& thread, GroupException& self, View condition) {
  return TRY(divide_by(thread, self, condition, false)).matched;
}

Status collect_leaves(Thread& thread, View exception, std::vector<Value>& leaves) {
  auto* const group = try_as<GroupException>(exception);
  if (group == nullptr) {
    leaves.emplace_back(exception);
    return {};
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" in collect_exception_group_leaf_ids"));
  const Ref<Tuple> members = exceptions_of(*group);
  for (const View member : *members) TRY(collect_leaves(thread, member, leaves));
  return {};
}

// A part of the original that was raised again, or never handled, keeps the original's history.
bool shares_history(const BaseException& part, const BaseException& original) {
  return part.traceback.get() == original.traceback.get() &&
         part.cause.get() == original.cause.get() && part.context.get() == original.context.get();
}

Status check_star_classes(Thread& thread, View classes) {
  const Views all = is<Tuple>(classes) ? Views(as<Tuple>(classes)) : Views(&classes, 1);
  for (const View type : all) {
    if (as<Type>(type).is_subtype_of(BaseExceptionGroup)) {
      return thread.raise(
          TypeError, "catching ExceptionGroups with except* is not allowed. Use except instead.");
    }
  }
  return {};
}

Result<GroupMatch> match_parts(Thread& thread, View exception, View classes) {
  const bool matches_whole = TRY(exception_matches(thread, exception, classes));
  TRY(check_star_classes(thread, classes));
  if (exception.is_none()) return GroupMatch{None, None};
  if (!is<GroupException>(exception)) {
    if (!matches_whole) return GroupMatch{None, exception};
    Value group = TRY(call(thread, BaseExceptionGroup, empty_str(), make_tuple({exception})));
    Frame& frame = *innermost_frame(thread);
    as<BaseException>(group).traceback =
        make<Traceback>(nullptr, frame_object_of(frame), frame.offset());
    return GroupMatch{std::move(group), None};
  }
  if (matches_whole) return GroupMatch{exception, None};
  const Value pair = TRY(call_method(thread, exception, "split"_name, classes));
  if (!is_exactly<Tuple>(pair)) {
    return thread.raise(TypeError, "{}.split must return a tuple, not {}", type_name(exception),
                        type_name(pair));
  }
  const Tuple& parts = as<Tuple>(pair);
  if (parts.size() < 2) {
    return thread.raise(TypeError, "{}.split must return a 2-tuple, got tuple of size {}",
                        type_name(exception), parts.size());
  }
  for (const View part : Views(parts).first(2)) {
    if (!part.is_none() && !is<BaseException>(part)) {
      return thread.raise(TypeError, "{}.split must return exceptions or None, not {}",
                          type_name(exception), type_name(part));
    }
  }
  return GroupMatch{parts[0], parts[1]};
}

constexpr Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Initialize, &initialize_exception>(),
    slot<Slot::Str, &to_text>(),
    class_method<&class_getitem>("__class_getitem__(item, /)", "The generic form of the class."),
    method<&derive>("derive(excs, /)", "A group with the same message and other exceptions."),
    method<&split>("split(condition, /)", "The part that matches, and the rest."),
    method<&subgroup>("subgroup(condition, /)", "The part that matches, or None."),
    field<&GroupException::message>("message"),
    field<&GroupException::exceptions>("exceptions"),
};

}  // namespace

constinit const Members group_members = members;

Result<GroupMatch> match_exception_group(Thread& thread, View exception, View classes) {
  GroupMatch parts = TRY(match_parts(thread, exception, classes));
  if (!parts.matched.is_none()) thread.handled->exception = parts.matched;
  return parts;
}

Result<Value> combine_group_results(Thread& thread, View original, List& raised) {
  if (raised.size() == 0) return None;
  // At most one clause has seen an exception that was not a group.
  if (!is<GroupException>(original)) return raised[0];
  const Ref<List> results = make_list();
  Selector raised_again;
  for (const View exception : raised) {
    if (!is<BaseException>(exception)) continue;
    if (shares_history(as<BaseException>(exception), as<BaseException>(original))) {
      TRY(collect_leaves(thread, exception, raised_again.leaves));
    } else {
      TRY(results->append(thread, exception));
    }
  }
  Value kept = TRY(divide(thread, original, raised_again, false)).matched;
  if (results->size() == 0) return kept;
  if (!kept.is_none()) TRY(results->append(thread, kept));
  if (results->size() == 1) return (*results)[0];
  return call(thread, BaseExceptionGroup, empty_str(), results);
}

}  // namespace pyassay::runtime
