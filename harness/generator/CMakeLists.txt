include(EmbedText)

pyassay_layer(generator PRIVATE pyassay::suite)
pyassay_embed_text(generator
  grammar/assumptions.grammar
  grammar/classes.grammar
  grammar/containers.grammar
  grammar/expressions.grammar
  grammar/hot.grammar
  grammar/numbers.grammar
  grammar/prelude.txt
  grammar/probes.grammar
  grammar/programs.grammar
  grammar/statements.grammar
  grammar/syntax.grammar
  grammar/text.grammar)
