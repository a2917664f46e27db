# How the programs are compiled. The top Makefile calls this only when a source has changed.
CC := gcc
CFLAGS ?= -O2 -g
LIBRARIES := glib-2.0 jansson expat libdw libelf zlib
VERSION := 0.3.0

WARNINGS := -Wall -Wextra -Wshadow -Wno-missing-field-initializers
LANGUAGE := -std=c11 -D_GNU_SOURCE -DCJUDGE_VERSION='"$(VERSION)"' -Ijudge \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) libffi))
JUDGE_LIBS := $(shell pkg-config --libs $(LIBRARIES)) -lm
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

CORE := $(wildcard judge/*.c judge/forms/forms.c \
	 $(addsuffix /*.c,$(addprefix judge/,system value page compile problem answers hidden run diagnose trace explain report)))
CLI := $(wildcard judge/cli/*.c)
ASAN_LANE := $(addprefix judge/runner/,lane_asan.c copies.c faults.c lost_blocks.c trace.c \
	stepper.c step_memory.c step_text.c step_values.c)
VALGRIND_LANE := judge/runner/lane_valgrind.c
RUNNER := $(filter-out $(ASAN_LANE) $(VALGRIND_LANE),$(wildcard judge/runner/*.c)) judge/forms/drivers.c
TESTS := $(wildcard judge/tests/unit/*.c)

plain = $(1:judge/%.c=build/objects/%.o)
sanitized = $(1:judge/%.c=build/sanitized/%.o)
# Through a second name, so that a judge that is running never meets half a program.
link = $(CC) $(LDFLAGS) -o $@.new $^ $(1) && mv $@.new $@

.SILENT:
.DELETE_ON_ERROR:
.PHONY: programs test-programs print-flags

programs: build/cjudge build/runner-asan build/runner-valgrind
test-programs: build/cjudge-sanitized build/judge-tests

build/cjudge: $(call plain,$(CORE) $(CLI))
	$(call link,$(JUDGE_LIBS))

# The runners' stacks are executable for the trampolines of nested functions. This one is linked
# with the sanitizers but not compiled with them: the audit checks addresses itself.
build/runner-asan: $(call plain,$(RUNNER) $(ASAN_LANE))
	$(call link,-rdynamic -z execstack $(SANITIZE) -Xlinker --no-as-needed -lubsan -lm -lffi)

# Only Debian and its kin have this archive.
STATIC_FFI = $(or $(realpath $(filter /%,$(shell $(CC) -print-file-name=libffi_pic.a))),-lffi)

# Each shared library adds to Valgrind's boot, which is most of a judgement.
build/runner-valgrind: $(call plain,$(RUNNER) $(VALGRIND_LANE))
	$(call link,-rdynamic -z execstack $(STATIC_FFI))

build/cjudge-sanitized: $(call sanitized,$(CORE) $(CLI))
	$(call link,$(SANITIZE) $(JUDGE_LIBS))

build/judge-tests: $(call sanitized,$(CORE) $(TESTS))
	$(call link,$(SANITIZE) $(JUDGE_LIBS) -lcriterion)

build/fuzz-cases: judge/tests/fuzz/fuzz_cases.c $(CORE)
	clang $(LANGUAGE) -O1 -g $(SANITIZE) -fsanitize=fuzzer -o $@ $^ $(JUDGE_LIBS)

# A trace must name the function that the solution called, and stpcpy must not become itself.
build/objects/runner/copies.o: OWN_FLAGS := -fno-optimize-sibling-calls -fno-optimize-strlen

build/objects/%.o: judge/%.c judge/build.mk
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) $(OWN_FLAGS) -fno-omit-frame-pointer -MMD -MP -c $< -o $@

build/sanitized/%.o: judge/%.c judge/build.mk
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O0 -g $(SANITIZE) -MMD -MP -c $< -o $@

print-flags:
	printf '%s\n' $(LANGUAGE) $(WARNINGS)

-include $(wildcard build/*/*.d build/*/*/*.d)
