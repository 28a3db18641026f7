/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const fuzz_target *target_named(const char *name) {
    for (size_t i = 0; name && i < FUZZ_TARGET_COUNT; i++)
        if (strcmp(name, fuzz_targets[i].name) == 0)
            return &fuzz_targets[i];
    broken_promise("FUZZ_TARGET names a target", __FILE__, __LINE__);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const fuzz_target *target;
    if (!target)
        target = target_named(getenv("FUZZ_TARGET"));
    fuzz_run(target, bytes, size);
    return 0;
}
