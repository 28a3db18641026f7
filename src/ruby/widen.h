/* Makes each base at least as wide as its reading. The difference is shared among the base's
 * clusters, half before each and half after, and goes into their advances. */
#ifndef DOTI_RUBY_WIDEN_H
#define DOTI_RUBY_WIDEN_H

#include "layout/typeset.h"

/* As a dot_ruby_setter's `typeset`. */
bool doti_typeset_bases(doti_typesetter *setter, doti_piece *piece, size_t limit);

#endif
