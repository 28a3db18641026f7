/* dotblit draws dot-matrix and bitmap-font text straight into framebuffers.
 *
 * This is the core: freestanding C99, with no heap and no mutable globals.
 * Include this header; those below are its chapters. Files are in <dotblit/io.h>. */
#ifndef DOTBLIT_H
#define DOTBLIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DOT_VERSION "0.2.0"

#include "atlas.h"
#include "baked.h"
#include "base.h"
#include "block.h"
#include "builtin.h"
#include "config.h"
#include "console.h"
#include "custom_font.h"
#include "draw.h"
#include "effect.h"
#include "encodings.h"
#include "font.h"
#include "hash.h"
#include "icon.h"
#include "label.h"
#include "lock.h"
#include "markup.h"
#include "pages.h"
#include "panel.h"
#include "quads.h"
#include "query.h"
#include "raw.h"
#include "reader.h"
#include "rotation.h"
#include "ruby.h"
#include "status.h"
#include "surface.h"
#include "text.h"

#endif
