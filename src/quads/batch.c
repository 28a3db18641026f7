#include "quads/batch.h"

#include "base/align.h"
#include "quads/textures.h"

static void submit_for_atlas(void *quads) {
    doti_quads_submit(quads);
}

static dot_status check_quads_device(const dot_device *device, const dot_atlas *atlas) {
    if (!device || !device->create || !device->upload || !device->draw || !atlas || !atlas->buckets)
        return DOT_BAD_ARGUMENT;
    if (!device->format || !dot_format_has_alpha(device->format))
        return DOT_BAD_FORMAT;
    if (atlas->shape.width > device->max_texture_size ||
        atlas->shape.height > device->max_texture_size)
        return DOT_TOO_LARGE;
    return atlas->flush ? DOT_BUSY : DOT_OK;
}

dot_status dot_quads_init(dot_quads *quads, const dot_device *device, dot_atlas *atlas,
                          void *memory, size_t size) {
    if (!quads)
        return DOT_BAD_ARGUMENT;
    if (atlas && atlas->flush == submit_for_atlas && atlas->context == quads)
        dot_quads_close(quads);
    *quads = (dot_quads){.clip = {0, 0, DOT_QUADS_MAX_TARGET, DOT_QUADS_MAX_TARGET}};
    const dot_status status = memory ? check_quads_device(device, atlas) : DOT_BAD_ARGUMENT;
    if (status)
        return status;
    if (size < DOT_QUADS_BYTES(DOTI_MAX_QUADS_A_PIECE))
        return DOT_NO_ROOM;

    quads->device = *device;
    quads->atlas = atlas;
    quads->staging = doti_align(memory, 4);
    quads->pending = (void *)(quads->staging + DOT_QUADS_STAGING_BYTES);
    quads->capacity = (size - DOT_QUADS_BYTES(0)) / sizeof(dot_quad);
    quads->batch.quads = quads->pending;
    atlas->flush = submit_for_atlas;
    atlas->context = quads;
    dot_quads_reset(quads);
    return DOT_OK;
}

void doti_quads_submit(dot_quads *quads) {
    dot_status status = doti_quads_upload_changes(quads);
    if (status) {
        dot_atlas_forget_textures(quads->atlas);
    } else if (quads->batch.count) {
        quads->draws++;
        status = quads->device.draw(quads->device.context, &quads->batch);
    }
    doti_quads_note(quads, status);
    quads->batch.count = 0;
    dot_atlas_release(quads->atlas);
}

void doti_quads_begin_batch(dot_quads *quads, unsigned texture, bool additive) {
    doti_quads_submit(quads);
    const dot_atlas_shape shape = quads->atlas->shape;
    quads->batch.texture = texture;
    quads->batch.additive = additive;
    quads->batch.texture_size = texture < shape.pages
                                    ? (dot_size){shape.width, shape.height}
                                    : quads->page_textures[texture - shape.pages].size;
}

dot_status dot_quads_flush(dot_quads *quads) {
    if (!quads || !quads->atlas)
        return DOT_BAD_ARGUMENT;
    doti_quads_submit(quads);
    const dot_status status = quads->status;
    quads->status = DOT_OK;
    quads->batch.texture = DOT_QUADS_MAX_TEXTURES;
    quads->flushes++;
    return status;
}

void dot_quads_reset(dot_quads *quads) {
    if (!quads || !quads->atlas)
        return;
    quads->batch.count = 0;
    quads->batch.texture = DOT_QUADS_MAX_TEXTURES;
    quads->created = 0;
    for (size_t i = 0; i < DOT_QUADS_MAX_BAKED; i++)
        quads->page_textures[i].font = NULL;
    dot_atlas_forget_textures(quads->atlas);
    dot_atlas_release(quads->atlas);
}

void dot_quads_close(dot_quads *quads) {
    if (!quads || !quads->atlas)
        return;
    dot_quads_reset(quads);
    quads->atlas->flush = NULL;
    quads->atlas = NULL;
}
