// pyexpat, on the system's Expat. https://docs.python.org/3.12/library/pyexpat.html
#pragma once

#include <expat.h>

#include <memory>

#include "modules/shared_library.hpp"

namespace pyassay::modules::expat {

enum class Event : uint8_t {
#define HANDLER(name, setter, callback) name,
#include "modules/expat/handlers.inc"
  Count
};

struct Expat : SharedLibrary {
  Expat() : SharedLibrary({"libexpat.so.1"}) {}
  LIBRARY_FUNCTION(XML_ErrorString);
  LIBRARY_FUNCTION(XML_ExpatVersion);
  LIBRARY_FUNCTION(XML_ExpatVersionInfo);
  LIBRARY_FUNCTION(XML_ExternalEntityParserCreate);
  LIBRARY_FUNCTION(XML_FreeContentModel);
  LIBRARY_FUNCTION(XML_GetBase);
  LIBRARY_FUNCTION(XML_GetCurrentByteIndex);
  LIBRARY_FUNCTION(XML_GetCurrentColumnNumber);
  LIBRARY_FUNCTION(XML_GetCurrentLineNumber);
  LIBRARY_FUNCTION(XML_GetErrorCode);
  LIBRARY_FUNCTION(XML_GetFeatureList);
  LIBRARY_FUNCTION(XML_GetInputContext);
  LIBRARY_FUNCTION(XML_GetSpecifiedAttributeCount);
  LIBRARY_FUNCTION(XML_Parse);
  LIBRARY_FUNCTION(XML_ParserCreate_MM);
  LIBRARY_FUNCTION(XML_ParserFree);
  LIBRARY_FUNCTION(XML_SetBase);
  LIBRARY_FUNCTION(XML_SetEncoding);
  LIBRARY_FUNCTION(XML_SetParamEntityParsing);
  LIBRARY_FUNCTION(XML_SetReturnNSTriplet);
  LIBRARY_FUNCTION(XML_SetUnknownEncodingHandler);
  LIBRARY_FUNCTION(XML_SetUserData);
  LIBRARY_FUNCTION(XML_StopParser);
  LIBRARY_FUNCTION(XML_UseForeignDTD);
#define HANDLER(name, setter, callback) LIBRARY_FUNCTION(setter);
#include "modules/expat/handlers.inc"

  // Defences against hostile documents, which came with later releases.
  template <class T>
  using Setting = XML_Bool (*)(XML_Parser, T);
  Setting<XML_Bool> set_deferral =
      find_optional<Setting<XML_Bool>>("XML_SetReparseDeferralEnabled");
  Setting<float> set_expansion_factor =
      find_optional<Setting<float>>("XML_SetBillionLaughsAttackProtectionMaximumAmplification");
  Setting<uint64_t> set_expansion_threshold =
      find_optional<Setting<uint64_t>>("XML_SetBillionLaughsAttackProtectionActivationThreshold");
  Setting<float> set_memory_factor =
      find_optional<Setting<float>>("XML_SetAllocTrackerMaximumAmplification");
  Setting<uint64_t> set_memory_threshold =
      find_optional<Setting<uint64_t>>("XML_SetAllocTrackerActivationThreshold");
};
inline const Expat& library() { return loaded<Expat>(); }

inline constexpr ExceptionClass<"xml.parsers.expat.ExpatError"> expat_error;

// What the parser of an external entity takes over from its parent.
struct ParserOptions {
  int buffer_size = 8192;
  bool buffers_text = false;
  bool orders_attributes = false;
  bool omits_default_attributes = false;
  bool reports_prefixes = false;
  bool defers_reparsing = library().set_deferral != nullptr;
};

struct Parser : Object, ParserOptions {
  static Type type;
  // Shared with the parsers of external entities, which the library wants freed first.
  std::shared_ptr<XML_ParserStruct> handle = {};
  Value handlers[static_cast<int>(Event::Count)] = {};
  // Null if names are not interned.
  Ref<Dict> names = {};
  // Character data that is being gathered for one call of the handler.
  std::string text = {};
  bool is_in_handler = false;

  void trace(Tracer& tracer) {
    tracer(names);
    tracer.each(handlers, std::ssize(handlers));
  }
  XML_Parser get() const { return handle.get(); }
  Value& handler(Event event) { return handlers[static_cast<int>(event)]; }
};

// Tells the library which of the parser's handlers are set, and how to decode other encodings.
void install_handlers(Parser& parser);
// Gives the character data that has been gathered to its handler.
Status flush_text(Thread& thread, Parser& parser);
// An attribute for each handler.
extern const Members handler_members;
// ParserCreate()
extern const Members parser_functions;

}  // namespace pyassay::modules::expat
