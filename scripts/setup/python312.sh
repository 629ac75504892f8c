# Finds or gets CPython 3.12, whose library the engines run. Source this file after packages.sh.

# Prints "PATCH<tab>EXECUTABLE<tab>LIBRARY" for each CPython 3.12 that runs, newest first.
list_python312() {
  local python
  for python in "$TOOLS/python3.12/bin/python3.12" $(type -ap python3.12) \
    "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.12*/bin/python3.12 \
    "${CONDA_PREFIX:-/nonexistent}/bin/python3.12" \
    "${UV_PYTHON_INSTALL_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/uv/python}"/cpython-3.12*/bin/python3.12; do
    [ -x "$python" ] || continue
    "$python" -I -c 'import os, sys
if sys.implementation.name == "cpython" and sys.version_info[:2] == (3, 12):
    print(sys.version_info[2], sys.executable, os.path.dirname(os.__file__), sep="\t")' 2>/dev/null || true
  done | sort -rn
}

# newest_python312 FIELD
newest_python312() { list_python312 | sed -n 1p | cut -f "$1"; }

get_python312() {
  conda_create "$TOOLS/python3.12" python=3.12 && return 0
  if has_apt && apt-cache policy python3.12 2>/dev/null | grep -q 'Candidate: [0-9]'; then
    install_packages python3.12 >&2 && return 0
  fi
  command -v uv >/dev/null && uv python install 3.12 >&2
}

# record_library BUILD: tells the engines built there where the library is.
record_library() {
  local record=$1/share/pyassay/stdlib-path library
  library=$(newest_python312 3)
  if [ -z "$library" ] && get_python312; then library=$(newest_python312 3); fi
  mkdir -p "$(dirname "$record")"
  if [ -n "$library" ]; then
    printf '%s\n' "$library" >"$record"
    return
  fi
  rm -f "$record"
  cat >&2 <<'MESSAGE'
pyassay: no CPython 3.12 was found, so vm and tree will run without its library modules.
         To get them, run this and then scripts/build again:  uv python install 3.12
MESSAGE
}
