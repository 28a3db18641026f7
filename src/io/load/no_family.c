/* Takes the place of family.c where there is no Fontconfig. */
#include "io/error.h"

dot_font *dot_font_load_family(const char *family, const dot_load_options *options,
                               dot_error *error) {
    (void)options;
    doti_fail(error, DOT_FILE_FAILED, DOTI_NOWHERE,
              "cannot look up the family '%s', as dotblit was built without Fontconfig: give the "
              "font's file",
              family ? family : "");
    return NULL;
}
