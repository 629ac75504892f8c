pyassay_layer(syntax PRIVATE system::icu PRECOMPILE syntax.hpp <algorithm>)
