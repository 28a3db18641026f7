/* BMFont's XML form, through Expat. */
#include "io/load/bmfont/bmfont.h"

#include <expat.h>

typedef struct xml_reader {
    doti_bmfont font;
    XML_Parser parser;
    size_t lines_before; /* blank ones, which XML does not allow ahead of its declaration */
    bool failed;
} xml_reader;

static size_t line_of(const xml_reader *reader) {
    return reader->lines_before + XML_GetCurrentLineNumber(reader->parser);
}

static void stop(xml_reader *reader) {
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void read_element(void *user, const char *name, const char **attributes) {
    xml_reader *reader = user;
    doti_bmfont_begin(&reader->font, doti_slice_of(name), line_of(reader));
    for (; *attributes; attributes += 2)
        doti_bmfont_attribute(&reader->font, doti_slice_of(attributes[0]),
                              doti_slice_of(attributes[1]));
    if (!doti_bmfont_end(&reader->font))
        stop(reader);
}

static void read_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                         int has_declarations) {
    xml_reader *reader = user;
    (void)name, (void)system_id, (void)public_id;
    if (!has_declarations)
        return;
    DOTI_REFUSE(reader->font.draft.source, line_of(reader),
                "XML that declares entities or attributes of its own is refused");
    stop(reader);
}

static bool parse(xml_reader *reader, doti_slice text) {
    const doti_source *source = reader->font.draft.source;
    XML_SetUserData(reader->parser, reader);
    XML_SetStartElementHandler(reader->parser, read_element);
    XML_SetStartDoctypeDeclHandler(reader->parser, read_doctype);
    if (XML_Parse(reader->parser, text.start, (int)doti_slice_size(text), XML_TRUE) ==
        XML_STATUS_OK)
        return true;
    const enum XML_Error fault = XML_GetErrorCode(reader->parser);
    if (reader->failed)
        return false;
    if (fault == XML_ERROR_NO_MEMORY)
        return doti_fail_memory(source->error);
    return DOTI_REFUSE(source, line_of(reader), "bad XML: %s", XML_ErrorString(fault));
}

dot_font *doti_load_bmfont_xml(doti_source *source) {
    xml_reader reader = {.font = {.draft = {.source = source, .format = "BMFont XML"}}};
    doti_lines lines = doti_lines_of(&source->file);
    const doti_slice text = doti_trim(lines.rest);
    for (doti_slice line; doti_take_line(&lines, &line) && line.start == line.end;)
        reader.lines_before++;
    /* Exporters write a face's name in the system's code page, whatever they declare. */
    const bool utf8 = !dot_text_validate(
        dot_text_of(text.start, doti_slice_size(text), &dot_encoding_utf8), NULL);
    reader.parser = XML_ParserCreate(utf8 ? "UTF-8" : "ISO-8859-1");
    const bool listed = reader.parser ? parse(&reader, text) : doti_fail_memory(source->error);
    XML_ParserFree(reader.parser);
    return doti_bmfont_finish(&reader.font, listed);
}
