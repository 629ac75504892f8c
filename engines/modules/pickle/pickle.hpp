// The pickle format, and what writing and reading it share.
// https://peps.python.org/pep-3154/ and https://peps.python.org/pep-0574/
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules::pickle {

inline constexpr int default_protocol = 4, highest_protocol = 5;

// pickletools describes each of these. A number in a name is the size of the operand in bytes;
// "Text" means that the operand is a line.
enum class Opcode : uint8_t {
  // Protocol 0
  Mark = '(',
  Stop = '.',
  Pop = '0',
  Duplicate = '2',
  NoneValue = 'N',
  IntText = 'I',
  LongText = 'L',
  FloatText = 'F',
  OldStringText = 'S',
  StrText = 'V',
  MakeTuple = 't',
  MakeList = 'l',
  MakeDict = 'd',
  Append = 'a',
  SetItem = 's',
  GetText = 'g',
  PutText = 'p',
  GlobalText = 'c',
  InstanceText = 'i',
  PersistentText = 'P',
  Reduce = 'R',
  Build = 'b',
  // Protocol 1
  PopMark = '1',
  Int1 = 'K',
  Int2 = 'M',
  Int4 = 'J',
  Float8 = 'G',
  OldString1 = 'U',
  OldString4 = 'T',
  Str4 = 'X',
  EmptyTuple = ')',
  EmptyList = ']',
  EmptyDict = '}',
  Appends = 'e',
  SetItems = 'u',
  Get1 = 'h',
  Get4 = 'j',
  Put1 = 'q',
  Put4 = 'r',
  MakeInstance = 'o',
  Persistent = 'Q',
  // Protocol 2
  Protocol = 0x80,
  New = 0x81,
  Extension1 = 0x82,
  Extension2 = 0x83,
  Extension4 = 0x84,
  Single = 0x85,
  Pair = 0x86,
  Triple = 0x87,
  TrueValue = 0x88,
  FalseValue = 0x89,
  Long1 = 0x8a,
  Long4 = 0x8b,
  // Protocol 3
  Bytes1 = 'C',
  Bytes4 = 'B',
  // Protocol 4
  Str1 = 0x8c,
  Str8 = 0x8d,
  Bytes8 = 0x8e,
  EmptySet = 0x8f,
  AddItems = 0x90,
  MakeFrozenset = 0x91,
  NewWithKeywords = 0x92,
  Global = 0x93,
  Memoize = 0x94,
  Frame = 0x95,
  // Protocol 5
  ByteArray8 = 0x96,
  NextBuffer = 0x97,
  ReadOnlyBuffer = 0x98,
};
static_assert(std::endian::native == std::endian::little, "operands are copied as they are");

inline constexpr ExceptionClass<"_pickle.PickleError"> pickle_error;
inline constexpr ExceptionClass<"_pickle.PicklingError"> pickling_error;
inline constexpr ExceptionClass<"_pickle.UnpicklingError"> unpickling_error;
extern Type buffer_type;
// Each adds a class and its two functions.
void add_pickler(Module& module);
void add_unpickler(Module& module);

inline constexpr const char* persistent_id_rule =
    "persistent IDs in protocol 0 must be ASCII strings";

// The library's dicts that steer pickling. Each is fetched on first use, which runs Python code.
enum class Table : uint8_t {
  Reducers,
  ExtensionCodes,
  ExtensionNames,
  ExtensionCache,
  NamesFromPython2,
  ModulesFromPython2,
  NamesToPython2,
  ModulesToPython2,
};
Result<Dict*> table(Thread& thread, Table which);
// Null before the first use.
Dict* table_if_fetched(Table which);

// Where a class, a function or a singleton can be imported from.
struct GlobalName {
  Value module, name;
};
// Changes the name between Python 3's and Python 2's, through two of the tables.
Status translate(Thread& thread, GlobalName& global, Table names, Table modules);
// Finds the name under which `object` can be imported, and checks it. `name` may be empty. The path
// is the name's dotted parts, or just the last if the others lead back to the module.
Result<Ref<List>> locate_global(Thread& thread, View object, GlobalName& global);
// Unpickler.find_class()
Result<Value> import_global(Thread& thread, GlobalName global, int protocol, bool fixes_imports);

}  // namespace pyassay::modules::pickle
