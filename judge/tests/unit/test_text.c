#include "system/files.h"
#include "tests/unit/support.h"

TestSuite(text, .timeout = 30);

Test(text, control_characters_and_bad_bytes_become_escapes) {
    cr_expect_str_eq(printable("\033[2J\r\x7f"), "\\x1b[2J\\x0d\\x7f");
    cr_expect_str_eq(printable("é\xbe\xc3"), "é\\xbe\\xc3");
    cr_expect_str_eq(printable("\xc2\x9b\xe2\x80\x8f"), "\\u009b\\u200f");
    cr_expect_str_eq(printable_bytes("a\0b", 3), "a\\x00b");
}

Test(text, shortening_counts_characters) {
    cr_expect_str_eq(shortened("ééééé", 5), "ééééé");
    cr_expect_str_eq(shortened("éééééé", 5), "éé...");
}

Test(text, sizes) {
    cr_expect_str_eq(size_text(1), "1 byte");
    cr_expect_str_eq(size_text(1536), "1.5 KB");
    cr_expect_str_eq(size_text(1023 << 10), "1023 KB");
    cr_expect_str_eq(size_text(512 << 20), "512 MB");
}

Test(text, a_sibling_replaces_only_the_files_own_extension) {
    cr_expect_str_eq(sibling_path("v1.2/a.b.c", ".txt"), "v1.2/a.b.txt");
    cr_expect_str_eq(sibling_path("v1.2/a", ".txt"), "v1.2/a.txt");
}
