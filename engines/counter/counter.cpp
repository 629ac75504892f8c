// Adds up the bytes that CPython's tracemalloc is told of, which itself keeps only the live ones.
//
// The timing driver loads this library with ctypes. It is built without Python's headers, and finds
// three functions of the interpreter by name. They are the same from CPython 3.7 on.
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

extern "C" {
std::atomic<std::uint64_t> pyassay_allocated_bytes;
}

namespace {

// CPython's PyMemAllocatorEx.
struct Allocator {
  void* context;
  void* (*allocate)(void*, std::size_t);
  void* (*allocate_zeroed)(void*, std::size_t, std::size_t);
  void* (*reallocate)(void*, void*, std::size_t);
  void (*free)(void*, void*);
};

// Those that were in place for the raw, the general and the object domain.
std::array<Allocator, 3> wrapped;

// The object allocator passes large blocks on to the raw one, where they must not count again.
thread_local bool is_inside = false;
// An extension may take a block from these allocators and then report it as its own too.
thread_local void* latest_block = nullptr;

template <auto Function, typename... Arguments>
void* counted(void* context, std::size_t bytes, Arguments... arguments) {
  const Allocator& inner = *static_cast<Allocator*>(context);
  const bool was_inside = is_inside;
  is_inside = true;
  void* const block = (inner.*Function)(inner.context, arguments...);
  is_inside = was_inside;
  if (block != nullptr && !was_inside) {
    pyassay_allocated_bytes += bytes;
    latest_block = block;
  }
  return block;
}

Allocator wrapper_of(Allocator& inner) {
  return {&inner,
          [](void* context, std::size_t size) {
            return counted<&Allocator::allocate>(context, size, size);
          },
          [](void* context, std::size_t count, std::size_t size) {
            return counted<&Allocator::allocate_zeroed>(context, count * size, count, size);
          },
          [](void* context, void* block, std::size_t size) {
            return counted<&Allocator::reallocate>(context, size, block, size);
          },
          [](void* context, void* block) {
            const Allocator& owner = *static_cast<Allocator*>(context);
            if (block == latest_block) latest_block = nullptr;
            owner.free(owner.context, block);
          }};
}

// Extensions with allocators of their own, such as numpy, report each block to this function.
constexpr const char* track_name = "PyTraceMalloc_Track";
int (*track)(unsigned, std::uintptr_t, std::size_t);

int counted_track(unsigned domain, std::uintptr_t block, std::size_t size) {
  if (std::bit_cast<void*>(block) != std::exchange(latest_block, nullptr)) {
    pyassay_allocated_bytes += size;
  }
  return track(domain, block, size);
}

// Points a loaded library's calls of `track` at `counted_track`. Returns nonzero if it cannot.
int redirect_calls(dl_phdr_info* library, std::size_t /*size*/, void* /*data*/) {
  std::array<Elf64_Xword, DT_NUM> table{};
  for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
    if (segment.p_type != PT_DYNAMIC) continue;
    const auto* entry = std::bit_cast<const Elf64_Dyn*>(library->dlpi_addr + segment.p_vaddr);
    for (; entry->d_tag != DT_NULL; ++entry) {
      if (entry->d_tag < DT_NUM) table[entry->d_tag] = entry->d_un.d_val;
    }
  }
  // Only some loaders have added the library's address to the table's.
  const auto address = [&](int tag) {
    return table[tag] + (table[tag] < library->dlpi_addr ? library->dlpi_addr : 0);
  };
  const auto* symbols = std::bit_cast<const Elf64_Sym*>(address(DT_SYMTAB));
  const auto* names = std::bit_cast<const char*>(address(DT_STRTAB));
  const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  for (const auto& [start, size] : {std::array{DT_JMPREL, DT_PLTRELSZ}, {DT_RELA, DT_RELASZ}}) {
    for (const Elf64_Rela& use : std::span(std::bit_cast<const Elf64_Rela*>(address(start)),
                                           table[size] / sizeof(Elf64_Rela))) {
      const Elf64_Sym& symbol = symbols[ELF64_R_SYM(use.r_info)];
      if (symbol.st_shndx != SHN_UNDEF || std::strcmp(names + symbol.st_name, track_name) != 0) {
        continue;
      }
      const std::uintptr_t slot = library->dlpi_addr + use.r_offset;
      if (mprotect(std::bit_cast<void*>(slot - slot % page), page, PROT_READ | PROT_WRITE) != 0) {
        return 1;
      }
      *std::bit_cast<decltype(track)*>(slot) = &counted_track;
    }
  }
  return 0;
}

template <typename Function>
bool find(Function*& function, const char* name) {
  function = std::bit_cast<Function*>(dlsym(RTLD_DEFAULT, name));
  return function != nullptr;
}

}  // namespace

// Both return whether they succeeded. This one is called once after each start of tracemalloc, so
// that its records do not count. Stopping tracemalloc undoes it.
extern "C" int pyassay_count_allocators() {
  void (*get)(int, Allocator*) = nullptr;
  void (*set)(int, Allocator*) = nullptr;
  if (!find(get, "PyMem_GetAllocator") || !find(set, "PyMem_SetAllocator")) return 0;
  int domain = 0;
  for (Allocator& inner : wrapped) {
    get(domain, &inner);
    Allocator wrapper = wrapper_of(inner);
    set(domain++, &wrapper);
  }
  return 1;
}

// Covers the extensions that are loaded by now.
extern "C" int pyassay_count_extensions() {
  return find(track, track_name) && dl_iterate_phdr(&redirect_calls, nullptr) == 0 ? 1 : 0;
}
