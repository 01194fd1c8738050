# Needs GNU make, 3.81 or later.
CFLAGS ?= -O2
PREFIX ?= /usr/local
BUILD ?= build/plain

ifneq ($(shell $(CC) -dumpmachine 2>/dev/null | grep -E 'mingw|windows|cygwin|msys'),)
EXE = .exe
else
THREADS = -pthread
endif

VERSION := $(shell sed -n 's/.*SOLVER_VERSION "\(.*\)"/\1/p' include/cli/options.h)
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
           -Wmissing-prototypes -Wvla
BASE = -std=c11 -Iinclude $(THREADS) $(WARNINGS) $(CPPFLAGS)
POSIX = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -Itests
SANITIZE = -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

SOURCES = $(wildcard src/*.c src/*/*.c src/*/*/*.c)
HEADERS = $(wildcard include/*.h include/*/*.h include/*/*/*.h)
LIBRARY = $(filter-out src/main.c,$(SOURCES))
TEST_FILES = $(wildcard tests/*.c tests/*/*.c)
TEST_HEADERS = $(wildcard tests/*.h tests/*/*.h)
SCRIPTS = .ci/run $(wildcard tests/*.sh tests/*/*.sh tests/bin/*)

# Each step prints one short line. V=1 prints the whole commands, and make -s prints nothing.
ifeq ($(V),1)
SAY =
else ifneq ($(findstring s,$(firstword -$(MAKEFLAGS))),)
SAY = @
else
SAY = @echo '  $(1) $(2)';
endif

CORES := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
SIDE_BY_SIDE = $(MAKE) -s -j$(CORES)

.PHONY: all demo test check check-own-code check-newer-tools check-sanitized run-suites \
        run-sanitized lint bench fuzz install uninstall dist clean
.DELETE_ON_ERROR:
.SECONDARY:

all: solver$(EXE)

solver$(EXE) $(BUILD)/solver$(EXE): $(SOURCES:%.c=$(BUILD)/%.o)
	$(call SAY,LINK,$@) $(CC) $(THREADS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/src/%.o: src/%.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call SAY,CC,$<) $(CC) $(BASE) $(CFLAGS) -MMD -MP -c -o $@ $<

# This file holds the compiler and its flags. It is written again only when they change.
SETTINGS = $(strip $(CC) $(BASE) $(CFLAGS) $(LDFLAGS) $(LDLIBS))
ifneq ($(SETTINGS),$(shell cat $(BUILD)/settings 2>/dev/null))
.PHONY: $(BUILD)/settings
endif
$(BUILD)/settings:
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$(SETTINGS))' >$@

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)

demo: all
	./solver knight 6
	./solver bishop < examples/bishop/three-enemies.in
	./solver bishop --format explain examples/bishop/three-enemies.in
	./solver knight 8 --move 1,2 --to 1,1 --format explain

# Tests. `check` builds them with CFLAGS, and `test` with the sanitizers wherever those can help.

# TESTS may name some folders or files of tests.
TESTS ?= tests
ALL_SUITES = $(basename $(wildcard tests/*/test_*.c))
CHOSEN = $(filter $(addsuffix /%,$(TESTS:%/=%)) $(basename $(TESTS)),$(ALL_SUITES))
ifeq ($(CHOSEN)$(filter $(TESTS),tests),)
$(error TESTS=$(TESTS) names no folder or file of tests)
endif

# These start compilers and interpreters.
WITH_TOOLS = $(addprefix tests/stress/test_,languages c_sources checks causes)
# This one needs tools that few have, so only tests/check-newer-tools.sh runs it.
NEWER_TOOLS = tests/stress/test_newer_tools
# These spend their time in other programs, or would take too long with the sanitizers.
UNSANITIZED = $(WITH_TOOLS) tests/testset/test_mistakes_are_caught tests/knight/test_largest_table
# The long ones start first, so that no core waits at the end.
LONG = tests/bishop/test_branch tests/stress/test_commands tests/cli/test_command \
       tests/stress/test_time_and_output
