# shellcheck shell=bash
# What the scripts share: installing packages and building. All of it writes to stderr, and leaves
# stdin alone, so a script can pass both streams on to the game. It keeps to bash 3.2, which is
# what a Mac has: there, `set -u` takes an empty array for an unset one.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

game_packages=(g++ cmake ninja-build pkg-config gettext libcli11-dev libspdlog-dev libfmt-dev
    libutf8proc-dev libpcre2-dev libncurses-dev rapidjson-dev libpugixml-dev libxxhash-dev
    libminizip-dev zlib1g-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libgumbo-dev
    wamerican)
# shellcheck disable=SC2034 # For the scripts that source this.
test_packages=(ccache doctest-dev libvterm-dev nlohmann-json3-dev ncurses-base ncurses-term
    python3 zsh fish wfrench wngerman wukrainian)

has_apt() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }
has_brew() { [[ $(uname) == Darwin ]] && command -v brew >/dev/null; }

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Runs apt-get, through sudo if need be, and waits while another one has a lock. Apt's own
# DPkg::Lock::Timeout covers only one of its three locks.
apt_get() {
    local as_root=(env) errors said=
    ((EUID == 0)) || as_root=(sudo env)
    until errors=$("${as_root[@]}" LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" \
        2>&1 </dev/null >/dev/null); do
        if [[ $errors != *"Could not get lock"* ]]; then
            echo "$errors" >&2
            return 1
        fi
        [[ -n $said ]] || echo "Another program has apt's lock. Waiting for it to finish." >&2
        said=yes
        sleep 2
    done
}

install_with_apt() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || command -v sudo >/dev/null ||
        fail "Some packages are missing, and there is no sudo. As root, run:" \
            "  apt-get update && apt-get install ${missing[*]}"
    echo "Installing with apt-get: ${missing[*]}" >&2
    # One broken source fails the update, though the packages may still be had.
    apt_get update || true
    apt_get install --no-install-recommends "${missing[@]}" || fail "Could not install: ${missing[*]}"
}

# Prints Homebrew's name for a Debian package, or nothing if a Mac does not need it.
formula_for() {
    case $1 in
    ccache | cmake | fish | gettext) echo "$1" ;;
    ninja-build) echo ninja ;;
    pkg-config) echo pkgconf ;;
    doctest-dev | libvterm-dev | rapidjson-dev) echo "${1%-dev}" ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    zlib1g-dev) echo zlib ;;
    libcmark-gfm-extensions-dev) ;;
    libgumbo-dev) echo gumbo-parser ;;
    lib*-dev) basename "${1#lib}" -dev ;;
    esac
}

install_with_brew() {
    local package formula missing=() kegs
    kegs=$(brew --prefix)/opt
    for package; do
        formula=$(formula_for "$package")
        [[ -z $formula || -d $kegs/$formula ]] || missing+=("$formula")
    done
    # These two are keg-only, as macOS has its own. Its ncurses is too old.
    export PKG_CONFIG_PATH=$kegs/ncurses/lib/pkgconfig:$kegs/zlib/lib/pkgconfig:${PKG_CONFIG_PATH-}
    ((${#missing[@]})) || return 0
    echo "Installing with Homebrew: ${missing[*]}" >&2
    brew install --formula --quiet "${missing[@]}" </dev/null >&2 ||
        fail "Could not install: ${missing[*]}"
}

# Takes Debian's names, and installs what is missing. With neither apt nor Homebrew it only notes
# the names, for the message of a build that fails.
needed=()
need() {
    needed+=("$@")
    if has_brew; then
        install_with_brew "$@"
    elif has_apt; then
        install_with_apt "$@"
    fi
}

# Prints what follows the names of clang's programs and packages. Version 16 is taken where it can be
# had, since each version formats and warns a little differently. Elsewhere the system's own serves.
clang_suffix() {
    if has_apt && ! apt-cache show clang >/dev/null 2>&1; then
        apt_get update || true
    fi
    if command -v clang++-16 >/dev/null || apt-cache show clang-16 >/dev/null 2>&1; then
        echo -16
    fi
}

cores() { getconf _NPROCESSORS_ONLN; }

# Prints how many compilers may run at once. Each can take 1.4 GB, so on a small computer it is the
# memory that sets the limit.
compilers() {
    local pages room
    pages=$(getconf _PHYS_PAGES 2>/dev/null) || pages=0
    room=$((pages * $(getconf PAGESIZE) / 1500000000))
    echo $((pages == 0 || room > $(cores) ? $(cores) : room > 1 ? room : 1))
}

# configure FOLDER [CMAKE OPTION...]: once, and again when the options or the clone's place change.
configure() {
    local folder=$1 generator=() output
    shift
    need "${game_packages[@]}"
    [[ $(cat "$folder/configured" 2>/dev/null) != "$root ${CXX-} ${CXXFLAGS-} $*" ]] || return 0
    rm -f "$folder/CMakeCache.txt"
    if command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    output=$(cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@" 2>&1 </dev/null) ||
        fail "$output" "" "The build needs a C++20 compiler, and what Debian calls:" "  ${needed[*]}"
    echo "$root ${CXX-} ${CXXFLAGS-} $*" >"$folder/configured"
}

# build FOLDER [CMAKE BUILD OPTION...]: silent unless it fails, but for a counter on a terminal
# while sources compile.
build() {
    local folder=$1 line
    shift
    cmake --build "$folder" --parallel "$(compilers)" "$@" 2>&1 </dev/null | tee "$folder/build.log" |
        while IFS= read -r line; do
            if [[ -t 2 && $line == \[*Building* && $line != *built_in* ]]; then
                printf '\rBuilding %s]\r' "${line%%]*}" >&2
            fi
        done || fail "$(cat "$folder/build.log")"
    if [[ -t 2 ]] && grep Building "$folder/build.log" | grep -qv built_in; then
        printf '%20s\r' '' >&2
    fi
}
