// The dict's table with int and str keys. An iteration goes over all n keys.
#include "runtime/containers/dict.hpp"

#include <string>
#include <vector>

#include "native.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::benchmarks {
namespace {

enum class Key { Int, Str };

std::vector<Value> make_keys(Key kind, int64_t first, int64_t count) {
  std::vector<Value> keys;
  for (int64_t number = first; number < first + count; ++number) {
    // An odd factor scatters the ints over the table, as hashing does the strings.
    keys.push_back(kind == Key::Int ? make_int(number * 7919)
                                    : Value(make_str("key" + std::to_string(number))));
  }
  return keys;
}

Result<Ref<Dict>> dict_of(Thread& thread, const std::vector<Value>& keys) {
  Ref<Dict> dict = make_dict();
  for (const Value& key : keys) TRY(dict->set(thread, key, key));
  return dict;
}

template <Key kind>
Status build(Thread& thread, benchmark::State& state) {
  const std::vector<Value> keys = make_keys(kind, 0, state.range(0));
  for ([[maybe_unused]] auto iteration : state) TRY(dict_of(thread, keys));
  return {};
}

template <Key kind, bool present>
Status look_up(Thread& thread, benchmark::State& state) {
  const int64_t count = state.range(0);
  const std::vector<Value> keys = make_keys(kind, 0, count);
  const Ref<Dict> dict = TRY(dict_of(thread, keys));
  const std::vector<Value> wanted = present ? keys : make_keys(kind, count, count);
  for ([[maybe_unused]] auto iteration : state) {
    for (const Value& key : wanted) benchmark::DoNotOptimize(TRY(dict->find(thread, key)));
  }
  return {};
}

void add_by_size(const char* name, Workload workload) {
  add(name, workload)->ArgName("n")->Arg(10)->Arg(300)->Arg(10'000);
}

}  // namespace

void add_dict_benchmarks() {
  add_by_size("building a dict/int keys", build<Key::Int>);
  add_by_size("building a dict/str keys", build<Key::Str>);
  add_by_size("dict lookups/int keys", look_up<Key::Int, true>);
  add_by_size("dict lookups/absent int keys", look_up<Key::Int, false>);
  add_by_size("dict lookups/str keys", look_up<Key::Str, true>);
  add_by_size("dict lookups/absent str keys", look_up<Key::Str, false>);
}

}  // namespace pyassay::benchmarks
