pyassay_layer(embedded PUBLIC pyassay::runtime PRIVATE pyassay::api pyassay::compiler pyassay::external pyassay::modules)
target_compile_definitions(pyassay_embedded PRIVATE PYASSAY_VERSION="${PROJECT_VERSION}")
# Symbols that are bound lazily would be bound again in every forked child.
target_link_options(pyassay_embedded INTERFACE LINKER:-z,now)
