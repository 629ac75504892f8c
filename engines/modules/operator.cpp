// _operator: Python's operators as functions. https://docs.python.org/3.12/library/operator.html
#include "modules/module.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules {
namespace {

using enum BinaryOperator;

template <BinaryOperator op>
Result<Value> binary(Thread& thread, View left, View right) {
  if (View result; try_arithmetic<op>(left, right, result)) return result;
  return binary_operation(thread, op, left, right);
}

template <BinaryOperator op>
Result<Value> in_place(Thread& thread, View left, View right) {
  return in_place_operation(thread, op, left, right);
}

template <UnaryOperator op>
Result<Value> unary(Thread& thread, View operand) {
  return unary_operation(thread, op, operand);
}

template <Comparison comparison>
Result<Value> comparing(Thread& thread, View left, View right) {
  return compare(thread, comparison, left, right);
}

template <bool wanted>
Result<bool> truth_is(Thread& thread, View value) {
  return TRY(is_true(thread, value)) == wanted;
}

template <bool wanted>
bool identity_is(Thread&, View left, View right) {
  return (left == right) == wanted;
}

template <bool is_in_place>
Result<Value> join(Thread& thread, View left, View right) {
  const Type& type = type_of(left);
  auto own_way = is_in_place ? type.slot<Slot::InPlaceConcatenate>() : nullptr;
  if (own_way == nullptr) own_way = type.slot<Slot::Concatenate>();
  if (own_way != nullptr) return own_way(thread, left, right);
  if (!is_sequence(left) || !is_sequence(right)) {
    return thread.raise(TypeError, "'{}' object can't be concatenated", type_name(left));
  }
  return is_in_place ? in_place<Add>(thread, left, right)
                     : binary_operation(thread, Add, left, right);
}

Result<Value> iterate_to_search(Thread& thread, View iterable) {
  if (is_iterable(iterable)) return iterate(thread, iterable);
  return thread.raise(TypeError, "argument of type '{}' is not iterable", type_name(iterable));
}

Result<int64_t> count_of(Thread& thread, View iterable, View wanted) {
  return count_matches(thread, TRY(iterate_to_search(thread, iterable)), wanted);
}

Result<int64_t> index_of(Thread& thread, View iterable, View wanted) {
  return index_of_match(thread, TRY(iterate_to_search(thread, iterable)), wanted);
}

Result<Value> call_given(Thread& thread, View callee, const Arguments& arguments) {
  return vectorcall(thread, callee, arguments);
}

// The time taken depends on the length of `right` alone.
bool are_equal_in_constant_time(std::string_view left, std::string_view right) {
  volatile unsigned difference = left.size() != right.size() ? 1 : 0;
  const char* const compared = left.size() == right.size() ? left.data() : right.data();
  for (size_t i = 0; i < right.size(); ++i) difference = difference | (compared[i] ^ right[i]);
  return difference == 0;
}

Result<bool> compare_digests(Thread& thread, View left, View right) {
  if (is<Str>(left) && is<Str>(right)) {
    if (!as<Str>(left).is_ascii || !as<Str>(right).is_ascii) {
      return thread.raise(TypeError,
                          "comparing strings with non-ASCII characters is not supported");
    }
    return are_equal_in_constant_time(as<Str>(left).latin1(), as<Str>(right).latin1());
  }
  if (!has_buffer(left) && !has_buffer(right)) {
    return thread.raise(TypeError,
                        "unsupported operand types(s) or combination of types: '{}' and '{}'",
                        type_name(left), type_name(right));
  }
  Buffer left_bytes;
  Buffer right_bytes;
  TRY(left_bytes.acquire(thread, left));
  TRY(right_bytes.acquire(thread, right));
  return are_equal_in_constant_time(left_bytes.view(), right_bytes.view());
}

// itemgetter, attrgetter and methodcaller.
struct Accessor : Object {
  // What it was made with.
  Ref<Tuple> arguments;
  // For attrgetter, a tuple of names for each argument. For methodcaller, its keywords or null.
  Ref<Tuple> paths = {};
  Ref<Dict> keywords = {};
  // For an attrgetter of just one name.
  AttributeCache cache = {};
  void trace(Tracer& tracer) { tracer(arguments, paths, keywords); }
};

Status check_one_argument(Thread& thread, std::string_view name, const Arguments& arguments,
                          bool allows_more) {
  if (arguments.keyword_names != nullptr)
    return thread.raise(TypeError, "{}() takes no keyword arguments", name);
  if (arguments.count == 1 || (allows_more && arguments.count > 1)) return {};
  return thread.raise(TypeError, "{} expected 1 argument, got {}", name, arguments.count);
}

PYASSAY_INLINE Result<View> operand_of(Thread& thread, Accessor& self, const Arguments& arguments) {
  if (arguments.count != 1 || arguments.keyword_names != nullptr) [[unlikely]]
    TRY(check_one_argument(thread, short_type_name(self), arguments, false));
  return arguments[0];
}

// One part of the operand, or a tuple of several.
template <auto get>
PYASSAY_INLINE Result<Value> get_parts(Thread& thread, View operand, Tuple& selectors) {
  if (selectors.size() == 1) return get(thread, operand, selectors[0]);
  Ref<Tuple> parts = TRY(Tuple::of_size(thread, selectors.size()));
  for (int64_t i = 0; i < parts->size(); ++i)
    (*parts)[i].initialize(TRY(get(thread, operand, selectors[i])));
  return parts;
}

Result<Value> create_item_getter(Thread& thread, Type& type, const Arguments& arguments) {
  TRY(check_one_argument(thread, "itemgetter", arguments, true));
  return make_as<Accessor>(type, make_tuple(arguments.positional()));
}

Result<Value> get_items(Thread& thread, Accessor& self, const Arguments& arguments) {
  return get_parts<&get_item>(thread, TRY(operand_of(thread, self, arguments)), *self.arguments);
}

Result<Value> create_attribute_getter(Thread& thread, Type& type, const Arguments& arguments) {
  TRY(check_one_argument(thread, "attrgetter", arguments, true));
  Ref<Tuple> paths = make_tuple(arguments.positional());
  Ref<Tuple> shown = make_tuple(arguments.positional());
  for (int64_t i = 0; i < paths->size(); ++i) {
    Value& path = (*paths)[i];
    if (!is<Str>(path)) return thread.raise(TypeError, "attribute name must be a string");
    const Ref<List> names = make_list();
    Str& dotted = as<Str>(path);
    for (int64_t start = 0, end = 0; end <= dotted.size(); ++end) {
      if (end < dotted.size() && dotted[end] != '.') continue;
      TRY(names->append(thread, intern(*TRY(substring(thread, dotted, start, end)))));
      start = end + 1;
    }
    // A name keeps its class unless it is split.
    if (names->size() > 1) (*shown)[i] = TRY(substring(thread, dotted, 0, dotted.size()));
    if (names->size() == 1 && !is_exactly<Str>(dotted)) (*names)[0] = dotted;
    path = make_tuple(Views(*names));
  }
  return make_as<Accessor>(type, std::move(shown), std::move(paths));
}

Result<Value> follow_path(Thread& thread, View start, View path) {
  const Views names = as<Tuple>(path);
  if (names.size() == 1) return get_attribute(thread, start, as<Str>(names[0]));
  Value object = start;
  for (const View name : names) object = TRY(get_attribute(thread, object, as<Str>(name)));
  return object;
}

Result<Value> get_attributes(Thread& thread, Accessor& self, const Arguments& arguments) {
  const View operand = TRY(operand_of(thread, self, arguments));
  if (const Tuple& first = as<Tuple>((*self.paths)[0]);
      self.paths->size() == 1 && first.size() == 1 && is_exactly<Str>(first[0])) {
    return load_attribute(thread, operand, as<Str>(first[0]), self.cache);
  }
  return get_parts<&follow_path>(thread, operand, *self.paths);
}

Result<Value> create_method_caller(Thread& thread, Type& type, const Arguments& arguments) {
  if (arguments.count == 0) {
    return thread.raise(TypeError, "methodcaller needs at least one argument, the method name");
  }
  if (!is<Str>(arguments[0])) return thread.raise(TypeError, "method name must be a string");
  Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
  return make_as<Accessor>(type, make_tuple(arguments.positional()), nullptr, std::move(keywords));
}

Result<Value> call_its_method(Thread& thread, Accessor& self, const Arguments& arguments) {
  const View operand = TRY(operand_of(thread, self, arguments));
  Str& name = as<Str>((*self.arguments)[0]);
  const Views rest = Views(*self.arguments).from(1);
  if (rest.empty() && !self.keywords) return call_method(thread, operand, name);
  const Value method = TRY(get_attribute(thread, operand, name));
  if (!self.keywords) return vectorcall(thread, method, {rest.data(), rest.size()});
  return call_with_tuple(thread, method, *make_tuple(rest), self.keywords.get());
}

Result<Ref<Str>> describe(Thread& thread, Accessor& self) {
  const ReprGuard guard(self);
  StrBuilder text;
  text.append(type_name(self));
  text.append(guard.is_recursive() ? "(..." : "(");
  if (!guard.is_recursive()) {
    TRY(append_items(thread, text, *self.arguments));
    if (self.keywords) TRY(append_keywords(thread, text, *self.keywords));
  }
  text.append(')');
  return text.finish(thread);
}

Result<Value> reduce(Thread& thread, Accessor& self) {
  if (!self.keywords) return make_pair(type_of(self), self.arguments);
  // Pickle passes no keywords, so they are bound beforehand.
  const Value partial = TRY(import_attribute(thread, "functools", "partial"_name));
  const Ref<Tuple> leading = make_pair(type_of(self), (*self.arguments)[0]);
  Value factory = TRY(call_with_tuple(thread, partial, *leading, self.keywords.get()));
  return make_pair(std::move(factory), make_tuple(Views(*self.arguments).from(1)));
}

template <auto create, auto apply, Literal signature>
const Member accessor_members[4] = {
    with_signature(slot<Slot::New, create>(), signature.characters),
    slot<Slot::VectorCall, apply>(),
    slot<Slot::Repr, &describe>(),
    reduce_method<&reduce>(),
};

Type types[] = {
    {layout_of<Accessor>,
     "operator.itemgetter",
     accessor_members<&create_item_getter, &get_items, "itemgetter(item, /, *items)">,
     {.doc = "A callable that fetches the given items of its operand."}},
    {layout_of<Accessor>,
     "operator.attrgetter",
     accessor_members<&create_attribute_getter, &get_attributes, "attrgetter(attr, /, *attrs)">,
     {.doc = "A callable that fetches the given attributes of its operand; names may be dotted."}},
    {layout_of<Accessor>,
     "operator.methodcaller",
     accessor_members<&create_method_caller, &call_its_method,
                      "methodcaller(name, /, *args, **kwargs)">,
     {.doc = "A callable that calls the given method of its operand with the given arguments."}},
};

#define OPERATOR(op, name, in_place_name, symbol)            \
  function<&binary<op>>(name "(a, b, /)", "a " symbol " b"), \
      function<&in_place<op>>(in_place_name "(a, b, /)", "a " symbol "= b")

const Member functions[] = {
    OPERATOR(Add, "add", "iadd", "+"),
    OPERATOR(Subtract, "sub", "isub", "-"),
    OPERATOR(Multiply, "mul", "imul", "*"),
    OPERATOR(MatrixMultiply, "matmul", "imatmul", "@"),
    OPERATOR(FloorDivide, "floordiv", "ifloordiv", "//"),
    OPERATOR(Divide, "truediv", "itruediv", "/"),
    OPERATOR(Remainder, "mod", "imod", "%"),
    OPERATOR(Power, "pow", "ipow", "**"),
    OPERATOR(ShiftLeft, "lshift", "ilshift", "<<"),
    OPERATOR(ShiftRight, "rshift", "irshift", ">>"),
    OPERATOR(And, "and_", "iand", "&"),
    OPERATOR(Xor, "xor", "ixor", "^"),
    OPERATOR(Or, "or_", "ior", "|"),
    function<&unary<UnaryOperator::Negative>>("neg(a, /)", "-a"),
    function<&unary<UnaryOperator::Positive>>("pos(a, /)", "+a"),
    function<&unary<UnaryOperator::Absolute>>("abs(a, /)", "abs(a)"),
    function<&unary<UnaryOperator::Invert>>("inv(a, /)", "~a"),
    function<&unary<UnaryOperator::Invert>>("invert(a, /)", "~a"),
    function<&comparing<Comparison::Equal>>("eq(a, b, /)", "a == b"),
    function<&comparing<Comparison::NotEqual>>("ne(a, b, /)", "a != b"),
    function<&comparing<Comparison::Less>>("lt(a, b, /)", "a < b"),
    function<&comparing<Comparison::LessEqual>>("le(a, b, /)", "a <= b"),
    function<&comparing<Comparison::Greater>>("gt(a, b, /)", "a > b"),
    function<&comparing<Comparison::GreaterEqual>>("ge(a, b, /)", "a >= b"),
    function<&truth_is<true>>("truth(a, /)", "bool(a)"),
    function<&truth_is<false>>("not_(a, /)", "not a"),
    function<&identity_is<true>>("is_(a, b, /)", "a is b"),
    function<&identity_is<false>>("is_not(a, b, /)", "a is not b"),
    function<&to_index>("index(a, /)", "a.__index__()"),
    function<&join<false>>("concat(a, b, /)", "a + b, for sequences"),
    function<&join<true>>("iconcat(a, b, /)", "a += b, for sequences"),
    function<&contains>("contains(a, b, /)", "b in a"),
    function<&count_of>("countOf(a, b, /)", "How many items of a are or equal b."),
    function<&index_of>("indexOf(a, b, /)",
                        "The position of the first item of a that is or equals b."),
    function<&get_item>("getitem(a, b, /)", "a[b]"),
    function<&set_item>("setitem(a, b, c, /)", "a[b] = c"),
    function<&delete_item>("delitem(a, b, /)", "del a[b]"),
    function<&length_hint>("length_hint(obj, default=0, /)",
                           "The object's length, or an estimate, or the default."),
    function<&call_given>("call(obj, /, *args, **kwargs)", "obj(*args, **kwargs)"),
    function<&compare_digests>("_compare_digest(a, b, /)",
                               "a == b, in a time that reveals nothing of their contents"),
};
#undef OPERATOR

Status populate(Thread&, Module& module) {
  for (Type& type : types) module.add(type);
  return {};
}

}  // namespace

extern const NativeModule operator_module{"_operator", "Python's operators as functions.",
                                          functions, &populate};

}  // namespace pyassay::modules
