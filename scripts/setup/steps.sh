# Runs a script's steps under headings, and goes on after a failure. Source this file, and end
# with `exit $status`.

status=0

# step HEADING COMMAND...
step() {
  printf '\n== %s\n' "$1"
  "${@:2}" || status=1
}

# The jit is built only for x86-64.
has_jit() { [ "$HOSTTYPE" = x86_64 ]; }

# lacks WHAT: stands for a step whose input is missing. Under CI that is a failure.
lacks() {
  if [ "${CI:-}" = true ]; then
    echo "Failed: it needs $1, and no step is skipped when CI is true." >&2
    return 1
  fi
  echo "Skipped: it needs $1."
}
