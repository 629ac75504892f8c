// Machine code as text, by Zydis.
#include <Zydis/Zydis.h>

#include "jit/machine/emission.hpp"
#include "modules/shared_library.hpp"

namespace pyassay::jit {
namespace {

struct Zydis : modules::SharedLibrary {
  Zydis()
      : SharedLibrary({fmt::format("libZydis.so.{}.{}", ZYDIS_VERSION_MAJOR(ZYDIS_VERSION),
                                   ZYDIS_VERSION_MINOR(ZYDIS_VERSION)),
                       "libZydis.so"}) {}
  LIBRARY_FUNCTION(ZydisDisassembleIntel);
};

}  // namespace

std::string disassemble(std::span<const std::byte> code, std::string_view indent) {
  const Zydis& library = modules::loaded<Zydis>();
  if (code.empty()) return {};
  if (library.require(current_thread(), "show asm").failed()) {
    current_thread().take_exception();
    return fmt::format("{}({} bytes; install Zydis to see them)\n", indent, code.size());
  }
  std::string text;
  while (!code.empty()) {
    const auto address = std::bit_cast<uint64_t>(code.data());
    ZydisDisassembledInstruction instruction;
    if (!ZYAN_SUCCESS(library.ZydisDisassembleIntel(ZYDIS_MACHINE_MODE_LONG_64, address,
                                                    code.data(), code.size(), &instruction))) {
      break;
    }
    text += fmt::format("{}{:08x}  {}\n", indent, address, instruction.text);
    code = code.subspan(instruction.info.length);
  }
  return text;
}

}  // namespace pyassay::jit
