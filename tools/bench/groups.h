/* The groups of rows, in the order that they run. NAME is `void bench_NAME(void)`. */
BENCH_GROUP(headline)
BENCH_GROUP(kernels)
BENCH_GROUP(formats)
BENCH_GROUP(variety)
BENCH_GROUP(block)
BENCH_GROUP(effects)
BENCH_GROUP(encodings)
BENCH_GROUP(raw)
