// The conveniences for the prompt that CPython's site module adds to builtins.
#include "runtime/native.hpp"
#include "runtime/system/builtins.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime {
namespace {

// Shows a text when it is named, and does something when it is called.
struct SiteObject : Object {
  const char* text;
};

std::string describe(Thread&, SiteObject& self) { return self.text; }

Status quit(Thread& thread, SiteObject&, View code) {
  // A shell that catches SystemExit still notices its input closing.
  if (const Value input = sys_dict().find("stdin"_name)) {
    Result<Value> closed = call_method(thread, input, "close"_name);
    if (!closed.failed()) closed.take();
  }
  return thread.raise_with(SystemExit, code);
}

Result<Value> help(Thread& thread, SiteObject&, const Arguments& arguments) {
  return vectorcall(thread, TRY(import_attribute(thread, "pydoc", "help"_name)), arguments);
}

Result<Value> print_text(Thread& thread, SiteObject& self) {
  return call(thread, TRY(get_item(thread, builtins_dict(), "print"_name)), self);
}

// The method does the work, since a slot has no signature to show.
Result<Value> call_own_method(Thread& thread, View self, const Arguments& arguments) {
  return call_prepending(thread, type_of(self).lookup("__call__"_name), self, arguments);
}

template <auto body, Literal signature>
const Member members[] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::VectorCall, &call_own_method>(),
    method<body>(signature.characters, "Call self as a function."),
};

Type quitter_type{layout_of<SiteObject>,
                  "_sitebuiltins.Quitter",
                  members<&quit, "__call__(code=None)">,
                  {.doc = "Ends the program when called."}};
Type helper_type{layout_of<SiteObject>,
                 "_sitebuiltins._Helper",
                 members<&help, "__call__(*args, **kwds)">,
                 {.doc = "Shows the documentation of an object when called."}};
Type printer_type{layout_of<SiteObject>,
                  "_sitebuiltins._Printer",
                  members<&print_text, "__call__()">,
                  {.doc = "Prints a notice when called."}};

}  // namespace

void add_site_objects(Module& builtins) {
  const auto add = [&](const char* name, Type& type, const char* text) {
    builtins.add(name, make_as<SiteObject>(type, text));
  };
  add("quit", quitter_type, "Use quit() or Ctrl-D (i.e. EOF) to exit");
  add("exit", quitter_type, "Use exit() or Ctrl-D (i.e. EOF) to exit");
  add("copyright", printer_type, copyright_notice);
  add("credits", printer_type,
      "Python is the work of Guido van Rossum and its many contributors. See www.python.org.");
  add("license", printer_type,
      "For the standard library, see https://docs.python.org/3.12/license.html");
  add("help", helper_type,
      "Type help() for interactive help, or help(object) for help about object.");
}

}  // namespace pyassay::runtime
