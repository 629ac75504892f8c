pyassay_layer(workers PUBLIC pyassay::suite PRIVATE Threads::Threads)
