#include "cli/options.h"

#include <getopt.h>

#include "cli/folders.h"

const char USAGE[] =
    "Usage: cjudge [OPTION]... FILE.c|FOLDER...\n"
    "  or:  cjudge --start PROBLEM [FILE.c]\n"
    "Judge a LeetCode solution in C, and check its memory with Valgrind.\n"
    "\n"
    "The cases are a built-in problem's, or the examples of the page pasted into FILE.txt\n"
    "and inputs generated from its Constraints.\n"
    "\n"
    "  -w, --watch          judge again on every save\n"
    "  -i, --input=TEXT     try one input, such as 'n = 6' or @FILE, and draw what came back\n"
    "  -t, --trace          show each step on the failing input, or on that of --input\n"
    "  -d, --debug          open gdb on the first failing case\n"
    "  -l, --list           list the built-in problems by topic\n"
    "      --plan=NAME      list a study plan in its order, such as 'LeetCode 75' or blind-75\n"
    "  -s, --start=PROBLEM  write a starter file for one, by name or number\n"
    "      --rules          print the rules read from the Constraints, and a few inputs\n"
    "      --print-input    print all of the input that fails, a value on each line\n"
    "      --bench          time the N-Queens approaches, and FILE.c, side by side\n"
    "\n"
    "  -c, --cases=FILE     read the examples from FILE\n"
    "  -r, --reference=FILE take the right answers from this .c or .py solution\n"
    "      --library=FOLDER look pages and solutions up there; also CJUDGE_LIBRARY\n"
    "  -f, --function=NAME  judge this function\n"
    "  -p, --problem=NUMBER judge it as this built-in problem\n"
    "      --examples-only  generate no inputs\n"
    "      --no-valgrind    skip Valgrind, and say so in the report\n"
    "      --json           print one line of JSON for each judgement\n"
    "      --quickfix       print each finding as gcc does, for an editor\n"
    "      --latest         of the files in a folder, take the one that was saved last\n"
    "  -v, --verbose        add the raw gcc, AddressSanitizer or Valgrind report\n"
    "  -h, --help           show this help and exit\n"
    "      --version        show the version and exit\n"
    "\n"
    "Exit status: 0 accepted with no finding, 1 the solution is at fault, 2 not judged.\n";

enum {
    OPTION_BENCH = 256,
    OPTION_NO_VALGRIND,
    OPTION_JSON,
    OPTION_VERSION,
    OPTION_RULES,
    OPTION_PRINT_INPUT,
    OPTION_EXAMPLES_ONLY,
    OPTION_BLIND_75,
    OPTION_PLAN,
    OPTION_QUICKFIX,
    OPTION_LATEST,
    OPTION_LIBRARY,
};

