/* Keeps lines and their pieces. Pieces fill the memory from its start and lines from its end, and
 * where they meet the last pieces make way.
 *
 * The caller's cache outlives a drawing, so it has a key for the block's settings, and each line a
 * check of the bytes and spans that it was made from. The flow's own needs neither. */
#include "font/kind.h"
#include "layout/flow_state.h"
#include "unicode/spell.h"

/* Shaping looks past what it takes, but no further than a cluster of 4-byte characters. */
#define LOOK_AHEAD (DOT_FULL_UNICODE ? 4 * (DOTI_MAX_CLUSTER + 1) : 4)

#if SIZE_MAX > UINT32_MAX
typedef uint64_t check_word;
#else
typedef uint32_t check_word;
#endif

typedef struct kept_line {
    doti_line line;
    size_t held; /* where its pieces start, if it is among the cache's first `held` */
    size_t read; /* how many bytes from its start decided it */
    uint32_t check;
} kept_line;

/* Its glyphs, pens and codes follow. */
typedef struct kept_piece {
    const dot_span *span;
    size_t count;
    doti_masks is;
    bool steady;
} kept_piece;

#define SLOT_BYTES (sizeof(dot_glyph) + sizeof(int32_t) + sizeof(uint32_t))

/* What DOT_LAYOUT_CACHE_BYTES allows for a line, and for the head of a piece. */
typedef char doti_kept_line_fits[sizeof(kept_line) <= DOT_LAYOUT_CACHE_BYTES(1, 0) ? 1 : -1];
typedef char doti_kept_piece_fits[sizeof(kept_piece) <= 3 * SLOT_BYTES ? 1 : -1];

static uint8_t *line_bytes(const dot_layout_cache *cache, size_t index) {
    return cache->bytes + cache->size - (index + 1) * sizeof(kept_line);
}

static uint32_t hash_size(uint32_t key, size_t value) {
    return doti_hash_word(doti_hash_word(key, (uint32_t)value), (uint32_t)(value >> 15 >> 15));
}

/* A word at a time, since each band checks every line above it. */
static uint32_t hash_bytes(uint32_t key, const uint8_t *bytes, size_t size) {
    check_word sum = key;
    for (; size >= sizeof sum; size -= sizeof sum, bytes += sizeof sum) {
        check_word word;
        doti_memcpy(&word, bytes, sizeof word);
        sum = (sum ^ word) * (check_word)UINT64_C(0x9E3779B97F4A7C15);
        sum ^= sum >> 4 * sizeof sum;
    }
    for (key = (uint32_t)sum; size > 0; size--)
        key = doti_hash_word(key, *bytes++);
    return key;
}

static uint32_t hash_span(uint32_t key, const dot_span *span) {
    key = hash_size(hash_size(doti_hash_address(key, span), span->offset), span->size);
    if (span->font)
        key = doti_hash_font(key, span->font);
    if (!span->icon)
        return key;
    const uint32_t place =
        (uint32_t)(uint16_t)span->icon->advance << 16 | (uint16_t)span->icon->drop;
    return doti_hash_word(doti_hash_font(key, &span->icon->font), place);
}

/* A hash of the `size` bytes from the start of the flow's line, and of their spans that have a font
 * or an icon. */
static uint32_t line_check(const doti_flow *flow, size_t size) {
    const dot_block *block = flow->block;
    const size_t offset = doti_text_offset(block, flow->start.next);
    uint32_t check = flow->start.next ? hash_bytes((uint32_t)offset, flow->start.next, size) : 0;
    if (doti_has_ruby(block))
        check = block->ruby->setter->hash(check, block, offset, size);
    if (!DOT_RICH_BLOCKS || block->span_count == 0)
        return check;
    for (size_t i = doti_first_span(block, 0, offset);
         i < block->span_count && block->spans[i].offset <= offset + size; i++)
        check = doti_span_resizes(&block->spans[i]) ? hash_span(check, &block->spans[i]) : check;
    return check;
}

/* A hash of all else that decides where lines end. */
static uint32_t settings_key(const doti_flow *flow) {
    const dot_block *block = flow->block;
    const dot_spacing *spacing = &block->spacing;
    const int32_t settings[] = {flow->room.w,
                                flow->room.h,
                                (int32_t)block->wrap,
                                (int32_t)block->overflow + 8 * (int32_t)block->direction,
                                spacing->tracking,
                                spacing->space_width,
                                spacing->line,
                                spacing->leading,
                                spacing->tab_width,
                                block->password.on + 2 * doti_in_columns(block),
                                (int32_t)(block->password.mask & INT32_MAX)};
    uint32_t key = doti_hash_font(1, block->style.font);
    key = doti_hash_address(doti_hash_address(key, block->text.bytes), block->text.encoding);
    key = hash_size(hash_size(key, block->text.size), block->start);
    if (DOT_BIDI && block->start > 0) { /* the page's first letter may join to the one before */
        const size_t size = block->start < LOOK_AHEAD ? block->start : LOOK_AHEAD;
        key = hash_bytes(key, doti_text_start(block) + block->start - size, size);
    }
    for (size_t i = 0; i < spacing->tab_stop_count; i++)
        key = doti_hash_word(key, (uint16_t)spacing->tab_stops[i]);
    return hash_bytes(key, (const uint8_t *)settings, sizeof settings);
}

