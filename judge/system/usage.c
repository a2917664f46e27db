#include "system/usage.h"

#include <stdbool.h>
#include <string.h>
#include <unistd.h>

/* Places in /proc/PID/stat, counted from the field after the name. */
enum { FIRST_TIME_FIELD = 11, TIME_FIELDS = 4, RESIDENT_FIELD = 21 };

static char **fields_of(const char *path) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) return g_new0(char *, 1);
    char *name_end = strrchr(text, ')');
    return g_strsplit(g_strstrip(name_end ? name_end + 1 : text), " ", -1);
}

static char **task_fields(pid_t process, const char *name) {
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/%s", process, process, name);
    return fields_of(path);
}

GArray *children_of(pid_t process) {
    GArray *children = g_array_new(false, false, sizeof(pid_t));
    g_auto(GStrv) fields = task_fields(process, "children");
    for (char **field = fields; *field; field++) {
        pid_t child = (pid_t)g_ascii_strtoll(*field, NULL, 10);
        if (child > 0) g_array_append_val(children, child);
    }
    return children;
}

Usage usage_of(pid_t process) {
    Usage usage = {0};
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", process);
    g_auto(GStrv) status = fields_of(path);
    if (g_strv_length(status) <= RESIDENT_FIELD) return usage;
    for (int i = FIRST_TIME_FIELD; i < FIRST_TIME_FIELD + TIME_FIELDS; i++)
        usage.cpu_s += g_ascii_strtod(status[i], NULL) / (double)sysconf(_SC_CLK_TCK);
    usage.resident = g_ascii_strtoll(status[RESIDENT_FIELD], NULL, 10) * getpagesize();
    g_auto(GStrv) schedule = task_fields(process, "schedstat");
    if (g_strv_length(schedule) > 1) usage.queued_s = g_ascii_strtod(schedule[1], NULL) / 1e9;

    g_autoptr(GArray) children = children_of(process);
    for (guint i = 0; i < children->len; i++) {
        Usage child = usage_of(g_array_index(children, pid_t, i));
        usage.cpu_s += child.cpu_s;
        usage.queued_s += child.queued_s;
        usage.resident = MAX(usage.resident, child.resident);
    }
    return usage;
}
