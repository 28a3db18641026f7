/* The places of GBK pairs in the two GB orders. */
#ifndef DOTI_FONT_RAW_ORDER_GB_H
#define DOTI_FONT_RAW_ORDER_GB_H

#include "encoding/gbk.h"
#include "font/raw/order.h"

#define DOTI_GB2312_ROWS(count) (UINT32_C(94) * (count))

static inline uint32_t doti_gb2312_pair_place(uint32_t pair) {
    const uint32_t row = (pair >> 8) - 0xA1;
    const uint32_t cell = (pair & 0xFF) - 0xA1;
    return row < 94 && cell < 94 ? DOTI_GB2312_ROWS(row) + cell : DOTI_NO_PLACE;
}

static inline uint32_t doti_gbk_pair_place(uint32_t pair) {
    return pair > 0xFFFF ? DOTI_NO_PLACE
                         : doti_gbk_place((unsigned)pair >> 8, (unsigned)pair & 0xFF);
}

#endif
