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

struct DictIterator : Object {
  // Null once exhausted.
  Ref<Dict> dict;
  // Going backwards, just after the next entry to look at.
  int64_t position;
  // -1 once a change of size has been reported, so that it is reported again.
  int64_t expected_size;
  int64_t remaining;
  void trace(Tracer& tracer) { tracer(dict); }
};

// Indexed by DictPart; the iterators first by whether they go backwards.
extern Type dict_view_types[3];
extern Type dict_iterator_types[2][3];

Value make_dict_iterator(Dict& dict, DictPart part, bool backwards);

}  // namespace pyassay::runtime
