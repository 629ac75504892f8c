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

# Patch releases differ in their messages and in the positions that they record, and the engines
# follow this one.
ORACLE_PATCH=15

has_oracle() {
  local patch
  patch=$(newest_python312 1)
  [ "${patch:-0}" -ge $ORACLE_PATCH ]
}

# with_oracle COMMAND...: runs it with the oracle's path as the last argument. Needs steps.sh.
with_oracle() {
  if has_oracle; then
    "$@" "$(newest_python312 2)"
  else
    lacks "CPython 3.12.$ORACLE_PATCH or a later 3.12"
  fi
}

# Unless a CPython 3.12 here has its Lib/test, installs that of the system's Python. conda-forge's
# builds leave it out, and Debian packages only that of its own release.
get_library_tests() {
  local library
  while IFS= read -r library; do
    [ ! -f "$library/test/test_grammar.py" ] || return 0
  done < <(list_python312 | cut -f 3)
  has_apt || return 0
  install_packages python3
  install_packages "$(/usr/bin/python3 -c \
    'import sys; print("libpython%d.%d-testsuite" % sys.version_info[:2])')"
}

# record_library BUILD: tells the engines built there where the library is. That is the folder in
# PYASSAY_STDLIB, or the newest CPython 3.12's, or the one recorded before, or one that is fetched.
record_library() {
  local record=$1/share/pyassay/stdlib-path library=${PYASSAY_STDLIB:-}
  if [ -n "$library" ] && [ ! -f "$library/os.py" ]; then
    echo "pyassay: PYASSAY_STDLIB ($library) has no os.py; give the library's full path." >&2
    return 1
  fi
  [ -n "$library" ] || library=$(newest_python312 3)
  if [ -z "$library" ] && [ -f "$record" ] && [ -f "$(cat "$record")/os.py" ]; then return; fi
  if [ -z "$library" ] && get_python312; then library=$(newest_python312 3); fi
  mkdir -p "$(dirname "$record")"
  if [ -n "$library" ]; then
    realpath -s -- "$library" >"$record"
    return
  fi
  rm -f "$record"
  cat >&2 <<'MESSAGE'
pyassay: CPython 3.12 was not found, and could not be fetched. Debian 12 and 13 do not package it.
         The build goes on, but vm and tree can import only their native modules, and cases that
         need others are skipped. Other engines are not affected. To get the library, do one of:
           - put micromamba, conda or uv on PATH, and run scripts/build, which then fetches it;
           - install any Python 3.12 as python3.12 on PATH, or with pyenv, and run scripts/build;
           - unpack the source archive of Python 3.12, which need not be compiled, and run
             PYASSAY_STDLIB=/path/to/Python-3.12.x/Lib scripts/build
MESSAGE
}
