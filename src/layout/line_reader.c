#include "layout/line_reader.h"

#include "layout/typeset.h"

doti_line_reader doti_read_line(doti_flow *flow, size_t limit) {
    const doti_line *line = &flow->line;
    const size_t allowed = limit > line->first ? limit - line->first : 0;
    return (doti_line_reader){.flow = flow,
                              .pen = line->left,
                              .shaper = line->start,
                              .remaining = allowed < line->shown ? allowed : line->shown,
                              .ellipsis = line->cut && allowed > 0 && allowed >= line->shown};
}

static bool read_text(doti_line_reader *reader) {
    doti_flow *flow = reader->flow;
    doti_piece *piece = reader->piece = &flow->pieces[flow->line.held ? reader->next_held++ : 0];
    if (!flow->line.held && !doti_typeset(flow, &reader->shaper, piece, reader->remaining))
        return false;
    if (piece->run.count > reader->remaining)
        piece->run.count = reader->remaining;
    reader->remaining -= piece->run.count;
    return true;
}

static bool read_ellipsis(doti_line_reader *reader) {
    if (!reader->ellipsis)
        return false;
    reader->ellipsis = false;
    doti_piece *piece = reader->piece = &reader->flow->pieces[0];
    piece->from = piece->to = NULL;
    doti_typeset_ellipsis(reader->flow, &piece->run, reader->flow->line.text_width);
    return true;
}

bool doti_read_piece(doti_line_reader *reader) {
    if (!(reader->remaining > 0 ? read_text(reader) : read_ellipsis(reader)))
        return false;
    const doti_flow *flow = reader->flow;
    doti_run *run = &reader->piece->run;
    doti_run_move(run, flow->line.left);
    run->baseline = flow->line.top + flow->block->style.font->metrics.baseline;
    reader->pen = doti_pen_after(run, run->count - 1);
    return true;
}
