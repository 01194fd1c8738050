#!/bin/sh
# Usage: find-cmocka.sh DIR
# Writes the compiler flags for cmocka to DIR/cflags and DIR/libs. If the system has no cmocka but
# has apt, unpacks the distribution's package into DIR; that needs no root and touches nothing else.
set -eu
mkdir -p "$1"
dir=$1

# Succeeds, and records the flags, if a program builds and runs with them.
try_flags() {
    printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka >"$dir/probe.c"
    echo 'int main(void) { print_message("%s", ""); return 0; }' >>"$dir/probe.c"
    # shellcheck disable=SC2086 # each holds several words
    ${CC:-cc} $1 -o "$dir/probe" "$dir/probe.c" $2 2>/dev/null && "$dir/probe" || return 1
    echo "$2" >"$dir/libs"
    echo "$1" >"$dir/cflags"
}

# Runs apt-get on package lists of our own, without the system's hooks.
private_apt() {
    mkdir -p lists/partial cache/archives/partial
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >apt.conf
    apt-get -qq -c apt.conf -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" \
        -o "APT::Sandbox::User=$(id -un)" "$@"
}

unpack() (
    cd "$dir" || exit 1
    private_apt update || exit 1
    private_apt download libcmocka-dev libcmocka0 || exit 1
    for package in ./*.deb; do
        dpkg-deb -x "$package" root || exit 1
    done
    rm -rf lists cache ./*.deb
)

try_flags "" -lcmocka && exit
try_flags "$(pkg-config --cflags cmocka 2>/dev/null)" "$(pkg-config --libs cmocka 2>/dev/null)" &&
    exit

has() { command -v "$1" >/dev/null 2>&1; }

if has apt-get && has dpkg-deb; then
    echo "cmocka is not installed; unpacking the distribution's package into $dir"
    if unpack; then
        lib=$(dirname "$(find "$dir/root" -name libcmocka.so)")
        try_flags "-isystem $dir/root/usr/include" "-L$lib -Wl,-rpath,$lib -lcmocka" && exit
    fi
    install="sudo apt-get install libcmocka-dev"
elif has dnf; then install="sudo dnf install libcmocka-devel libasan libubsan"
elif has zypper; then install="sudo zypper install libcmocka-devel"
elif has pacman; then install="sudo pacman -S cmocka"
elif has apk; then install="sudo apk add cmocka-dev"
elif [ "$(uname)" = FreeBSD ]; then install="sudo pkg install cmocka pkgconf"
else install="brew install cmocka pkg-config"
fi
echo "The tests need cmocka. Install it with: $install" >&2
exit 1
