# shellcheck shell=sh
# What the cases share. Each keeps its files in $work, to be looked at after a failure.
set -u
build=$(cd "$DOTBLIT_BUILD" && pwd)
work=$build/tests/ports/work/$(basename "$0")${1:+-$1}
rm -rf "$work"
mkdir -p "$work"

# usage: check NAME COMMAND...
check() {
    name=$1
    shift
    if "$@"; then echo "ok $name"; else echo "not ok $name"; fi
}

# usage: host_frame FORMAT WIDTH HEIGHT KEYS FILE
host_frame() {
    "$build/tests/ports/frame" "$1" "$2" "$3" "$4" "$work/$5"
}

# usage: same_as_host FILE FORMAT WIDTH HEIGHT KEYS
same_as_host() {
    host_frame "$2" "$3" "$4" "$5" host.raw && cmp "$work/host.raw" "$work/$1"
}

# usage: start PROGRAM...
start() {
    "$@" >> "$work/output" 2>&1 &
    program=$!
}

# Retries a command while the program runs, for far longer than a busy machine needs. After
# one failure, there is less point in waiting.
patience=120
eventually() {
    deadline=$(($(date +%s) + patience))
    until "$@"; do
        has_ended && return 1
        [ "$(date +%s)" -lt "$deadline" ] || { patience=10; return 1; }
        sleep 0.3
    done
}

window_matches() {
    window=$(xdotool search --onlyvisible --name "$1" | tail -n 1) && [ -n "$window" ] &&
        "$build/tests/ports/shows" "$window" "$work/$2" "$3" "$4"
} 2> "$work/difference"

# usage: window_shows TITLE PNG RED_AND_BLUE_BITS GREEN_BITS
# Only the bits that the screen has are compared, since each emulator widens them in its own way.
window_shows() {
    eventually window_matches "$@" || ! cat "$work/difference"
}

press() {
    xdotool windowfocus "$window" key "$@"
}

has_ended() {
    ! kill -0 "$program" 2> /dev/null
}

ends_well() {
    eventually has_ended || has_ended || kill -KILL "$program"
    wait "$program"
}

# usage: leaves_at KEY
leaves_at() {
    press "$1"
    ends_well
}

# usage: check_demo NAME TITLE FORMAT WIDTH HEIGHT RED_AND_BLUE_BITS GREEN_BITS
# Plays the example that has been started, as a person would.
check_demo() {
    host_frame "$3" "$4" "$5" '' first.png
    check "$1 shows the scene" window_shows "$2" first.png "$6" "$7"
    host_frame "$3" "$4" "$5" dc second.png
    press Down Return
    check "$1 follows the keys" window_shows "$2" second.png "$6" "$7"
}
