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

# Without SOLUTION, the file in solution/ that was saved last.
FILE = --latest -- "$${SOLUTION:-solution}"
CJUDGE = exec build/cjudge $(OPTIONS) $${INPUT:+"--input=$$INPUT"} $${CASES:+"--cases=$$CASES"} \
	$${REFERENCE:+"--reference=$$REFERENCE"} $${LIBRARY:+"--library=$$LIBRARY"} \
	$${FUNCTION:+"--function=$$FUNCTION"} $${PROBLEM:+"--problem=$$PROBLEM"}
# The lock lets several runs start at once in a fresh clone.
BUILD = mkdir -p build && flock build $(MAKE) -f judge/build.mk -j"$$(nproc)"

PROGRAMS := build/cjudge build/runner-asan build/runner-valgrind
SOURCES := $(filter-out judge/tests/%,$(wildcard judge/*.[ch] judge/*/*.[ch])) judge/build.mk

.PHONY: all judge watch trace debug batch list start bench bench-scale test test-catalogue test-solution lint format fuzz \
	testdata install uninstall dist clean help

all: $(PROGRAMS)

$(PROGRAMS) &: $(SOURCES)
	tools/setup.sh judge
	$(BUILD) programs
	touch $(PROGRAMS)

## Practise

start: all ## write a starter for N-Queens, or for PROBLEM=two_sum, into solution/
	build/cjudge --start="$${PROBLEM:-n_queens}" -- "$${SOLUTION:-solution}"

judge: all ## judge the file in solution/ that you saved last, or SOLUTION=mine.c
	$(CJUDGE) $(FILE)

watch: all ## judge it again on every save
	$(CJUDGE) --watch $(FILE)

trace: all ## show each step on the failing input, or on INPUT='n = 4'
	$(CJUDGE) --trace $(FILE)

debug: all ## open gdb on the failing input
	tools/setup.sh debug
	$(CJUDGE) --debug $(FILE)

list: all ## list the built-in problems; PLAN='LeetCode 75' for one study plan
	build/cjudge --list $(OPTIONS) $${PLAN:+"--plan=$$PLAN"}

batch: all ## judge every file in solution/, or all below DIR=folder
	if [ -n "$$DIR" ]; then set -- "$$DIR"; else set -- solution/*.c; fi; $(CJUDGE) -- "$$@"

test-solution: ## run the Criterion suite for N-Queens on your file
	tools/setup.sh judge test
	solution/tests/run.sh \
		"$${SOLUTION:-$$(grep -l solveNQueens solution/*.c | xargs -d '\n' ls -t | head -n 1)}"

bench: all ## time the N-Queens approaches, SOLUTION, and the judge itself
	build/cjudge --bench -- $${SOLUTION:+"$$SOLUTION"}

install: all ## install the cjudge command under PREFIX=/usr/local
	tools/package.sh install

uninstall: ## remove that installation
	tools/package.sh uninstall

## Work on cjudge itself

test: all ## run the project's tests
	tools/setup.sh debug test editor
	$(BUILD) test-programs
	# Criterion itself leaks. The Python tests check the whole judge for leaks.
	ASAN_OPTIONS=abort_on_error=1:detect_leaks=0 tools/no_aslr.sh build/judge-tests
	python3 -B -m unittest discover --start-directory tools/tests --top-level-directory tools
	cd judge/tests && ls -r end_to_end/test_*.py | xargs -n 1 -P "$$(nproc)" python3 -B -m unittest

test-catalogue: all ## judge each built-in problem's solution and starter, and the other samples
	$(BUILD) build/cjudge-sanitized
	cd judge/tests && python3 -B -m unittest end_to_end/catalogue.py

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

bench-scale: all ## time the judge on failures, large cases and many files
	python3 -B tools/bench/scale.py

dist: ## pack the sources into build/cjudge-VERSION.tar.gz
	tools/package.sh dist

clean: ## remove build/
	rm -rf build

help:
	awk -F ':.*## ' '/^## / { printf "%s\n", substr($$0, 4) } \
		/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile
	echo "Also: PROBLEM=121, CASES=page.txt, REFERENCE=slow.c, LIBRARY=folder, OPTIONS=--verbose"
