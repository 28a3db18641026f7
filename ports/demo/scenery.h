/* The parts of the scene that never change. */
#ifndef DEMO_SCENERY_H
#define DEMO_SCENERY_H

#include "stage.h"

/* Covers the whole surface. */
void paint_scenery(const stage *on);

void paint_title(const stage *on);

/* 44x48. */
void paint_portrait(const stage *on, int32_t x, int32_t y);

#endif
