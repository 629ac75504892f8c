// Making a large aggregate quickly.
#pragma once

namespace pyassay::runtime {

// A T whose members each start with their default. g++ clears an aggregate of over 64 bytes with a
// string instruction, which takes longer to start than all the stores do.
template <class T>
struct Memberwise : T {
  Memberwise() {}  // `= default` would make it an aggregate again.
};

}  // namespace pyassay::runtime
