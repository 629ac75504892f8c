// What compiled code calls without giving up what it knows. None of these runs Python code. One
// that gives a Result declines by failing, with no exception and having changed nothing.
#pragma once

#include "jit/settings.hpp"
#include "runtime/containers/dict_views.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"

namespace pyassay::jit {

// Numbers.
View box_unsigned(uint64_t bits);
// Of any int, in two's complement.
uint64_t low_bits_of(View number);
int64_t fits_unsigned(View number);
// (left * right + addend) % modulus, for a modulus above 0.
int64_t multiply_modulo(int64_t left, int64_t right, int64_t addend, int64_t modulus);
int64_t unsigned_modulo(uint64_t number, uint64_t modulus);
// Needs a divisor above 0.
double float_modulo(double number, double divisor);

// A slot of a type whose operations on these operands call nothing.
Result<Value> operate_quietly(View left, View right, SlotFunction operation);
Result<Value> repeat_quietly(View sequence, int64_t count, SlotFunction operation);
Result<Value> slice_quietly(View sequence, View start, View stop);

// Strings.
int64_t are_equal_strings(const Str& left, const Str& right);
int64_t order_strings(const Str& left, const Str& right);
Result<Value> join_strings(const View* parts, int64_t count);
Result<Value> add_strings(View left, View right);
// It consumes `left`, which may grow in place.
Result<Value> append_string(View left, Str& right);
Result<Value> format_quietly(View value, Conversion conversion, View specification);
View character_of(int64_t code_point);
int64_t code_point_at(const Str& text, int64_t index);

// Containers.
// Of the entry that the iterator is to give next; at the end, past the last. -1 if it would raise.
int64_t next_dict_position(const Dict& dict, int64_t position, int64_t expected_size,
                           int64_t remaining);
// It consumes the items.
View new_list(const View* items, int64_t count);
View new_dict();
View new_set();
// A copy of the pattern, with these values, which it consumes.
View copy_dict(Dict& pattern, const View* values);

// Attributes, by the shared plans. They are borrowed; empty means that there is no plan.
View look_up_method(View object, Str& name);
View find_planned_method(View object, Str& name);
View find_planned_attribute(View object, Str& name);
Result<Value> check_instance(View value, View classes);
// Whether that takes no Python code, for instances of this type.
bool is_plain_instance_check(Type& type, View classes);

// Generators. The first consumes the slots, and `start` is the MakeGenerator's instruction.
Result<Value> start_generator(Function& function, const View* slots, const void* start);
// Gives whether the consumer has taken the item.
int64_t offer_item(const ItemSink& sink, View item);
void finish_inlined_generator(Generator& generator);

}  // namespace pyassay::jit
