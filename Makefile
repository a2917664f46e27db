# `make help` lists the targets. judge/build.mk does the compiling.
MAKEFLAGS += --no-builtin-rules --no-builtin-variables --no-print-directory
.SILENT:
.NOTPARALLEL:

PREFIX ?= /usr/local

# What the user types reaches a recipe only through the environment, so that neither make nor the
# shell ever expands it.
MAKEOVERRIDES :=
USER_TEXT := SOLUTION INPUT CASES REFERENCE LIBRARY FUNCTION PROBLEM PLAN DIR PREFIX DESTDIR
$(foreach name,$(USER_TEXT),$(eval override export $(name) := $$(value $(name))))

FILE = "$${SOLUTION:-solution/solution.c}"
CJUDGE = exec build/cjudge $(OPTIONS) $${INPUT:+"--input=$$INPUT"} $${CASES:+"--cases=$$CASES"} \
	$${REFERENCE:+"--reference=$$REFERENCE"} $${LIBRARY:+"--library=$$LIBRARY"} \
	$${FUNCTION:+"--function=$$FUNCTION"} $${PROBLEM:+"--problem=$$PROBLEM"}
# The lock lets several runs start at once in a fresh clone.
BUILD = mkdir -p build && flock build $(MAKE) -f judge/build.mk -j"$$(nproc)"

PROGRAMS := build/cjudge build/runner-asan build/runner-valgrind
SOURCES := $(filter-out judge/tests/%,$(wildcard judge/*.[ch] judge/*/*.[ch])) judge/build.mk

.PHONY: all judge watch debug batch list start bench bench-scale test test-catalogue test-solution lint format fuzz \
	testdata install uninstall dist clean help

all: $(PROGRAMS) ## build build/cjudge

$(PROGRAMS) &: $(SOURCES)
	tools/setup.sh judge
	$(BUILD) programs
	touch $(PROGRAMS)

judge: all ## judge solution/solution.c or SOLUTION=mine.c; INPUT='n = 6' tries one input
	$(CJUDGE) -- $(FILE)

watch: all ## judge it again on every save
	$(CJUDGE) --watch -- $(FILE)

debug: all ## open gdb on its first failing case
	tools/setup.sh debug
	$(CJUDGE) --debug -- $(FILE)

batch: all ## judge every .c file in solution/ or DIR=folder
	$(CJUDGE) -- "$${DIR:-solution}"/*.c

list: all ## list the built-in problems; PLAN='LeetCode 75' for one study plan
	build/cjudge --list $(OPTIONS) $${PLAN:+"--plan=$$PLAN"}

start: all ## write a starter for PROBLEM=two_sum into solution/, or to SOLUTION=mine.c
	build/cjudge --start="$${PROBLEM:?name a problem: make start PROBLEM=two_sum}" -- "$${SOLUTION:-solution}"

bench: all ## time the N-Queens approaches, SOLUTION, and the judge itself
	build/cjudge --bench -- $${SOLUTION:+"$$SOLUTION"}

bench-scale: all ## time the judge on failures, large cases and many files
	python3 -B tools/bench/scale.py

test-solution: ## run the Criterion suite for N-Queens on solution/solution.c or SOLUTION
	tools/setup.sh judge test
	solution/tests/run.sh $(FILE)

test: all ## run the project's tests
	tools/setup.sh debug test
	$(BUILD) test-programs
	# Criterion itself leaks. The Python tests check the whole judge for leaks.
	ASAN_OPTIONS=abort_on_error=1:detect_leaks=0 tools/no_aslr.sh build/judge-tests
	python3 -B -m unittest discover --start-directory tools/tests --top-level-directory tools
	python3 -B -m unittest discover --start-directory judge/tests/end_to_end \
		--top-level-directory judge/tests

test-catalogue: all ## judge a correct solution and the starter of each built-in problem
	python3 -B -m unittest discover --start-directory judge/tests/end_to_end \
		--top-level-directory judge/tests --pattern 'catalogue.py'

lint: ## run the formatter's check and the linters
	tools/setup.sh judge test lint
	tools/lint.sh

format: ## format the C code
	tools/setup.sh lint
	tools/lint.sh --format

fuzz: ## fuzz the readers of examples and Constraints, each for FUZZ_SECONDS=180
	tools/setup.sh judge fuzz
	$(BUILD) build/fuzz-cases
	mkdir -p build/corpus
	cp testdata/submissions/*/*.txt build/corpus
	build/fuzz-cases -max_total_time=$(or $(FUZZ_SECONDS),180) -max_len=2048 -timeout=5 \
		-artifact_prefix=build/ build/corpus
	python3 -B tools/tests/fuzz_constraints.py $(or $(FUZZ_SECONDS),180)

testdata: ## regenerate testdata/ and the list of problems from tools/problems/
	tools/setup.sh python
	python3 -B tools/generate.py

install: all ## install under PREFIX=/usr/local, staged in DESTDIR
	tools/package.sh install

uninstall: ## remove that installation
	tools/package.sh uninstall

dist: ## pack the sources into build/cjudge-VERSION.tar.gz
	tools/package.sh dist

clean: ## remove build/
	rm -rf build

help: ## show this list
	awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile
	echo "Also: CASES=examples.txt, FUNCTION=name, PROBLEM=121, OPTIONS='--verbose --no-valgrind'"
