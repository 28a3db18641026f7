/* What the port tests play on every machine: the opening, then Down and Enter. The host calls these
 * keys "dc". */
#ifndef TESTS_PORTS_KEYS_H
#define TESTS_PORTS_KEYS_H

#include "demo/scene.h"

static inline dot_status play_keys(scene *game, dot_lockable *target) {
    scene_start(game);
    const dot_status status = scene_play(game, target);
    scene_press(game, SCENE_DOWN);
    scene_press(game, SCENE_CHOOSE);
    return status != DOT_OK ? status : scene_play(game, target);
}

#endif
