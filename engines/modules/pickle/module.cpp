// _pickle: the pickler and unpickler. https://docs.python.org/3.12/library/pickle.html
#include "modules/pickle/pickle.hpp"

namespace pyassay::modules {
namespace pickle {

Type *pickling_error, *unpickling_error;

namespace {

Status populate(Thread& thread, Module& module) {
  if (unpickling_error == nullptr) {
    const Ref<Type> base = TRY(make_exception_class(thread, "_pickle.PickleError", Exception));
    pickling_error = TRY(make_exception_class(thread, "_pickle.PicklingError", *base)).leak();
    unpickling_error = TRY(make_exception_class(thread, "_pickle.UnpicklingError", *base)).leak();
  }
  module.add("PickleError", pickling_error->base);
  module.add("PicklingError", pickling_error);
  module.add("UnpicklingError", unpickling_error);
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
