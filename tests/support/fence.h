/* Memory between pages that fault when touched. */
#ifndef TESTS_SUPPORT_FENCE_H
#define TESTS_SUPPORT_FENCE_H

#include <stddef.h>
#include <stdint.h>

/* `count` plots of `size` usable bytes, `step` bytes apart, each with a fence before and after. */
typedef struct fenced {
    uint8_t *first;
    size_t size, step;
} fenced;

/* Rounds `size` up to whole pages. The memory lasts until the program ends. */
fenced fence_plots(size_t count, size_t size);

#endif
