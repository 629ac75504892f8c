// The unpickler's stack and memo, and the instructions that plain data is made of.
#include "modules/pickle/reader.hpp"

#include <algorithm>

#include "runtime/containers/set.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::modules::pickle {

View NumberedMemo::find_far(Thread& thread, int64_t number) {
  return far_ ? far_->find(thread, make_int(number)).take() : View();
}

Status NumberedMemo::put_generally(Thread& thread, int64_t number, View object) {
  constexpr int64_t widest_gap = 256;
  count_ += int{!find(thread, number)};
  if (number > 2 * count_ + widest_gap && number >= near_.size()) {
    if (!far_) far_ = make_dict();
    return Ref(far_)->set(thread, make_int(number), object);
  }
  if (number >= near_.capacity) TRY(near_.reserve(thread, 2 * number + 32));
  while (near_.size() <= number) TRY(near_.append(thread, {}));
  const Value replaced = std::exchange(near_[number], object);
  return {};
}

void NumberedMemo::clear() {
  count_ = 0;
  const Ref<Dict> far = std::move(far_);
  near_.clear();
}

Result<Ref<Dict>> NumberedMemo::to_dict(Thread& thread) {
  const Ref<Dict> result = far_ ? far_->copy() : make_dict();
  for (int64_t i = 0; i < near_.size(); ++i) {
    if (near_[i]) TRY(result->set(thread, View::small(i), near_[i]));
  }
  return result;
}

Status NumberedMemo::assign(Thread& thread, Dict& source) {
  clear();
  for (int64_t position = 0; const DictEntry* entry = source.next(position);) {
    if (!is_int(entry->key)) return thread.raise(TypeError, "memo key must be integers");
    const Value object = entry->value;
    const int64_t number = TRY(to_int64(thread, Value(entry->key)));
    if (number < 0) return thread.raise(ValueError, "memo key must be positive integers.");
    TRY(put(thread, number, object));
  }
  return {};
}

void Reader::drop_from(int64_t start) {
  while (stack_.length > start) release(stack_.items[--stack_.length]);
}

Status Reader::replace_from(int64_t start, Value value) {
  drop_from(start);
  return push(std::move(value));
}

Failure Reader::raise_underflow() {
  return thread_.raise(*unpickling_error, "{}",
                       marks_.size() > 0 ? "unexpected MARK found" : "unpickling stack underflow");
}

Result<int64_t> Reader::pop_mark() {
  if (marks_.size() == 0) return thread_.raise(*unpickling_error, "could not find MARK");
  return std::exchange(floor_, marks_[--marks_.length].small_int());
}

Result<View> Reader::target_below(int64_t start) {
  if (start <= floor_) return raise_underflow();
  return View(stack_[start - 1]);
}

// For what picklers go on to memoize.
PYASSAY_INLINE Status Reader::push_new(Value value) {
  if (input_.accept(Opcode::Memoize)) TRY(memo_.put(thread_, memo_.size(), value));
  return push(std::move(value));
}

Status Reader::push_str(size_t size) {
  const std::string_view bytes = TRY(input_.take(size));
  if (size <= UINT8_MAX && ascii_prefix_size(bytes) == size) return push_new(make_ascii_str(bytes));
  return push(TRY(decode_utf8(thread_, bytes, "surrogatepass")));
}

Status Reader::push_stored(int64_t number) {
  if (const View object = memo_.find(thread_, number)) return push(object);
  return thread_.raise(*unpickling_error, "Memo value not found at index {}", number);
}

Status Reader::store(int64_t number) { return memo_.put(thread_, number, stack_[TRY(top(1))]); }

Status Reader::collect_tuple(int64_t start) {
  const int64_t size = stack_.length - start;
  if (size == 0) return push(empty_tuple());
  Ref<Tuple> tuple = Tuple::uninitialized(size);
  for (int64_t i = 0; i < size; ++i) (*tuple)[i].initialize(Value::adopt(stack_[start + i]));
  stack_.length = start;
  return push_new(std::move(tuple));
}

Status Reader::append(int64_t start) {
  const View target = TRY(target_below(start));
  const Views items = from(start);
  if (items.empty()) return {};
  if (List* const list = try_as_exactly<List>(target)) {
    if (list->size() + items.size() > list->capacity)
      TRY(list->reserve(thread_, list->size() + items.size()));
    std::copy(items.begin(), items.end(), static_cast<View*>(list->end()));
    list->length += items.size();
    stack_.length = start;
    return {};
  }
  if (const Value extend = TRY(get_optional_attribute(thread_, target, "extend"_name))) {
    TRY(call(thread_, extend, make_list(items)));
  } else {
    const Value add = TRY(get_attribute(thread_, target, "append"_name));
    for (const View item : items) TRY(call(thread_, add, item));
  }
  drop_from(start);
  return {};
}

