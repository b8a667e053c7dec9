# shellcheck shell=bash
# What run, test, lint and .ci/run share: the package lists, installing them, and building.
# BUILD_DIR names the build directory; it is _build in the checkout unless set.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD_DIR=$(realpath -m "${BUILD_DIR:-$ROOT/_build}")
export BUILD_DIR
OPTIONS=() # for "meson setup"

# Debian's names, by what they are needed for.
declare -A PACKAGES=(
    [build]="gcc libc6-dev meson pkg-config gettext libadwaita-1-dev libxml2-dev libxml2-utils
             libjson-glib-dev libcsv-dev libmd4c-dev librsvg2-common adwaita-icon-theme
             fonts-cantarell fonts-oldstandard shared-mime-info desktop-file-utils"
    [test]="xvfb xauth dbus-daemon at-spi2-core xdotool python3-pyatspi imagemagick poppler-utils
            appstream groff-base libglib2.0-bin locales fonts-dejavu-core"
    [deb]="build-essential debhelper"
    [lint]="clang-format clang-tidy-22 shellcheck flake8"
    [fuzz]="clang libclang-rt-dev llvm"
)

# What a build needs on any distribution.
LIBRARIES=("gtk4 >= 4.8" "libadwaita-1 >= 1.2" "gio-2.0 >= 2.74" "libxml-2.0" "json-glib-1.0" md4c)
PROGRAMS=(cc meson ninja pkg-config msgfmt xmllint)

say() {
    printf '%s\n' "$*" >&2
}

uses_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    local states
    states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null)
    grep -qx installed <<<"$states"
}

install_with_apt() {
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing: ${missing[*]}"
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo. Run this as root, then try again:"
            say "  apt-get update && apt-get install ${missing[*]}"
            return 1
        fi
        say "That needs root, so sudo may ask for your password."
        as_root=(sudo)
    fi
    # The lists may be absent or stale. One source that fails need not stop the install.
    "${as_root[@]}" apt-get update -qq || say "apt-get update failed; trying with the old lists."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends "${missing[@]}"
}

check_without_apt() {
    local name missing=()
    say "This system has no apt, so nothing is installed for you. By their Debian names, it needs:"
    say "  $*"
    for name in "${PROGRAMS[@]}"; do
        command -v "$name" >/dev/null || missing+=("$name")
    done
    for name in "${LIBRARIES[@]}"; do
        pkg-config --exists "$name" 2>/dev/null || missing+=("$name")
    done
    # libcsv has no pkg-config file.
    cc -E -include csv.h - </dev/null >/dev/null 2>&1 || missing+=(libcsv)
    if ((${#missing[@]} > 0)); then
        say "Install these, with their development files, then try again:"
        printf '  %s\n' "${missing[@]}" >&2
        return 1
    fi
    say "The compiler and the libraries are here, so going on."
}

# install_packages LIST...
install_packages() {
    local list names packages=()
    for list in "$@"; do
        read -r -a names <<<"${PACKAGES[$list]//$'\n'/ }"
        packages+=("${names[@]}")
    done
    if uses_apt; then
        install_with_apt "${packages[@]}"
    else
        check_without_apt "${packages[@]}"
    fi
}

configure() {
    [[ -f $BUILD_DIR/build.ninja ]] || meson setup "${OPTIONS[@]}" "$BUILD_DIR" "$ROOT"
}

build() {
    meson compile -C "$BUILD_DIR"
}
