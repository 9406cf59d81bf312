# Sourced by the scripts beside this folder: the system packages that they need, by Debian's names.

declare -ra BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
declare -ra RUN_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2)
declare -ra VIRTUAL_SCREEN_PACKAGES=(xvfb xauth xdotool)
declare -ra BOT_PACKAGES=(python3 python3-websocket)

# Installs whichever of the packages are missing, or names them where there is no apt.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        if [[ $(uname) == Linux ]]; then
            echo "This needs your distribution's counterparts of these Debian packages: $*" >&2
        fi
        return
    fi
    local -a missing=()
    local package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}
