// _json: the fast paths of the json package. https://www.rfc-editor.org/rfc/rfc8259
#include "modules/json/json.hpp"

namespace pyassay::modules {
namespace {

const Member functions[] = {
    function<&json::scan_string>("scanstring(string, end, strict=True, /)",
                                 "Read a JSON string; give it and where it ends."),
    function<&json::quote>("encode_basestring(string, /)", "The text as a JSON string."),
    function<&json::quote_as_ascii>("encode_basestring_ascii(string, /)",
                                    "The text as a JSON string in ASCII."),
};

Status populate(Thread&, Module& module) {
  module.add("make_scanner", json::scanner_type);
  module.add("make_encoder", json::encoder_type);
  return {};
}

}  // namespace

extern const NativeModule json_module{"_json", "Fast paths of the json package.", functions,
                                      &populate};

}  // namespace pyassay::modules
