/* What the codes of an X11 font, BDF or PCF, mean. */
#ifndef DOTI_IO_LOAD_REGISTRY_H
#define DOTI_IO_LOAD_REGISTRY_H

#include "io/load/page/draft.h"

/* Each is empty where the file lacks it. */
typedef struct doti_x11_names {
    doti_slice registry, encoding; /* CHARSET_REGISTRY and CHARSET_ENCODING */
    doti_slice font;               /* FONT */
} doti_x11_names;

/* Sets the charset of a draft whose glyphs are all listed. Fails if their codes cannot be mapped to
 * Unicode. */
bool doti_draft_set_registry(doti_draft *draft, doti_x11_names names);

#endif