static const struct option LONG_OPTIONS[] = {
    {"watch", no_argument, NULL, 'w'},
    {"input", required_argument, NULL, 'i'},
    {"debug", no_argument, NULL, 'd'},
    {"list", no_argument, NULL, 'l'},
    {"start", required_argument, NULL, 's'},
    {"bench", no_argument, NULL, OPTION_BENCH},
    {"rules", no_argument, NULL, OPTION_RULES},
    {"print-input", no_argument, NULL, OPTION_PRINT_INPUT},
    {"plan", required_argument, NULL, OPTION_PLAN},
    {"blind-75", no_argument, NULL, OPTION_BLIND_75},
    {"examples-only", no_argument, NULL, OPTION_EXAMPLES_ONLY},
    {"problem", required_argument, NULL, 'p'},
    {"reference", required_argument, NULL, 'r'},
    {"library", required_argument, NULL, OPTION_LIBRARY},
    {"cases", required_argument, NULL, 'c'},
    {"function", required_argument, NULL, 'f'},
    {"no-valgrind", no_argument, NULL, OPTION_NO_VALGRIND},
    {"json", no_argument, NULL, OPTION_JSON},
    {"quickfix", no_argument, NULL, OPTION_QUICKFIX},
    {"latest", no_argument, NULL, OPTION_LATEST},
    {"trace", no_argument, NULL, 't'},
    {"verbose", no_argument, NULL, 'v'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

static bool only_prints(Mode mode) {
    return mode == MODE_HELP || mode == MODE_VERSION;
}

static Failure set_mode(Options *options, Mode mode) {
    bool clashes = options->mode != MODE_JUDGE && options->mode != mode && !only_prints(mode);
    options->mode = mode;
    return clashes ? "use only one of --watch, --debug, --list, --start, --rules, --print-input "
                     "and --bench"
                   : NULL;
}

static Failure apply(Options *options, int option, const char *word) {
    switch (option) {
    case 'w': return set_mode(options, MODE_WATCH);
    case 'd': return set_mode(options, MODE_DEBUG);
    case 'l': return set_mode(options, MODE_LIST);
    case 'h': return set_mode(options, MODE_HELP);
    case OPTION_BENCH: return set_mode(options, MODE_BENCH);
    case OPTION_VERSION: return set_mode(options, MODE_VERSION);
    case 's': options->problem = optarg; return set_mode(options, MODE_START);
    case OPTION_RULES: return set_mode(options, MODE_RULES);
    case OPTION_PRINT_INPUT: return set_mode(options, MODE_PRINT_INPUT);
    case OPTION_BLIND_75: options->plan = "Blind 75"; return set_mode(options, MODE_LIST);
    case OPTION_PLAN: options->plan = optarg; return set_mode(options, MODE_LIST);
    case OPTION_EXAMPLES_ONLY: options->settings.request.examples_only = true; return NULL;
    case 'p': options->settings.request.problem = optarg; return NULL;
    case 'i': options->settings.request.input = optarg; return NULL;
    case 'r':
        options->settings.request.reference = optarg;
        return matches("(?i)\\.(c|py)$", optarg) ? NULL : "--reference takes a .c or a .py file";
    case OPTION_LIBRARY: options->settings.request.library = optarg; return NULL;
    case 'c': options->settings.request.cases = optarg; return NULL;
    case 'f': options->settings.request.function = optarg; return NULL;
    case 'v': options->settings.verbose = true; return NULL;
    case OPTION_NO_VALGRIND: options->settings.skip_valgrind = true; return NULL;
    case OPTION_JSON: options->format = FORMAT_JSON; return NULL;
    case OPTION_QUICKFIX: options->format = FORMAT_QUICKFIX; return NULL;
    case OPTION_LATEST: options->takes_latest = true; return NULL;
    case 't': options->settings.trace = true; return NULL;
    case ':': return say("%s needs a value", printable(word));
    default:
        return say("unknown option %s",
                   printable(g_ascii_isgraph(optopt) && !g_str_has_prefix(word, "--")
                                 ? say("-%c", optopt)
                                 : word));
    }
}

Failure options_parse(Options *options, int argc, char **argv) {
    const char *library = g_getenv("CJUDGE_LIBRARY");
    *options = (Options){.settings.request.library = library && *library ? library : NULL};
    for (int option = 0;
         (option = getopt_long(argc, argv, ":wi:tdls:c:r:f:p:vh", LONG_OPTIONS, NULL)) != -1;) {
        Failure failure = apply(options, option, argv[optind - 1]);
        if (failure || only_prints(options->mode)) return failure;
    }
    bool needs_file =
        options->mode != MODE_LIST && options->mode != MODE_START && options->mode != MODE_BENCH;
    options->files = argv + optind;
    options->file_count = argc - optind;
    if (options->file_count == 0 && needs_file) return "no file to judge";
    if (options->file_count > 0 && options->mode == MODE_LIST) return "--list takes no file";
    Failure failure = needs_file ? choose_files(options) : NULL;
    if (failure) return failure;
    if (options->file_count > 1 && options->mode != MODE_JUDGE) return "this option takes one file";
    return NULL;
}
