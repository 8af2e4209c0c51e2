#!/usr/bin/env bash
# lint_unit.sh ROOT UNIT FLAGS...: runs clang-tidy, unless it has passed these very files before, in any clone.
set -euo pipefail
root=$1 unit=$2
shift 2

if [[ $1 == --target=*mingw* ]]; then
    # Clang does not find the C++ library of Debian's MinGW.
    for folder in /usr/lib/gcc/x86_64-w64-mingw32/*-posix/include/c++{,/x86_64-w64-mingw32}; do set -- "$@" "-isystem$folder"; done
fi

inputs() {
    clang-tidy-19 --version | grep version
    echo "$@"
    cat "$root/.clang-tidy"
    # A space in a name is escaped, which xargs understands.
    clang++-19 -M -MT '' "$@" "$unit" | sed -e '1s/^[^:]*://' -e 's/\\$//' | xargs tail -v -n +1
}

# The names of the clone and of the libraries' folder do not count.
passes=${XDG_CACHE_HOME:-$HOME/.cache}/tethys/linted
key=$(inputs "$@" | root=$root perl -pe 's/\Q$ENV{root}\E//g; s{/libraries/[^/]+/}{/}g' | sha256sum | cut -c1-32)
[[ -f $passes/$key ]] || clang-tidy-19 --quiet "--config-file=$root/.clang-tidy" "$unit" -- "$@"
mkdir -p "$passes"
touch "$passes/$key"
