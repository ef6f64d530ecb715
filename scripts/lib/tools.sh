# shellcheck shell=bash
# Finds the build tools, or installs them into a cache. Sourced by the scripts, from the project's root.

RUST_VERSION=1.96.0
OLDEST_RUST_MINOR=95
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM_TARGET=wasm32-unknown-unknown
RUSTUP_LIMIT_SECONDS=45

TOOLS=${PATOLLI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/patolli}
export PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH"

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
die() {
  printf '%s\n' "$@" >&2
  exit 1
}

# macOS has no `timeout`.
within() {
  local seconds=$1 job status=0
  shift
  "$@" &
  job=$!
  while kill -0 "$job" 2>/dev/null && ((seconds-- > 0)); do sleep 1; done
  kill "$job" 2>/dev/null || true
  wait "$job" || status=$?
  return "$status"
}

# Prints the first number that follows the pattern in a tool's version, or 0.
version_number() {
  local number
  number=$("$1" --version 2>/dev/null | sed -n "s/^$2\([0-9][0-9]*\).*/\1/p") || true
  echo "${number:-0}"
}

has_recent_rust() { has cargo && (($(version_number rustc 'rustc 1\.') >= OLDEST_RUST_MINOR)); }
has_wasm_rust() { has_recent_rust && [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ]; }
has_trunk() { (($(version_number trunk 'trunk 0\.') >= 21)); }
has_wasm_opt() { (($(version_number wasm-opt 'wasm-opt version ') >= BINARYEN_VERSION)); }

conda_install() {
  has micromamba || return 1
  local verb=create
  [ -d "$TOOLS/conda/conda-meta" ] && verb=install
  say "Installing $* into $TOOLS/conda"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" >&2 &&
    hash -r
}

# Takes the name to show, then the arguments for cargo.
cargo_install() {
  say "Building $1 into $TOOLS/bin (only this once)"
  shift
  CARGO_PROFILE_DEV_DEBUG=false cargo install --force --debug --locked --root "$TOOLS" "$@" && hash -r
}

need_rust() {
  has_wasm_rust && return
  if has rustup && has_recent_rust; then
    say "Asking rustup for $WASM_TARGET (at most $RUSTUP_LIMIT_SECONDS s)"
    within $RUSTUP_LIMIT_SECONDS rustup target add $WASM_TARGET || true
    has_wasm_rust && return
  fi
  conda_install "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" || true
  has_wasm_rust || die "Patolli needs Rust 1.$OLDEST_RUST_MINOR or later with the $WASM_TARGET target." \
    "Install rustup, then run: rustup update stable && rustup target add $WASM_TARGET" \
    "Or install micromamba, and this script fetches Rust by itself."
}

need_trunk() {
  has_trunk || conda_install "trunk=$TRUNK_VERSION" || true
  has_trunk || cargo_install Trunk "trunk@$TRUNK_VERSION" || true
  has_trunk || die "Patolli needs Trunk 0.21 or later. Run: cargo install trunk --version $TRUNK_VERSION --locked"
}

# The command must be of exactly the library's version, and conda-forge has none.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$version" ] && return
  cargo_install wasm-bindgen --path crates/bindgen ||
    die "Patolli needs wasm-bindgen $version. Run: cargo install wasm-bindgen-cli --version $version"
}

need_wasm_opt() {
  has_wasm_opt || conda_install "binaryen=$BINARYEN_VERSION" || true
  if has_wasm_opt; then
    export TRUNK_OFFLINE=true
  else
    say "No wasm-opt $BINARYEN_VERSION or later on PATH: Trunk will download one. If it cannot, install binaryen."
    export TRUNK_TOOLS_WASM_OPT=version_$BINARYEN_VERSION
  fi
}

# Panic messages name source files, which would publish the name of the builder's home folder.
hide_home_folder() {
  local cargo_home=${CARGO_HOME:-$HOME/.cargo}
  [[ $cargo_home == *" "* ]] || export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$cargo_home/registry/src="
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
  # Trunk refuses the usual NO_COLOR=1.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
  export TRUNK_SKIP_VERSION_CHECK=true
}
