// What an engine without bytecode keeps in a code object instead.
#pragma once

namespace pyassay::runtime {

// CodeFields::origin points to this base.
class CodeOrigin {
 public:
  virtual ~CodeOrigin() = default;

  // Whether both do the same at the same source positions; `other` is of the same engine.
  virtual bool equals(const CodeOrigin& other) const = 0;
};

}  // namespace pyassay::runtime
