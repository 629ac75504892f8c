suite: pyexpat
reference: https://docs.python.org/3.12/library/pyexpat.html
cases:
  - name: handlers get the parts of a document that comes in pieces
    requires: [pyexpat, xml]
    code: |
      from xml.parsers import expat
      parser = expat.ParserCreate(namespace_separator=" ")
      parser.buffer_text = True
      for name in "StartElement", "EndElement", "CharacterData", "Comment", "StartNamespaceDecl":
          setattr(parser, name + "Handler", lambda *parts, name=name: print(name, parts))
      parser.Parse("<a xmlns:n='u' k='é'><n:b>x&amp;y</n:b>")
      parser.Parse(b"<!--c--></a>", True)
    stdout: |
      StartNamespaceDecl ('n', 'u')
      StartElement ('a', {'k': 'é'})
      StartElement ('u b', {})
      CharacterData ('x&y',)
      EndElement ('u b',)
      Comment ('c',)
      EndElement ('a',)
  - name: an error has its place
    requires: [pyexpat, xml]
    code: |
      from xml.parsers import expat
      try:
          expat.ParserCreate().Parse("<a>\n <b></a>", True)
      except expat.ExpatError as error:
          print(error, error.lineno, error.offset, expat.errors.messages[error.code])
    stdout: |
      mismatched tag: line 2, column 6 2 6 mismatched tag
  - name: a handler's exception stops the parser
    requires: [pyexpat, xml]
    code: |
      from xml.parsers import expat
      parser = expat.ParserCreate()
      parser.StartElementHandler = lambda name, attributes: print(name) or {}[name]
      try:
          parser.Parse("<a><b/></a>", True)
      except KeyError as error:
          print(repr(error))
    stdout: |
      a
      KeyError('a')
  - name: ElementTree reads an encoding that expat does not know
    requires: [pyexpat, xml.etree]
    code: |
      from xml.etree import ElementTree
      text = "<?xml version='1.0' encoding='koi8-r'?><a><b n='1'>да</b></a>"
      print(ElementTree.fromstring(text.encode("koi8-r")).findtext("b[@n='1']"))
    stdout: |
      да
