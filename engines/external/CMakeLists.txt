include(EmbedText)

pyassay_layer(external PUBLIC pyassay::api)
pyassay_embed_text(external driver.py inspection_driver.py keeper_driver.py timing_driver.py)

add_executable(pyassay-keeper programs/keeper.cpp)
target_link_libraries(pyassay-keeper PRIVATE pyassay::api)
# It starts once for each worker, so it should load as little as it can.
target_link_options(pyassay-keeper PRIVATE -static-libstdc++ -static-libgcc)
