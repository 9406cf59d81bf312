# Sourced by the scripts that run the game in a window on a virtual screen.
# `scratch` is a folder that is removed on exit. It holds the game's data and its log.

scratch=$(mktemp -d)
declare -r scratch
declare -a running=()
trap 'close_game; rm -rf "$scratch"' EXIT

# open_game WIDTH HEIGHT COMMAND...
open_game() {
    local -ri width=$1 height=$2
    shift 2
    close_game
    : >"$scratch/display"
    Xvfb -displayfd 3 -screen 0 "${width}x${height}x24" -fbdir "$scratch" -noreset -nolisten tcp \
        3>"$scratch/display" 2>/dev/null &
    running+=($!)
    until [[ -s $scratch/display ]]; do sleep 0.1; done
    DISPLAY=":$(<"$scratch/display")"
    export DISPLAY
    : >"$scratch/log"
    env -u WAYLAND_DISPLAY CRATERS_HOME="$scratch/home" WINIT_X11_SCALE_FACTOR=1 NO_COLOR=1 \
        RUST_LOG="error,craters=debug${EXTRA_LOG:+,$EXTRA_LOG}" "$@" 2>>"$scratch/log" &
    running=($! "${running[@]}")
    wait_for 'ready for input'
    xdotool search --sync --onlyvisible --name Craters \
        windowmove 0 0 windowsize "$width" "$height" windowfocus --sync
}

close_game() {
    local -i process
    for process in "${running[@]}"; do
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    running=()
}

times_logged() {
    grep -c -- "$1" "$scratch/log" || true
}

# wait_for WORDS [TIMES]: until the game has logged WORDS that often.
wait_for() {
    local -ri deadline=$((SECONDS + 600))
    until (($(times_logged "$1") >= ${2:-1})); do
        if ((SECONDS > deadline)) || ! kill -0 "${running[0]}" 2>/dev/null; then
            tail "$scratch/log" >&2
            echo "The game never logged: $1" >&2
            exit 1
        fi
        sleep 0.1
    done
}

tap() {
    local key
    for key in "$@"; do xdotool key "$key" sleep "${SECONDS_A_KEY:-0.5}"; done
}
