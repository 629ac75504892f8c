pyassay_layer(timing
  PUBLIC pyassay::results pyassay::workers
  PRIVATE pyassay::external fmt::fmt system::boost_math system::dtl)
add_dependencies(pyassay_timing pyassay-counter pyassay-sampler)
