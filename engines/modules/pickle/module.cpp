// _pickle: the pickler and unpickler. https://docs.python.org/3.12/library/pickle.html
#include "modules/pickle/pickle.hpp"

namespace pyassay::modules {
namespace pickle {

namespace {

Status populate(Thread& thread, Module& module) {
  TRY(pickle_error.add_to(thread, module, Exception));
  TRY(pickling_error.add_to(thread, module, *pickle_error));
  TRY(unpickling_error.add_to(thread, module, *pickle_error));
  module.add(buffer_type);
  add_pickler(module);
  add_unpickler(module);
  return {};
}

}  // namespace
}  // namespace pickle

extern const NativeModule pickle_module{
    "_pickle", "The pickler and the unpickler.", {}, &pickle::populate};

}  // namespace pyassay::modules
