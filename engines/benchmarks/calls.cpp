// One Python function, called through each protocol from C++.
#include "runtime/protocols/calls.hpp"

#include <string>
#include <vector>

#include "native.hpp"
#include "runtime/containers/dict.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::benchmarks {
namespace {

enum class Protocol { Vectorcall, Tuple };
enum class Passing { ByPosition, ByKeyword };

template <Protocol protocol, Passing passing>
Status call_through(Thread& thread, benchmark::State& state) {
  const int64_t count = state.range(0);
  std::string parameters;
  std::vector<View> names;
  for (int64_t at = 0; at < count; ++at) {
    const std::string name = "p" + std::to_string(at);
    parameters += name + ",";
    names.emplace_back(intern(name));
  }
  const Value function = TRY(evaluate(thread, "", "lambda " + parameters + ": None"));
  const std::vector<View> values(names.size(), None);
  const Ref<Tuple> keyword_names = make_tuple(Views(names.data(), count));
  const Arguments arguments = passing == Passing::ByPosition
                                  ? Arguments{values.data(), count}
                                  : Arguments{values.data(), 0, &*keyword_names};

  for ([[maybe_unused]] auto iteration : state) {
    if constexpr (protocol == Protocol::Vectorcall) {
      TRY(vectorcall(thread, function, arguments));
    } else {
      // Packing the arguments is what the protocol costs its caller.
      const Ref<Tuple> positional = make_tuple(arguments.positional());
      const Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
      TRY(call_with_tuple(thread, function, *positional, keywords.get()));
    }
  }
  return {};
}

void add_by_count(const char* name, Workload workload) {
  add(name, workload)->ArgName("arguments")->Arg(1)->Arg(3)->Arg(8);
}

}  // namespace

void add_call_benchmarks() {
  using enum Passing;
  add_by_count("call protocols/vectorcall", call_through<Protocol::Vectorcall, ByPosition>);
  add_by_count("call protocols/tuple call", call_through<Protocol::Tuple, ByPosition>);
  add_by_count("call protocols with keywords/vectorcall",
               call_through<Protocol::Vectorcall, ByKeyword>);
  add_by_count("call protocols with keywords/tuple call", call_through<Protocol::Tuple, ByKeyword>);
}

}  // namespace pyassay::benchmarks
