#include <dotblit/status.h>

#define DOTI_STATUS_MESSAGE(name, message) message,

const char *dot_status_message(dot_status status) {
    static const char *const messages[] = {DOT_STATUS_LIST(DOTI_STATUS_MESSAGE)};
    return (unsigned)status < DOT_STATUS_COUNT ? messages[status] : "unknown status";
}
