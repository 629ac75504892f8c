// Python functions, their cells, and methods bound to an object.
#pragma once

#include "runtime/containers/dict.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::runtime {

struct Cell : Object {
  static Type type;
  Value value;
  void trace(Tracer& tracer) { tracer(value); }
};

struct Function : Object {
  static Type type;
  Ref<Code> code;
  Ref<Dict> globals;
  Ref<Dict> builtins;
  // These three may be null.
  Ref<Tuple> closure = {};
  Ref<Tuple> defaults = {};
  Ref<Dict> keyword_defaults = {};
  Ref<Str> name = {};
  Ref<Str> qualified_name = {};
  Value doc = {};
  Value module = {};
  // Empty, a dict, or a tuple of alternating names and values that becomes one when it is read.
  Value annotations = {};
  Value type_parameters = {};
  Ref<Dict> dict = {};
  // Frames borrow their code from the function, so code that is replaced while it runs goes here.
  Ref<List> retired_code = {};

  void trace(Tracer& tracer) {
    tracer(globals, builtins, closure, defaults, keyword_defaults, name, qualified_name, doc,
           module, annotations, type_parameters, dict, retired_code);
  }
};

// Takes __builtins__ and __module__ from the globals.
Ref<Function> make_function(Thread& thread, Code& code, Dict& globals);

struct BoundMethod : Object {
  static Type type;
  Value function;
  Value self;
  void trace(Tracer& tracer) { tracer(function, self); }
};

}  // namespace pyassay::runtime
