// State that one part of the engine keeps to itself, in a Thread or in the Interpreter.
//
//   struct Dialects { Ref<Dict> by_name = make_dict(); };
//   Dict& dialects() { return *interpreter.state.of<Dialects>().by_name; }
//   Dict& formats() { return *interpreter.state.once([] { return make_dict(); }); }
//
// Each piece is made when it is first asked for, and never moves. A thread's pieces die with it.
#pragma once

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

class StateTable {
 public:
  // What `make` returned the first time that this lambda came here.
  template <class Make>
  PYASSAY_INLINE auto& once(Make make) {
    void* piece = pieces_[place_of<Make>];
    if (piece == nullptr) [[unlikely]]
      piece = add(make);
    return *static_cast<decltype(make())*>(piece);
  }
  // The one State.
  template <class State>
  PYASSAY_INLINE State& of() {
    return once([] { return State(); });
  }

  void clear();

  static constexpr size_t capacity = 160;
  using Destroyer = void (*)(void* piece);

 private:
  // The same in every table. It is 0, which is always vacant, until the piece is first made.
  template <class Make>
  static inline size_t place_of = 0;

  static size_t new_place(Destroyer destroyer);
  template <class Make>
  [[gnu::noinline, gnu::cold]] void* add(Make make) {
    using Piece = decltype(make());
    if (place_of<Make> == 0)
      place_of<Make> = new_place([](void* piece) { delete static_cast<Piece*>(piece); });
    return pieces_[place_of<Make>] = new Piece(make());
  }

  void* pieces_[capacity] = {};
};

}  // namespace pyassay::runtime