static void open_kept_lines(doti_flow *flow) {
    dot_layout_cache *cache = flow->cache;
    const uint32_t key = settings_key(flow);
    if (key != cache->key)
        cache->count = cache->used = cache->held = 0;
    cache->key = key;
}

/* Lets go of the pieces of the last line that has them. */
static void drop_pieces(dot_layout_cache *cache) {
    kept_line kept;
    doti_memcpy(&kept, line_bytes(cache, --cache->held), sizeof kept);
    cache->used = kept.held;
}

static bool recall_line(doti_flow *flow) {
    dot_layout_cache *cache = flow->cache;
    const size_t index = flow->start.lines - cache->first;
    if (index >= cache->count)
        return false;
    kept_line kept;
    doti_memcpy(&kept, line_bytes(cache, index), sizeof kept);
    if (cache == flow->block->cache && kept.check != line_check(flow, kept.read)) {
        while (cache->held > index)
            drop_pieces(cache);
        cache->count = index;
        return false;
    }
    flow->line = kept.line;
    doti_expect_slots(flow, kept.line.count);
    flow->held = index < cache->held ? kept.held : DOTI_NOT_HELD;
    return true;
}

static size_t room_from(const dot_layout_cache *cache, size_t offset) {
    return cache->size - cache->count * sizeof(kept_line) - offset;
}

static bool hold_kept_piece(doti_flow *flow, size_t *end) {
    const doti_run *run = &flow->piece.run;
    const kept_piece head = {flow->piece.span, run->count, run->is, run->steady};
    const size_t size = sizeof head + run->count * SLOT_BYTES;
    if (size > room_from(flow->cache, *end))
        return false;
    uint8_t *to = flow->cache->bytes + *end;
    *end += size;
    doti_memcpy(to, &head, sizeof head);
    doti_memcpy(to += sizeof head, run->glyphs, head.count * sizeof *run->glyphs);
    doti_memcpy(to += head.count * sizeof *run->glyphs, run->x, head.count * sizeof *run->x);
    doti_memcpy(to + head.count * sizeof *run->x, run->codes, head.count * sizeof *run->codes);
    return true;
}

static void load_kept_piece(doti_flow *flow, size_t *at) {
    doti_run *run = &flow->piece.run;
    const uint8_t *from = flow->cache->bytes + *at;
    kept_piece head;
    doti_memcpy(&head, from, sizeof head);
    *at += sizeof head + head.count * SLOT_BYTES;
    flow->piece.span = head.span;
    flow->piece.is_suffix = false;
    run->count = head.count;
    run->is = head.is;
    run->steady = head.steady;
    doti_memcpy(run->glyphs, from += sizeof head, head.count * sizeof *run->glyphs);
    doti_memcpy(run->x, from += head.count * sizeof *run->glyphs, head.count * sizeof *run->x);
    doti_memcpy(run->codes, from + head.count * sizeof *run->x, head.count * sizeof *run->codes);
}

static void keep_line(doti_flow *flow, size_t end) {
    dot_layout_cache *cache = flow->cache;
    const dot_block *block = flow->block;
    if (cache->count == 0 && cache != block->cache)
        cache->first = flow->start.lines;
    /* A read that has failed may succeed next time. */
    const bool sound =
        flow->line.status == DOT_OK || (flow->line.status == DOT_BAD_TEXT && cache != block->cache);
    if (!sound || flow->start.lines - cache->first != cache->count ||
        room_from(cache, 0) < sizeof(kept_line))
        return;
    kept_line kept = {flow->line, DOTI_NOT_HELD, 0, 0};
    if (flow->held < DOTI_HELD_IN_PIECE && room_from(cache, end) < sizeof kept)
        flow->held = DOTI_NOT_HELD;
    if (flow->held < DOTI_HELD_IN_PIECE && cache->held == cache->count) {
        kept.held = flow->held;
        cache->used = end;
        cache->held++;
    }
    while (room_from(cache, cache->used) < sizeof kept)
        drop_pieces(cache);
    if (cache == block->cache) {
        const size_t offset = doti_text_offset(block, flow->start.next);
        const size_t rest = block->text.size - doti_text_offset(block, flow->seen);
        kept.read = block->text.size - offset - (rest > LOOK_AHEAD ? rest - LOOK_AHEAD : 0);
        kept.check = line_check(flow, kept.read);
    }
    doti_memcpy(line_bytes(cache, cache->count++), &kept, sizeof kept);
}

void dot_layout_cache_init(dot_layout_cache *cache, void *memory, size_t size) {
    static const struct dot_layout_keeper keeper = {
        open_kept_lines, recall_line, DOTI_HOLDS_PIECES ? hold_kept_piece : NULL, keep_line,
        DOTI_HOLDS_PIECES ? load_kept_piece : NULL};
    *cache = (dot_layout_cache){.keeper = &keeper, .bytes = memory, .size = memory ? size : 0};
}
