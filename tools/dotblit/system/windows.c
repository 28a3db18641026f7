#include "system/system.h"

#ifdef _WIN32
#include "io/path.h"
#include "io/system/windows_text.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

static UINT old_console_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(old_console_page);
}

static HANDLE handle_of(FILE *stream) {
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

/* A console must get each character's bytes in one write, and a file must get them unchanged. */
static void ready_stream(FILE *stream) {
    DWORD mode;
    setvbuf(stream, NULL, _IOFBF, 65536);
    if (GetConsoleMode(handle_of(stream), &mode))
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    _setmode(_fileno(stream), _O_BINARY);
}

char **start_program(char **argv) {
    old_console_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    ready_stream(stdout);
    ready_stream(stderr);
    /* main's own have been through the user's code page, which lacks most characters. */
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    argv = words ? calloc((size_t)count + 1, sizeof *argv) : NULL;
    for (int i = 0; argv && i < count; i++)
        if ((argv[i] = doti_narrow(words[i])) == NULL)
            abort();
    if (!argv)
        abort();
    LocalFree(words);
    return argv;
}

int terminal_width(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    return GetConsoleScreenBufferInfo(handle_of(stream), &console)
               ? console.srWindow.Right - console.srWindow.Left + 1
               : -1;
}

/* The command line is passed on whole, so that no word needs quoting again. */
void become_program(const char *name, char **argv) {
    (void)argv;
    wchar_t wide_name[MAX_PATH], path[DOTI_PATH_SIZE];
    MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, MAX_PATH);
    SetSearchPathMode(BASE_SEARCH_PATH_ENABLE_SAFE_SEARCHMODE);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    if (!SearchPathW(NULL, wide_name, L".exe", DOTI_PATH_SIZE, path, NULL) ||
        !CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &process)) {
        errno = ENOENT;
        return;
    }
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    exit((int)status);
}
#endif
