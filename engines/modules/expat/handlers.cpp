// Turns the library's callbacks into calls of a parser's handlers.
//
// When a handler fails, the parser is stopped and the exception stays pending until the library
// returns.
#include "modules/expat/parser.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::modules::expat {
namespace {

Value to_argument(Parser& self, const char* text, bool interns) {
  if (text == nullptr) return None;
  Ref<Str> made = make_str(text);
  if (!interns || !self.names) return made;
  if (const View known = self.names->find(*made)) return known;
  self.names->set(*made, made);
  return made;
}
Value to_argument(Parser&, int number, bool) { return make_int(number); }
Value to_argument(Parser&, View value, bool) { return value; }

Result<Value> call_handler(Thread& thread, Parser& self, Event event, Views arguments) {
  const Value handler = self.handler(event);
  if (!handler) return View::small(1);
  const Nesting nesting(thread);
  TRY(nesting.check(" while parsing XML"));
  const bool was_in_handler = std::exchange(self.is_in_handler, true);
  const Result<Value> answer = vectorcall(thread, handler, {arguments.data(), arguments.size()});
  self.is_in_handler = was_in_handler;
  return answer;
}

Status deliver_text(Thread& thread, Parser& self, Ref<Str> text) {
  const View argument = text;
  TRY(call_handler(thread, self, Event::CharacterDataHandler, {&argument, 1}));
  return {};
}

// Runs `Status step(Thread&, Parser&)`, unless a handler has failed.
template <class Step>
void attend_to(void* parser, Step step) {
  Thread& thread = current_thread();
  Parser& self = *static_cast<Parser*>(parser);
  if (!thread.pending_exception && step(thread, self).failed())
    library().XML_StopParser(self.get(), XML_FALSE);
}

template <class... Given>
Result<Value> deliver(Thread& thread, Parser& self, Event event, [[maybe_unused]] unsigned interned,
                      const Given&... given) {
  TRY(flush_text(thread, self));
  [[maybe_unused]] int position = 0;
  const Value arguments[] = {to_argument(self, given, (interned >> position++ & 1) != 0)..., {}};
  return call_handler(thread, self, event, {arguments, sizeof...(Given)});
}

template <Event event, unsigned interned, class... Given>
void forward(void* parser, Given... given) {
  attend_to(parser, [&](Thread& thread, Parser& self) -> Status {
    TRY(deliver(thread, self, event, interned, given...));
    return {};
  });
}

// For the handlers whose answer says whether to go on.
template <class... Given>
int ask(void* parser, Event event, unsigned interned, Given... given) {
  int answer = 0;
  attend_to(parser, [&](Thread& thread, Parser& self) -> Status {
    answer = TRY(to_int32(thread, TRY(deliver(thread, self, event, interned, given...))));
    return {};
  });
  return answer;
}

int allow_dependence(void* parser) { return ask(parser, Event::NotStandaloneHandler, 0); }

int refer_to_entity(XML_Parser handle, const char* context, const char* base, const char* system_id,
                    const char* public_id) {
  return ask(XML_GetUserData(handle), Event::ExternalEntityRefHandler, 0b1110, context, base,
             system_id, public_id);
}

void start_element(void* parser, const char* name, const char** given) {
  attend_to(parser, [&](Thread& thread, Parser& self) -> Status {
    const int count = self.omits_default_attributes
                          ? library().XML_GetSpecifiedAttributeCount(self.get())
                          : INT32_MAX;
    const Value attributes = self.orders_attributes ? Value(make_list()) : Value(make_dict());
    for (int i = 0; i < count && given[i] != nullptr; i += 2) {
      const Value key = to_argument(self, given[i], true);
      if (List* const list = try_as<List>(attributes)) {
        TRY(list->append(thread, key));
        TRY(list->append(thread, make_str(given[i + 1])));
      } else {
        TRY(as<Dict>(attributes).set(thread, key, make_str(given[i + 1])));
      }
    }
    TRY(deliver(thread, self, Event::StartElementHandler, 0b1, name, attributes));
    return {};
  });
}

void take_text(void* parser, const char* start, int size) {
  attend_to(parser, [&](Thread& thread, Parser& self) -> Status {
    const std::string_view text(start, size);
    if (std::ssize(self.text) + size > self.buffer_size) TRY(flush_text(thread, self));
    if (!self.buffers_text || size > self.buffer_size)
      return deliver_text(thread, self, make_str(text));
    if (self.handler(Event::CharacterDataHandler)) self.text += text;
    return {};
  });
}

template <Event event>
void take_markup(void* parser, const char* start, int size) {
  forward<event, 0>(parser, Value(make_str(std::string_view(start, size))));
}

void declare_entity(void* parser, const char* name, int is_parameter, const char* start, int size,
                    const char* base, const char* system_id, const char* public_id,
                    const char* notation) {
  const Value value = start != nullptr ? make_str(std::string_view(start, size)) : Value(None);
  forward<Event::EntityDeclHandler, 0b1111001>(parser, name, is_parameter, value, base, system_id,
                                               public_id, notation);
}

Result<Value> describe_model(Thread& thread, Parser& self, const XML_Content& model) {
  const Nesting nesting(thread);
  TRY(nesting.check(" in a content model"));
  std::vector<Value> children(model.numchildren);
  for (size_t i = 0; i < children.size(); ++i)
    children[i] = TRY(describe_model(thread, self, model.children[i]));
  return make_tuple({make_int(model.type), make_int(model.quant),
                     to_argument(self, model.name, false), make_tuple(Views(children))});
}

void declare_element(void* parser, const char* name, XML_Content* model) {
  attend_to(parser, [&](Thread& thread, Parser& self) -> Status {
    const Value description = TRY(describe_model(thread, self, *model));
    TRY(deliver(thread, self, Event::ElementDeclHandler, 0b1, name, description));
    return {};
  });
  library().XML_FreeContentModel(static_cast<Parser*>(parser)->get(), model);
}

Status describe_encoding(Thread& thread, const char* name, XML_Encoding& encoding) {
  std::string bytes(std::size(encoding.map), '\0');
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(i);
  const Ref<Str> characters = TRY(decode(thread, bytes, name, "replace"));
  if (characters->size() != std::ssize(bytes))
    return thread.raise(ValueError, "multi-byte encodings are not supported");
  for (int i = 0; i < characters->size(); ++i)
    encoding.map[i] = (*characters)[i] != U'\ufffd' ? static_cast<int>((*characters)[i]) : -1;
  return {};
}

int find_encoding(void*, const char* name, XML_Encoding* encoding) {
  Thread& thread = current_thread();
  const bool has_failed =
      thread.pending_exception || describe_encoding(thread, name, *encoding).failed();
  return has_failed ? XML_STATUS_ERROR : XML_STATUS_OK;
}

void install_handler(Parser& self, Event event) {
  const bool is_set = !self.handler(event).empty();
  switch (event) {
#define FORWARD(name, interned) &forward<Event::name, interned>
#define HANDLER(name, setter, callback) \
  case Event::name:                     \
    return is_set ? library().setter(self.get(), callback) : library().setter(self.get(), nullptr);
#include "modules/expat/handlers.inc"
    case Event::Count: break;
  }
}

template <Event event>
View get_handler(Thread&, Parser& self) {
  return self.handler(event).or_none();
}

Status replace_handler(Thread& thread, Parser& self, Event event, View handler) {
  if (!handler) return thread.raise(RuntimeError, "Cannot delete attribute");
  const bool is_text = event == Event::CharacterDataHandler;
  if (is_text) TRY(flush_text(thread, self));
  self.handler(event) = handler.is_none() ? View() : handler;
  // The library does not look again for a text handler between two pieces of one text.
  if (!is_text || !self.is_in_handler || !handler.is_none()) install_handler(self, event);
  return {};
}

template <Event event>
Status set_handler(Thread& thread, Parser& self, View handler) {
  return replace_handler(thread, self, event, handler);
}

const Member members[] = {
#define HANDLER(name, setter, callback) \
  attribute<&get_handler<Event::name>, &set_handler<Event::name>>(#name),
#include "modules/expat/handlers.inc"
};

}  // namespace

constinit const Members handler_members = members;

void install_handlers(Parser& parser) {
  library().XML_SetUserData(parser.get(), &parser);
  library().XML_SetUnknownEncodingHandler(parser.get(), &find_encoding, nullptr);
  for (int i = 0; i < std::ssize(parser.handlers); ++i) {
    if (parser.handlers[i]) install_handler(parser, static_cast<Event>(i));
  }
}

Status flush_text(Thread& thread, Parser& parser) {
  if (parser.text.empty()) return {};
  Ref<Str> text = make_str(parser.text);
  parser.text.clear();
  return deliver_text(thread, parser, std::move(text));
}

}  // namespace pyassay::modules::expat
