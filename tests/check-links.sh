#!/bin/sh
# Checks that each link in our pages leads to a file and a heading that exist, and that each page
# or test that a comment names is there. Names each one that is not.
set -u

# The headings of a page, in the form in which a link gives them.
anchors() {
    sed -n 's/^#\{1,\} //p' "$1" | tr '[:upper:]' '[:lower:]' | LC_ALL=C tr -cd 'a-z0-9 _\n-' | tr ' ' -
}

check_page() {
    grep -oE '\]\([^)]+\)|src="[^"]+"' "$1" | sed 's/^](//; s/)$//; s/^src="//; s/"$//' |
        grep -v '^https:' | while IFS='#' read -r file anchor; do
        target=$(dirname "$1")/${file:-$(basename "$1")}
        if [ ! -e "$target" ]; then
            echo "$1: there is no $target"
        elif [ -n "$anchor" ] && ! anchors "$target" | grep -qxF -- "$anchor"; then
            echo "$1: $target has no heading $anchor"
        fi
    done
}

# A name counts from the top folder, or from the file's own.
check_names() {
    grep -oE '[A-Za-z0-9_./-]*([A-Z]+\.md|test_[a-z_]+\.c)' "$1" | sort -u | while read -r name; do
        [ -e "$name" ] || [ -e "$(dirname "$1")/$name" ] || echo "$1: there is no $name"
    done
}

# A header or a room has no page of its own, so there a bare README.md would be the tour.
check_bare_names() {
    [ -e "$(dirname "$1")/README.md" ] || grep -HnE '(^|[^/])README\.md' "$1"
}

dead=$(
    find README.md src tests -name '*.md' | while read -r page; do check_page "$page"; done
    find README.md Makefile src include tests/support -type f | while read -r file; do check_names "$file"; done
    find src include -name '*.[ch]' | while read -r file; do check_bare_names "$file"; done
)
[ -z "$dead" ] || { echo "$dead" && exit 1; }