PLAIN_SUITES = $(filter $(CHOSEN),$(UNSANITIZED))
OWN_CODE = $(filter $(CHOSEN),$(LONG) $(filter-out $(UNSANITIZED) $(NEWER_TOOLS) $(LONG),$(ALL_SUITES)))
SUITES = $(PLAIN_SUITES) $(OWN_CODE)
LOGS = $(SUITES:%=$(BUILD)/%.log)
SANITIZED_LOGS = $(OWN_CODE:%=build/sanitized/%.log)

test: build/cmocka/cflags
	@$(SIDE_BY_SIDE) run-suites run-sanitized SUITES='$(PLAIN_SUITES)'
	@sh tests/suites.sh report $(PLAIN_SUITES:%=$(BUILD)/%.log) $(SANITIZED_LOGS)

check: build/cmocka/cflags
	@$(SIDE_BY_SIDE) run-suites
	@sh tests/suites.sh report $(LOGS)

check-own-code:
	@$(MAKE) -s check SUITES='$(OWN_CODE)'

check-newer-tools:
	@$(MAKE) -s check SUITES='$(filter $(CHOSEN),$(WITH_TOOLS) $(NEWER_TOOLS))'

check-sanitized: build/cmocka/cflags
	@$(SIDE_BY_SIDE) run-sanitized
	@sh tests/suites.sh report $(SANITIZED_LOGS)

run-suites: $(LOGS)
run-sanitized:
	@$(MAKE) run-suites BUILD=build/sanitized CFLAGS='$(SANITIZE)' SUITES='$(OWN_CODE)'

.PHONY: $(LOGS)
$(LOGS): $(BUILD)/%.log: $(BUILD)/% $(BUILD)/bin/solver $(BUILD)/bin/flawed
	@sh tests/suites.sh run $(BUILD) $*

build/cmocka/cflags: tests/find-cmocka.sh
	@CC='$(CC)' sh tests/find-cmocka.sh build/cmocka

# The tests' copy of the product gets its memory and its time through tests/support/hooks.c. Without
# fused arithmetic, a search takes the same steps on every processor.
HOOKS = $(foreach name,malloc calloc realloc clock_gettime wait4 opendir,-D$(name)=hooked_$(name))
HOOKED = $(LIBRARY:src/%.c=$(BUILD)/hooked/%.o)
SUPPORT = $(HOOKED) $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
CMOCKA = $$(cat build/cmocka/cflags)

$(BUILD)/hooked/%.o: src/%.c $(BUILD)/settings Makefile
	@mkdir -p $(@D)
	$(call SAY,CC,$<) $(CC) $(BASE) $(CFLAGS) $(HOOKS) -ffp-contract=off -MMD -MP -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/settings build/cmocka/cflags
	@mkdir -p $(@D)
	$(call SAY,CC,$<) $(CC) $(BASE) $(POSIX) $(CMOCKA) $(CFLAGS) $(QUICK) -MMD -MP -c -o $@ $<

# These only start commands and read what they wrote, so they are built as quickly as can be.
THROUGH_SHELL = $(UNSANITIZED) tests/format/test_amount_of_detail tests/input/test_longest_input \
                $(addprefix tests/cli/test_,command input_folders list_or_command manual options) \
                $(addprefix tests/stress/test_,commands lists processes time_and_output)
$(THROUGH_SHELL:%=$(BUILD)/%.o): QUICK = -O0 -g0 -fno-sanitize=all

# The plain algorithms that the tests compare with are slow, and are not what the sanitizers check.
$(BUILD)/tests/support/oracle.o: QUICK = -O2 -fno-sanitize=all

$(BUILD)/bin/solver: $(BUILD)/hooked/main.o $(HOOKED) $(BUILD)/tests/support/hooks.o
	@mkdir -p $(@D)
	$(call SAY,LINK,$@) $(CC) $(THREADS) $(CFLAGS) $(LDFLAGS) -o $@ $^

# These files alone must give exact answers. That test stands in for the rest of src/bishop/.
TRUSTED = search graph branch proof cut route
WITH_JUNK = tests/bishop/test_junk_proposers
$(BUILD)/$(WITH_JUNK): $(TRUSTED:%=$(BUILD)/hooked/bishop/%.o) $(BUILD)/hooked/bishop/nearest.o \
                       $(filter-out $(BUILD)/hooked/bishop/%,$(SUPPORT))
