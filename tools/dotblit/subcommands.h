/* The subcommands. Each is a file here that defines NAME_main, and a row in this list. */
#ifndef COMMAND_SUBCOMMANDS_H
#define COMMAND_SUBCOMMANDS_H

#define SUBCOMMANDS(X)                                                                             \
    X(render, "draw text into a picture, or in the terminal")                                      \
    X(info, "describe fonts and their glyphs")                                                     \
    X(bake, "subset a font, or convert it to another format")                                      \
    X(diff, "compare two pictures by their pixels")                                                \
    X(view, "show text in a window, drawn by the CPU or the GPU")

/* argv[0] is the subcommand's name. Returns the exit status. */
#define DECLARE_SUBCOMMAND(name, summary) int name##_main(char **argv);
SUBCOMMANDS(DECLARE_SUBCOMMAND)

#endif
