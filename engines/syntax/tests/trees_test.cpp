// Trees, listings and scopes; the expected texts are those of CPython 3.12.
#include <string>

#include "syntax/dump.hpp"
#include "syntax/unit.hpp"
#include "testing.hpp"

namespace pyassay::syntax {
namespace {

struct Parsed : Unit {
  explicit Parsed(std::string_view source, Mode mode = Mode::Exec) {
    options.mode = mode;
    REQUIRE(parse(source, options, tree, diagnostics));
    REQUIRE(analyze(tree, options, scopes, diagnostics));
  }

  Binding binding(const Scope& scope, std::string_view name) {
    return scope.binding_of(tree.intern(name));
  }

  Diagnostics diagnostics;
};

std::string listing(std::string_view source) { return dump_tree(*Parsed(source).tree.root, true); }

std::string unparsed(std::string_view source) {
  return unparse(*Parsed(source, Mode::Eval).tree.root->as<ast::Expression>().body);
}

TEST_CASE("A tree is listed as python -m ast lists it") {
  CHECK(dump_tree(*Parsed("a = -0x10, 'é'").tree.root) == R"(Module(
   body=[
      Assign(
         targets=[
            Name(id='a', ctx=Store())],
         value=Tuple(
            elts=[
               UnaryOp(
                  op=USub(),
                  operand=Constant(value=16)),
               Constant(value='é')],
            ctx=Load()))],
   type_ignores=[])
)");
}

TEST_CASE("Tokens are listed as python -m tokenize lists them") {
  Diagnostics diagnostics;
  CHECK(dump_tokens("é = f'{1}' # c", {}, diagnostics).value() ==
        "0,0-0,0:            ENCODING       'utf-8'        \n"
        "1,0-1,1:            NAME           'é'            \n"
        "1,2-1,3:            OP             '='            \n"
        "1,4-1,6:            FSTRING_START  \"f'\"           \n"
        "1,6-1,7:            OP             '{'            \n"
        "1,7-1,8:            NUMBER         '1'            \n"
        "1,8-1,9:            OP             '}'            \n"
        "1,9-1,10:           FSTRING_END    \"'\"            \n"
        "1,11-1,14:          COMMENT        '# c'          \n"
        "1,14-1,15:          NEWLINE        ''             \n"
        "2,0-2,0:            ENDMARKER      ''             \n");
}

TEST_CASE("Marks, line ends and encodings do not change the tree") {
  const std::string clean = listing("#\nif a:\n  b = '''é\n'''\n");
  CHECK(listing("\xEF\xBB\xBF#\r\nif a:  \r\n  b = '''é\r\n'''\r\n\r\n") == clean);
  CHECK(listing("# coding: latin-1\nif a:\n  b = '''\xE9\n'''") == clean);
}

TEST_CASE("Expressions unparse with only the parentheses that they need") {
  for (const char* source :
       {"(a + b) * c ** (-d)", "(a ** b) ** c", "a if b else lambda x, /, *, y=1: not x",
        "a[b:c, ::d, *e]", "f(x for x in y if z)", "{**a, 1: 1e+100}", "f'{a!r:>{b}}{{'",
        "1 .real"}) {
    CHECK(unparsed(source) == source);
  }
  CHECK(unparsed("((ﬁ)) + 0xFFFFFFFFFFFFFFFFFF") == "fi + 4722366482869645213695");
}

TEST_CASE("Names resolve through functions, classes and comprehensions") {
  Parsed unit(
      "def f(a, b):\n"
      "  class C:\n"
      "    def m(self, __p): return a, g, super()\n"
      "  return [lambda: i for i in b]\n");
  const Scope& function = *unit.scopes.module().children[0];
  const Scope& type = *function.children[0];
  const Scope& method = *type.children[0];
  CHECK(unit.binding(function, "a") == Binding::Cell);
  CHECK(unit.binding(function, "b") == Binding::Local);
  CHECK(unit.binding(function, "i") == Binding::Cell);
  CHECK(unit.binding(type, "a") == Binding::Free);
  CHECK(unit.binding(method, "g") == Binding::GlobalImplicit);
  CHECK(unit.binding(method, "_C__p") == Binding::Local);
  CHECK(type.needs_class_cell);
  CHECK(method.qualified_name(unit.tree) == "f.<locals>.C.m");
  CHECK(function.children[1]->qualified_name(unit.tree) == "f.<locals>.<lambda>");
}

TEST_CASE("Validation refuses trees that no source gives") {
  Parsed unit("a = b");
  CHECK(validate(unit.tree, unit.diagnostics));
  auto& assignment = unit.tree.root->as<ast::Module>().body[0]->as<ast::Assign>();
  assignment.value = assignment.targets[0];
  REQUIRE_FALSE(validate(unit.tree, unit.diagnostics));
  CHECK(unit.diagnostics.error->message ==
        "expression must have Load context but has Store instead");
  assignment.targets = {};
  REQUIRE_FALSE(validate(unit.tree, unit.diagnostics));
  CHECK(unit.diagnostics.error->message == "empty targets on Assign");
}

}  // namespace
}  // namespace pyassay::syntax
