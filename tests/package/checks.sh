# What the scripts here share: named checks, and their tally.
passed=0
failed=0

# usage: check NAME COMMAND...   Shows the command's output only if it fails.
check() {
    name=$1
    shift
    output=$(set -e; "$@" 2>&1)
    if [ $? = 0 ]; then
        passed=$((passed + 1))
        echo "ok $name"
    else
        failed=$((failed + 1))
        printf 'not ok %s\n%s\n' "$name" "$output"
    fi
}

tally() {
    echo "$1: $passed passed, $failed failed"
    [ $failed = 0 ] && [ $passed -gt 0 ]
}