Status Reader::set_items(View target, int64_t start, const char* instruction) {
  if ((stack_.length - start) % 2 != 0)
    return thread_.raise(*unpickling_error, "odd number of items for {}", instruction);
  for (int64_t i = start; i < stack_.length; i += 2) {
    TRY(is_exactly<Dict>(target)
            ? as<Dict>(target).set(thread_, stack_[i], std::move(stack_[i + 1]))
            : set_item(thread_, target, stack_[i], stack_[i + 1]));
  }
  drop_from(start);
  return {};
}

Status Reader::add_items(int64_t start) {
  const View target = TRY(target_below(start));
  if (is_instance_of(target, set_type)) {
    for (const View item : from(start)) TRY(set_add(thread_, target, item));
  } else if (!from(start).empty()) {
    const Value add = TRY(get_attribute(thread_, target, "add"_name));
    for (const View item : from(start)) TRY(call(thread_, add, item));
  }
  drop_from(start);
  return {};
}

Status Reader::apply(int64_t start) {
  const Tuple* const arguments = try_as<Tuple>(stack_[start + 1]);
  if (arguments == nullptr) return thread_.raise(TypeError, "argument list must be a tuple");
  Value made = TRY(vectorcall(thread_, stack_[start], {arguments->data(), arguments->size()}));
  drop_from(start);
  return push_new(std::move(made));
}

Result<Value> Reader::load(View data) {
  using enum Opcode;
  const Nesting nesting(thread_);
  TRY(nesting.check(" while unpickling an object"));
  protocol_ = 0;
  if (data) TRY(input_.hold(data));
  while (true) {
    // An instruction that breaks out of the switch pushes this.
    View plain;
    switch (const Opcode opcode = TRY(input_.take_opcode())) {
      case NoneValue: plain = None; break;
      case TrueValue: plain = True; break;
      case FalseValue: plain = False; break;
      case Int1: plain = View::small(TRY(input_.take<uint8_t>())); break;
      case Int2: plain = View::small(TRY(input_.take<uint16_t>())); break;
      case Int4: plain = View::small(TRY(input_.take<int32_t>())); break;
      case Float8:
        plain = make_float(std::bit_cast<double>(__builtin_bswap64(TRY(input_.take<uint64_t>()))))
                    .leak();
        break;
      case Str1: TRY(push_str(TRY(input_.take<uint8_t>()))); continue;
      case Str4: TRY(push_str(TRY(input_.take<uint32_t>()))); continue;
      case Bytes1:
        TRY(push_new(make_bytes(TRY(input_.take(TRY(input_.take<uint8_t>()))))));
        continue;
      case Reduce: TRY(apply(TRY(top(2)))); continue;
      case Get1: TRY(push_stored(TRY(input_.take<uint8_t>()))); continue;
      case Get4: TRY(push_stored(TRY(input_.take<uint32_t>()))); continue;
      case Put1: TRY(store(TRY(input_.take<uint8_t>()))); continue;
      case Put4: TRY(store(TRY(input_.take<uint32_t>()))); continue;
      case Memoize: TRY(store(memo_.size())); continue;
      case Mark:
        TRY(marks_.append(thread_, View::small(std::exchange(floor_, stack_.length))));
        continue;
      case EmptyTuple: TRY(collect_tuple(stack_.length)); continue;
      case Single: TRY(collect_tuple(TRY(top(1)))); continue;
      case Pair: TRY(collect_tuple(TRY(top(2)))); continue;
      case Triple: TRY(collect_tuple(TRY(top(3)))); continue;
      case MakeTuple: TRY(collect_tuple(TRY(pop_mark()))); continue;
      case EmptyList: TRY(push_new(make<List>())); continue;
      case Append: TRY(append(TRY(top(1)))); continue;
      case Appends: TRY(append(TRY(pop_mark()))); continue;
      case EmptyDict: TRY(push_new(make<Dict>())); continue;
      case SetItem:
      case SetItems: {
        const int64_t start = TRY(opcode == SetItem ? top(2) : pop_mark());
        TRY(set_items(TRY(target_below(start)), start, "SETITEMS"));
        continue;
      }
      case Frame: TRY(input_.require(TRY(input_.take<uint64_t>()))); continue;
      case Stop: TRY(input_.catch_up()); return stack_[TRY(top(1))];
      default: TRY(execute(opcode)); continue;
    }
    TRY(push(Value::adopt(plain)));
  }
}

}  // namespace pyassay::modules::pickle
