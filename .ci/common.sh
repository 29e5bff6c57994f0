# shellcheck shell=bash
# What the scripts in this folder share.

# shellcheck disable=SC2034
target_dir=${CARGO_TARGET_DIR:-target}

step() {
    printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
    "$@"
}

# Installs whichever of these Debian packages are missing.
install_packages() {
    local as_root=()
    dpkg --status "$@" >/dev/null 2>&1 && return
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends "$@"
}
