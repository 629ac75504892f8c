# Runs a script's steps under headings, and goes on after a failure. Source this file, and end
# with `exit $status`.

status=0

# step HEADING COMMAND...
step() {
  printf '\n== %s\n' "$1"
  "${@:2}" || status=1
}
