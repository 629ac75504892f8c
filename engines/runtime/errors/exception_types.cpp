// Defines the built-in exception types. https://docs.python.org/3.12/library/exceptions.html
#include "runtime/errors/layouts.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::runtime {
namespace {

struct Definition {
  const Type* type;
  const char* doc;
  const Members* members = nullptr;
  // Null for the base's.
  const Layout* layout = nullptr;
  const Members* fields = nullptr;
};

constexpr const Layout* unicode_layout = &layout_of<UnicodeException>;

constexpr Definition definitions[] = {
    {&SystemExit, "Ends the program.", &exit_members, &layout_of<ExitException>},
    {&KeyboardInterrupt, "The user pressed the interrupt key."},
    {&GeneratorExit, "Tells a generator or coroutine that it is being closed."},
    {&BaseExceptionGroup, "Several exceptions raised together.", &group_members,
     &layout_of<GroupException>},
    {&Exception, "The base of the exceptions that programs normally catch."},
    {&ArithmeticError, "The base of errors in arithmetic."},
    {&FloatingPointError, "A floating-point operation failed."},
    {&OverflowError, "A number is too large to represent."},
    {&ZeroDivisionError, "The divisor was zero."},
    {&AssertionError, "An assert statement failed."},
    {&AttributeError, "An attribute could not be read, set or deleted.", &attribute_error_members,
     &layout_of<AttributeException>},
    {&BufferError, "A buffer cannot be used in that way."},
    {&EOFError, "The input ended too soon."},
    {&ImportError, "A module, or a name in it, could not be imported.", &import_error_members,
     &layout_of<ImportException>},
    {&ModuleNotFoundError, "There is no such module."},
    {&LookupError, "The base of errors in subscripts."},
    {&IndexError, "The index is outside the sequence."},
    {&KeyError, "The key is not in the mapping.", &key_error_members},
    {&MemoryError, "Memory ran out."},
    {&NameError, "A name is not defined.", &name_error_members, &layout_of<NameException>},
    {&UnboundLocalError, "A local variable has no value."},
    {&OSError, "The operating system refused.", &os_error_members, &layout_of<OsException>},
    {&BlockingIOError, "The operation would have to wait."},
    {&ChildProcessError, "An operation on a child process failed."},
    {&ConnectionError, "The base of errors in connections."},
    {&BrokenPipeError, "The other end has been closed."},
    {&ConnectionAbortedError, "The peer gave the connection up."},
    {&ConnectionRefusedError, "The peer refused the connection."},
    {&ConnectionResetError, "The peer reset the connection."},
    {&FileExistsError, "The file is already there."},
    {&FileNotFoundError, "There is no such file or folder."},
    {&InterruptedError, "A signal interrupted a system call."},
    {&IsADirectoryError, "A folder was given where a file is needed."},
    {&NotADirectoryError, "A file was given where a folder is needed."},
    {&PermissionError, "Access was denied."},
    {&ProcessLookupError, "There is no such process."},
    {&TimeoutError, "The time allowed has passed."},
    {&ReferenceError, "A weak proxy has outlived its object."},
    {&RuntimeError, "An error of no other kind."},
    {&NotImplementedError, "The operation is abstract or not supported."},
    {&RecursionError, "Calls or data are nested too deeply."},
    {&StopAsyncIteration, "An asynchronous iterator has no more items."},
    {&StopIteration, "An iterator has no more items.", &stop_members, &layout_of<StopException>},
    {&SyntaxError, "The source is not valid Python.", &syntax_error_members,
     &layout_of<SyntaxException>},
    {&IndentationError, "The source is wrongly indented."},
    {&TabError, "The indentation mixes tabs and spaces ambiguously."},
    {&SystemError, "The interpreter found a fault in itself."},
    {&TypeError, "A value is of the wrong type."},
    {&ValueError, "A value is of the right type but cannot be used."},
    {&UnicodeError, "The base of errors in encoding and decoding."},
    {&UnicodeDecodeError, "Bytes could not be decoded.", &decode_error_members, unicode_layout,
     &unicode_error_fields},
    {&UnicodeEncodeError, "Text could not be encoded.", &encode_error_members, unicode_layout,
     &unicode_error_fields},
    {&UnicodeTranslateError, "Text could not be translated.", &translate_error_members,
     unicode_layout, &unicode_error_fields},
    {&Warning, "The base of warning categories."},
    {&BytesWarning, "Warns of bytes mixed up with text."},
    {&DeprecationWarning, "Warns developers of a feature that will go."},
    {&EncodingWarning, "Warns of an encoding left to the locale."},
    {&FutureWarning, "Warns users of behaviour that will change."},
    {&ImportWarning, "Warns of a likely mistake in importing."},
    {&PendingDeprecationWarning, "Warns of a feature that will be deprecated."},
    {&ResourceWarning, "Warns of a resource that was not released."},
    {&RuntimeWarning, "Warns of doubtful behaviour at run time."},
    {&SyntaxWarning, "Warns of doubtful source code."},
    {&UnicodeWarning, "Warns of a doubtful use of Unicode."},
    {&UserWarning, "The category of warnings that name none."},
};

Type define(const Type& type, const char* name, Type& base) {
  const Definition* definition = definitions;
  while (definition->type != &type) ++definition;
  const Layout& layout = definition->layout != nullptr ? *definition->layout : *base.layout;
  Members members;
  if (definition->members != nullptr) {
    members = *definition->members;
  } else if (&layout == &layout_of<BaseException>) {
    members = plain_exception_members;
  }
  return {layout,
          name,
          members,
          {.base = &base,
           .flags = type_flag::subclassable,
           .doc = definition->doc,
           .dict_offset = dict_offset_of(&BaseException::dict),
           .more_members = {definition->fields}}};
}

template <class... Layouts>
Ref<BaseException> allocate_among(Type& type) {
  Ref<BaseException> made;
  ((type.layout == &layout_of<Layouts> && (made = make_as<Layouts>(type))) || ...);
  return made;
}

Result<Ref<Type>> make_lasting_class(Thread& thread, std::string_view module, std::string_view name,
                                     Tuple& bases) {
  const Ref<Dict> contents = make_dict();
  contents->set("__module__"_name, make_str(module));
  Ref<Type> made = TRY(make_class(thread, intern(name), bases, *contents));
  retain(made.header());
  return made;
}

}  // namespace

