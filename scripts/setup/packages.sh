# Installs Debian packages that are missing. Source this file.

BUILD_PACKAGES=(
  g++ cmake ninja-build python3
  libcli11-dev libyaml-cpp-dev catch2 libbenchmark-dev
  libgmp-dev libicu-dev libfmt-dev libmimalloc-dev libxxhash-dev libssl-dev libb2-dev libedit2
  nlohmann-json3-dev libpugixml-dev libkainjow-mustache-dev libdtl-dev libboost-math-dev zlib1g-dev
  libbz2-dev liblzma-dev libexpat1-dev libsqlite3-dev libffi-dev
)
# The jit is built only for x86-64.
[ "$HOSTTYPE" != x86_64 ] || BUILD_PACKAGES+=(libasmjit-dev libzydis-dev)

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "pyassay: this needs root, and there is no sudo. As root, run: $*" >&2
    return 1
  fi
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# install_packages NAME...: on a system without apt it does nothing, and the step that needs a
# package calls name_packages if it fails.
install_packages() {
  has_apt || return 0
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "pyassay: installing ${missing[*]}"
  as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      "${missing[@]}" >/dev/null
}

name_packages() {
  echo "pyassay: something is missing. Install your system's equivalents of these Debian packages:" >&2
  echo "  $*" >&2
}

# conda_create FOLDER PACKAGE...: with micromamba or conda, from conda-forge alone.
conda_create() {
  local folder=$1 tool
  shift
  for tool in micromamba conda; do
    command -v "$tool" >/dev/null || continue
    echo "pyassay: getting $* with $tool" >&2
    "$tool" create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2 && return 0
  done
  return 1
}

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/pyassay/tools