$(addprefix $(BUILD)/,$(filter-out $(WITH_JUNK),$(ALL_SUITES))): $(SUPPORT)

$(ALL_SUITES:%=$(BUILD)/%): %: %.o
	$(call SAY,LINK,$@) $(CC) $(THREADS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$(cat build/cmocka/libs)

# The stress test's victim starts hundreds of times, so it is built without sanitizers.
$(BUILD)/bin/flawed: $(wildcard tests/flawed/*)
	@mkdir -p $(@D)
	$(call SAY,LINK,$@) $(CC) $(BASE) -O2 -o $@ $(filter %.c,$^)

# Lint. Each file is a target of its own, so that clang-tidy uses every core.

TIDIED = $(SOURCES:%=tidy/%) $(TEST_FILES:%=tidy/%)
.PHONY: $(TIDIED) lint-gcc lint-others

lint: build/cmocka/cflags
	@$(SIDE_BY_SIDE) -k lint-others lint-gcc $(TIDIED)

tidy/tests/%: TIDY_FLAGS = $(POSIX) $(CMOCKA)
tidy/src/platform/iso.c: TIDY_FLAGS = -DSOLVER_PLAIN_ISO
tidy/src/platform/windows.c: TIDY_FLAGS = --target=x86_64-w64-mingw32
$(TIDIED): tidy/%:
	clang-tidy --quiet $* -- $(BASE) $(TIDY_FLAGS) -fno-caret-diagnostics

lint-gcc:
	$(MAKE) build/gcc/solver BUILD=build/gcc CC=gcc CFLAGS='-O2 -Werror'

lint-others:
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS) $(TEST_FILES) $(TEST_HEADERS)
	shellcheck $(SCRIPTS)
	sh tests/check-rooms.sh
	sh tests/check-links.sh
	mandoc -T lint src/cli/solver.1
	clang $(BASE) -Werror -fsyntax-only $(SOURCES)

FUZZ_SECONDS ?= 300
fuzz:
	@mkdir -p build/fuzz/corpus
	clang $(BASE) $(POSIX) $(SANITIZE) -fsanitize=fuzzer -o build/fuzz/reader \
	    tests/fuzz/reader.c $(LIBRARY)
	build/fuzz/reader -max_total_time=$(FUZZ_SECONDS) -timeout=5 -artifact_prefix=build/fuzz/ \
	    build/fuzz/corpus examples/knight examples/bishop tests/input/refuse

bench:
	@mkdir -p build/bench
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/solver $(SOURCES)
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/empty tests/bench/empty.c
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/plain tests/bench/plain.c
	$(CC) $(BASE) $(POSIX) $(CFLAGS) $(LDFLAGS) -o build/bench/bench tests/bench/bench.c \
	    tests/bench/measure.c tests/support/drawings.c tests/support/layouts.c \
	    tests/support/oracle.c $(LIBRARY)
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/flawed tests/flawed/*.c
	cp tests/solutions/bishop.java tests/solutions/knight.cpp \
	    tests/solutions/slow-to-check.cpp build/bench
	cd build/bench && ./bench $(PARTS)

# Shipping.

BIN = $(DESTDIR)$(PREFIX)/bin
MAN = $(DESTDIR)$(PREFIX)/share/man/man1

install: all
	mkdir -p "$(BIN)" "$(MAN)"
	install -m 755 solver$(EXE) "$(BIN)/solver$(EXE)"
	install -m 644 src/cli/solver.1 "$(MAN)/solver.1"

uninstall:
	rm -f "$(BIN)/solver$(EXE)" "$(MAN)/solver.1"

dist:
	rm -rf build/solver-$(VERSION)
	mkdir -p build/solver-$(VERSION)
	cp -R Makefile README.md LICENSE src include tests examples .ci .clang-format .clang-tidy \
	    build/solver-$(VERSION)
	tar -czf solver-$(VERSION).tar.gz -C build solver-$(VERSION)

clean:
	rm -rf build solver solver.exe solver-*.tar.gz