Type BaseException::type{layout_of<BaseException>,
                         "BaseException",
                         base_exception_members,
                         {.flags = type_flag::subclassable | type_flag::exception_family,
                          .doc = "The base of all exceptions.",
                          .dict_offset = dict_offset_of(&BaseException::dict)}};

#define EXCEPTION(name, base) Type name = define(name, #name, base);
#include "runtime/errors/exception_types.inc"

Ref<BaseException> allocate_exception(Type& type, Ref<Tuple> arguments) {
  if (type.layout == &layout_of<BaseException> && !type.has(type_flag::heap)) [[likely]] {
    return construct_in<BaseException>(allocate(sizeof(BaseException)), type, false,
                                       std::move(arguments));
  }
  Ref<BaseException> made =
      allocate_among<BaseException, StopException, AttributeException, OsException, NameException,
                     ImportException, ExitException, SyntaxException, UnicodeException,
                     GroupException>(type);
  made->arguments = std::move(arguments);
  return made;
}

Type& exception_group_type() {
  return *interpreter.state.once([] {
    const Ref<Tuple> bases = make_tuple({BaseExceptionGroup, Exception});
    return make_lasting_class(current_thread(), "builtins", "ExceptionGroup", *bases).take();
  });
}

Result<Ref<Type>> make_exception_class(Thread& thread, const char* qualified_name, Type& base) {
  const std::string_view name = qualified_name;
  const size_t dot = name.rfind('.');
  return make_lasting_class(thread, name.substr(0, dot), name.substr(dot + 1), *make_tuple({base}));
}

}  // namespace pyassay::runtime
