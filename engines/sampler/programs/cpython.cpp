// The module `_pyassay_sampler` for CPython 3.7 and later, built without Python's headers.
//
// It calls only the stable interface. Frames are not part of that and change with every release, so
// `calibrate` finds their fields by looking for known values in two frames that are running.
#include <unistd.h>

#include <array>
#include <bit>
#include <cstdint>

#include "sampler/sampler.hpp"

// NOLINTBEGIN(readability-identifier-naming): these names are CPython's.
extern "C" {
void* PyModule_Create2(void* definition, int version);
void* PyThreadState_Get();
int PyArg_ParseTuple(void* arguments, const char* format, ...);
void* Py_BuildValue(const char* format, ...);
void* PyList_New(ssize_t size);
int PyList_SetItem(void* list, ssize_t index, void* item);
void* PyInit__pyassay_sampler();
}
// NOLINTEND(readability-identifier-naming)

namespace {

namespace sampler = pyassay::sampler;

using Address = std::uintptr_t;
constexpr Address word = sizeof(Address);
// From 3.14 on, a frame's reference to its code has flags in its lowest bits.
constexpr Address tag_bits = 3;

// Offsets in bytes.
struct Layout {
  Address thread_state;
  // In the thread's state, of the running frame or, in 3.11 and 3.12, of a record that holds it.
  Address frame;
  bool is_indirect;
  Address frame_in_record;
  // In a frame.
  Address code;
  Address previous;
  Address position;
  // From 3.11 on the position is an address, and the instructions begin here in the code object.
  // Before that it is an int, which counts units of `unit` bytes.
  Address instructions;
  int unit;
  Address code_type;
} layout;

template <typename Value = Address>
Value load(Address address) {
  return *std::bit_cast<const volatile Value*>(address);
}

// Zero where nothing can be read. The kernel checks the address, as it does for any write to a
// pipe.
class Prober {
 public:
  Prober() : is_open_(pipe(ends_.data()) == 0) {}
  ~Prober() {
    for (const int end : ends_) close(end);
  }
  Prober(const Prober&) = delete;
  Prober& operator=(const Prober&) = delete;

  template <typename Value = Address>
  [[nodiscard]] Value at(Address address) const {
    Value value = 0;
    if (!is_open_ || write(ends_[1], std::bit_cast<const void*>(address), sizeof value) <= 0)
      return 0;
    return read(ends_[0], &value, sizeof value) == sizeof value ? value : 0;
  }

