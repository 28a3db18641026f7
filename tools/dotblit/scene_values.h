/* The kinds of value that only a scene's options take. */
#ifndef COMMAND_SCENE_VALUES_H
#define COMMAND_SCENE_VALUES_H

#include "values.h"

#define ALIGN_NAMES "left, center, right, start"
#define DIRECTION_NAMES "auto, ltr, rtl, as-given"
#define VALIGN_NAMES "top, middle, bottom, baseline"
#define WRAP_NAMES "none, words, strict, anywhere, vertical"
#define OVERFLOW_NAMES "visible, clip, scroll, ellipsis, page"

/* Each comment gives the field's type. */
value_parser parse_optional_size;   /* optional_size */
value_parser parse_optional_point;  /* optional_point */
value_parser parse_optional_color;  /* optional_color */
value_parser parse_offset;          /* int16_t */
value_parser parse_length;          /* int16_t, 0 or more */
value_parser parse_reveal;          /* size_t */
value_parser parse_align;           /* dot_align */
value_parser parse_direction;       /* dot_direction */
value_parser parse_valign;          /* dot_valign */
value_parser parse_wrap;            /* optional_wrap */
value_parser parse_overflow;        /* dot_overflow */
value_parser parse_padding;         /* dot_padding */
value_parser parse_tab_stops;       /* tab_list */
value_parser parse_span;            /* span_list: adds one each time */
value_parser parse_underline;       /* dot_underline: a flag */
value_parser parse_underline_color; /* dot_underline */
value_parser parse_gradient;        /* dot_gradient */
value_parser parse_mask;            /* dot_password */
value_parser parse_blend;           /* dot_blend: its DOT_BLEND_ADD bit */
value_parser parse_color_mode;      /* dot_blend: its DOT_BLEND_COLOR_ADD bit */

#endif
