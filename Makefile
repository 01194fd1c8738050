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
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

SOURCES = $(wildcard src/*.c src/*/*.c)
HEADERS = $(wildcard include/*.h include/*/*.h)
LIBRARY = $(filter-out src/main.c,$(SOURCES))
TEST_FILES = $(wildcard tests/*.c tests/*/*.c)
TEST_HEADERS = $(wildcard tests/*.h tests/*/*.h)
SCRIPTS = .ci/run $(wildcard examples/*.sh tests/*.sh tests/*/*.sh)

.PHONY: all demo test check check-sanitized lint bench fuzz install uninstall dist clean
.DELETE_ON_ERROR:
.SECONDARY:

all: solver$(EXE)

solver$(EXE) $(BUILD)/solver$(EXE): $(SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o $@ $(SOURCES) $(LDLIBS)

demo: all
	./solver knight 6
	./solver bishop < examples/bishop/three-enemies.in
	./solver bishop --format explain examples/bishop/three-enemies.in
	./solver knight 8 --move 1,2 --to 1,1 --format explain

# Tests. `check` runs them once, as built by CFLAGS; `test` also under the sanitizers.

SUITES = $(patsubst tests/%.c,$(BUILD)/%,$(filter-out $(SKIP),$(wildcard tests/test_*.c)))
SUPPORT = $(patsubst %.c,$(BUILD)/%.o,$(LIBRARY) $(wildcard tests/support/*.c))
CMOCKA = $$(cat build/cmocka/cflags)

test: build/cmocka/cflags
	$(MAKE) -j2 check check-sanitized

check: $(SUITES) $(BUILD)/solver$(EXE) $(BUILD)/flawed
	@for suite in $(SUITES); do \
	    PATH="$$(cd $(BUILD) && pwd):$$PATH" "$$suite" >"$$suite.log" 2>&1; status=$$?; \
	    echo "$$suite"; cat "$$suite.log"; [ $$status -eq 0 ] || exit 1; done

# test_languages spends its time in compilers, and sets limits that the sanitizers cannot live with.
check-sanitized: build/cmocka/cflags
	$(MAKE) check BUILD=build/sanitized CFLAGS='$(SANITIZE)' SKIP=tests/test_languages.c

build/cmocka/cflags: tests/find-cmocka.sh
	CC='$(CC)' sh tests/find-cmocka.sh build/cmocka

# The solvers allocate with calloc alone, so this one name lets a test fail any allocation. Without
# fused arithmetic, a search takes the same steps on every processor.
$(BUILD)/src/%.o: src/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(BASE) $(CFLAGS) -Dcalloc=fallible_calloc -ffp-contract=off -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c $(HEADERS) $(TEST_HEADERS) build/cmocka/cflags
	@mkdir -p $(@D)
	$(CC) $(BASE) $(POSIX) $(CMOCKA) $(CFLAGS) -c -o $@ $<

$(BUILD)/test_%: $(BUILD)/tests/test_%.o $(SUPPORT)
	$(CC) $(THREADS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$(cat build/cmocka/libs)

# These files alone must give exact answers; test_trust.c stands in for the rest of src/bishop/.
TRUSTED = search graph branch proof cut route
$(BUILD)/test_trust: $(BUILD)/tests/test_trust.o $(TRUSTED:%=$(BUILD)/src/bishop/%.o) \
                     $(filter-out $(BUILD)/src/bishop/%,$(SUPPORT))
	$(CC) $(THREADS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$(cat build/cmocka/libs)

# The stress test's victim starts hundreds of times, so it is built without sanitizers.
$(BUILD)/flawed: $(wildcard tests/flawed/*)
	@mkdir -p $(@D)
	$(CC) $(BASE) -O2 -o $@ $(filter %.c,$^)

lint: build/cmocka/cflags
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS) $(TEST_FILES) $(TEST_HEADERS)
	clang-tidy --quiet $(SOURCES) -- $(BASE)
	clang-tidy --quiet src/platform/iso.c -- $(BASE) -DSOLVER_PLAIN_ISO
	clang-tidy --quiet src/platform/windows.c -- $(BASE) --target=x86_64-w64-mingw32
	clang-tidy --quiet $(TEST_FILES) -- $(BASE) $(POSIX) $(CMOCKA)
	shellcheck $(SCRIPTS)
	mandoc -T lint src/cli/solver.1
	gcc $(BASE) -O2 -Werror -o build/lint-gcc $(SOURCES)
	clang $(BASE) -O2 -Werror -o build/lint-clang $(SOURCES)

FUZZ_SECONDS ?= 300
fuzz:
	@mkdir -p build/fuzz/corpus
	clang $(BASE) $(POSIX) $(SANITIZE) -fsanitize=fuzzer -o build/fuzz/reader \
	    tests/fuzz/reader.c $(LIBRARY)
	build/fuzz/reader -max_total_time=$(FUZZ_SECONDS) -timeout=5 -artifact_prefix=build/fuzz/ \
	    build/fuzz/corpus examples/knight examples/bishop tests/refuse

bench:
	@mkdir -p build/bench
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/solver $(SOURCES)
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/empty tests/bench/empty.c
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/plain tests/bench/plain.c
	$(CC) $(BASE) $(POSIX) $(CFLAGS) $(LDFLAGS) -o build/bench/bench tests/bench/bench.c \
	    tests/bench/measure.c tests/support/drawings.c tests/support/layouts.c \
	    tests/support/oracle.c $(LIBRARY)
	$(CC) $(BASE) $(CFLAGS) $(LDFLAGS) -o build/bench/flawed tests/flawed/*.c
	cp tests/solutions/bishop.java build/bench
	cd build/bench && ./bench $(PARTS)

# Shipping.

BIN = $(DESTDIR)$(PREFIX)/bin
MAN = $(DESTDIR)$(PREFIX)/share/man/man1

install: all
	mkdir -p "$(BIN)" "$(MAN)"
	install -m 755 solver$(EXE) "$(BIN)/solver$(EXE)"
	install -m 755 examples/stress.sh "$(BIN)/solver-stress"
	install -m 644 src/cli/solver.1 "$(MAN)/solver.1"
	install -m 644 src/cli/solver.1 "$(MAN)/solver-stress.1"

uninstall:
	rm -f "$(BIN)/solver$(EXE)" "$(BIN)/solver-stress" "$(MAN)/solver.1" "$(MAN)/solver-stress.1"

dist:
	rm -rf build/solver-$(VERSION)
	mkdir -p build/solver-$(VERSION)
	cp -R Makefile README.md LICENSE src include tests examples .ci .clang-format .clang-tidy \
	    build/solver-$(VERSION)
	tar -czf solver-$(VERSION).tar.gz -C build solver-$(VERSION)

clean:
	rm -rf build solver solver.exe solver-*.tar.gz