 private:
  std::array<int, 2> ends_{-1, -1};
  bool is_open_;
};

// The codes of the function that calls `calibrate` and of its caller, and the latter's f_lasti.
struct Known {
  Address inner;
  Address outer;
  int offset;
};

bool find_position(const Prober& memory, Address frame, const Known& known) {
  constexpr Address most_bytes = 16 * word;
  const bool is_address = layout.instructions != 0;
  for (Address at = 0; at < most_bytes; at += is_address ? word : sizeof(int)) {
    layout.position = at;
    if (is_address ? memory.at(frame + at) == known.outer + layout.instructions + known.offset
                   : memory.at<int>(frame + at) == known.offset / layout.unit) {
      return true;
    }
  }
  return false;
}

bool find_fields(const Prober& memory, Address frame, const Known& known) {
  constexpr Address most_bytes = 8 * word;
  for (layout.code = 0; layout.code < most_bytes; layout.code += word) {
    if ((memory.at(frame + layout.code) & ~tag_bits) != known.inner) continue;
    for (layout.previous = 0; layout.previous < most_bytes; layout.previous += word) {
      const Address caller = memory.at(frame + layout.previous);
      if ((memory.at(caller + layout.code) & ~tag_bits) == known.outer) {
        return find_position(memory, caller, known);
      }
    }
  }
  return false;
}

bool find_layout(const Known& known) {
  constexpr Address most_bytes = 24 * word;
  const Prober memory;
  layout.thread_state = std::bit_cast<Address>(PyThreadState_Get());
  layout.code_type = load(known.inner + word);
  for (layout.frame = 0; layout.frame < most_bytes; layout.frame += word) {
    const Address found = memory.at(layout.thread_state + layout.frame);
    layout.is_indirect = false;
    if (find_fields(memory, found, known)) return true;
    layout.is_indirect = true;
    for (layout.frame_in_record = 0; layout.frame_in_record <= word;
         layout.frame_in_record += word) {
      if (find_fields(memory, memory.at(found + layout.frame_in_record), known)) return true;
    }
  }
  return false;
}

// Where its count of references would be, a freed object has an address or nothing.
std::uint32_t* references_of(Address code) {
  const bool is_code = code != 0 && load(code + word) == layout.code_type;
  if (!is_code || load<std::uint16_t>(code + sizeof(std::uint32_t)) != 0) return nullptr;
  return std::bit_cast<std::uint32_t*>(code);
}

std::size_t walk(std::span<sampler::Place> places) {
  Address frame = load(layout.thread_state + layout.frame);
  if (layout.is_indirect) frame = load(frame + layout.frame_in_record);
  std::size_t depth = 0;
  // The limit also ends a chain that leads in a circle.
  for (std::size_t seen = 0; frame != 0 && seen < places.size(); ++seen) {
    const Address code = load(frame + layout.code) & ~tag_bits;
    // Frames that only mark a call from C have no code.
    if (std::uint32_t* const references = references_of(code)) {
      sampler::pin(*references);
      const auto offset = layout.instructions != 0
                              ? static_cast<std::int32_t>(load(frame + layout.position) - code -
                                                          layout.instructions)
                              : load<int>(frame + layout.position) * layout.unit;
      places[depth++] = {std::bit_cast<void*>(code), offset};
    }
    frame = load(frame + layout.previous);
  }
  return depth;
}

void* calibrate(void* /*module*/, void* arguments) {
  Known known{};
  if (PyArg_ParseTuple(arguments, "OOini", &known.inner, &known.outer, &known.offset,
                       &layout.instructions, &layout.unit) == 0) {
    return nullptr;
  }
  const bool is_little_endian = std::endian::native == std::endian::little;
  return Py_BuildValue("i", is_little_endian && find_layout(known) ? 1 : 0);
}

void* start(void* /*module*/, void* arguments) {
  double interval = 0;
  int running_only = 0;
  if (PyArg_ParseTuple(arguments, "dp", &interval, &running_only) == 0) return nullptr;
  return Py_BuildValue("i", sampler::start(&walk, interval, running_only != 0) ? 1 : 0);
}

void* mark(void* /*module*/, void* arguments) {
  int label = 0;
  if (PyArg_ParseTuple(arguments, "i", &label) == 0) return nullptr;
  sampler::mark(label);
  return Py_BuildValue("");
}

// A list of (parent, code or None, offset, samples).
void* stop(void* /*module*/, void* /*arguments*/) {
  const std::span<const sampler::Node> nodes = sampler::stop();
  const Prober memory;
  void* const list = PyList_New(static_cast<ssize_t>(nodes.size()));
  for (std::size_t at = 0; list != nullptr && at < nodes.size(); ++at) {
    const auto& [parent, samples, place] = nodes[at];
    const auto code = std::bit_cast<Address>(place.code);
    const std::uint32_t* const references =
        code != 0 && memory.at(code + word) != 0 ? references_of(code) : nullptr;
    void* const item = references != nullptr && sampler::is_pinned(*references)
                           ? Py_BuildValue("iOiI", parent, place.code, place.offset, samples)
                           : Py_BuildValue("iziI", parent, nullptr, place.offset, samples);
    if (item == nullptr) return nullptr;
    PyList_SetItem(list, static_cast<ssize_t>(at), item);
  }
  return list;
}

// PyMethodDef.
struct Method {
  const char* name = nullptr;
  void* (*function)(void*, void*) = nullptr;
  int takes_tuple = 1;
  const char* text = nullptr;
};
std::array<Method, 5> methods{
    {{"calibrate", &calibrate}, {"start", &start}, {"mark", &mark}, {"stop", &stop}, {}}};

// PyModuleDef.
struct Definition {
  ssize_t references = 1;
  std::array<void*, 4> base{};
  const char* name = "_pyassay_sampler";
  const char* text = nullptr;
  ssize_t state_size = -1;
  Method* functions = methods.data();
  std::array<void*, 4> hooks{};
} definition;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming, bugprone-reserved-identifier)
void* PyInit__pyassay_sampler() {
  constexpr int stable_interface = 3;
  return PyModule_Create2(&definition, stable_interface);
}
