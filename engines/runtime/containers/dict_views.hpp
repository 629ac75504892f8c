// A dict's views and iterators.
#pragma once

#include "runtime/containers/dict.hpp"

namespace pyassay::runtime {

enum class DictPart : uint8_t { Keys, Values, Items };

struct DictView : Object {
  Ref<Dict> dict;
  int64_t size() const { return dict->size(); }
  void trace(Tracer& tracer) { tracer(dict); }
};

// Indexed by DictPart.
extern Type dict_view_types[3];

Value make_dict_iterator(Dict& dict, DictPart part, bool backwards);

}  // namespace pyassay::runtime
