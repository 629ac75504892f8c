// Each event, the library's function that asks for it, and the function of handlers.cpp that takes
// it. The number in FORWARD has a bit for each argument that is interned.
HANDLER(StartElementHandler, XML_SetStartElementHandler, &start_element)
HANDLER(EndElementHandler, XML_SetEndElementHandler, FORWARD(EndElementHandler, 0b1))
HANDLER(CharacterDataHandler, XML_SetCharacterDataHandler, &take_text)
HANDLER(ProcessingInstructionHandler, XML_SetProcessingInstructionHandler,
        FORWARD(ProcessingInstructionHandler, 0b1))
HANDLER(CommentHandler, XML_SetCommentHandler, FORWARD(CommentHandler, 0))
HANDLER(StartCdataSectionHandler, XML_SetStartCdataSectionHandler,
        FORWARD(StartCdataSectionHandler, 0))
HANDLER(EndCdataSectionHandler, XML_SetEndCdataSectionHandler, FORWARD(EndCdataSectionHandler, 0))
HANDLER(StartNamespaceDeclHandler, XML_SetStartNamespaceDeclHandler,
        FORWARD(StartNamespaceDeclHandler, 0b11))
HANDLER(EndNamespaceDeclHandler, XML_SetEndNamespaceDeclHandler,
        FORWARD(EndNamespaceDeclHandler, 0b1))
HANDLER(DefaultHandler, XML_SetDefaultHandler, &take_markup<Event::DefaultHandler>)
HANDLER(DefaultHandlerExpand, XML_SetDefaultHandlerExpand, &take_markup<Event::DefaultHandlerExpand>)
HANDLER(XmlDeclHandler, XML_SetXmlDeclHandler, FORWARD(XmlDeclHandler, 0))
HANDLER(StartDoctypeDeclHandler, XML_SetStartDoctypeDeclHandler,
        FORWARD(StartDoctypeDeclHandler, 0b111))
HANDLER(EndDoctypeDeclHandler, XML_SetEndDoctypeDeclHandler, FORWARD(EndDoctypeDeclHandler, 0))
HANDLER(ElementDeclHandler, XML_SetElementDeclHandler, &declare_element)
HANDLER(AttlistDeclHandler, XML_SetAttlistDeclHandler, FORWARD(AttlistDeclHandler, 0b11))
HANDLER(EntityDeclHandler, XML_SetEntityDeclHandler, &declare_entity)
HANDLER(UnparsedEntityDeclHandler, XML_SetUnparsedEntityDeclHandler,
        FORWARD(UnparsedEntityDeclHandler, 0b11111))
HANDLER(NotationDeclHandler, XML_SetNotationDeclHandler, FORWARD(NotationDeclHandler, 0b1111))
HANDLER(SkippedEntityHandler, XML_SetSkippedEntityHandler, FORWARD(SkippedEntityHandler, 0b1))
HANDLER(ExternalEntityRefHandler, XML_SetExternalEntityRefHandler, &refer_to_entity)
HANDLER(NotStandaloneHandler, XML_SetNotStandaloneHandler, &allow_dependence)
#undef HANDLER
