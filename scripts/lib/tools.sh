# shellcheck shell=bash
# Finds the build tools, or installs them into a cache. Sourced by the scripts, from the project's root.

RUST_VERSION=1.96.0
OLDEST_RUST_MINOR=95
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28.0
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

locked_version() { sed -n "/^name = \"$1\"$/{n;s/version = \"\(.*\)\"/\1/p;}" Cargo.lock; }

# The command must be of exactly the library's version, and only ours can split the game.
need_wasm_bindgen() {
  local wanted
  wanted="wasm-bindgen $(locked_version wasm-bindgen) (patolli-bindgen $(locked_version patolli-bindgen))"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "$wanted" ] && return
  # In the project's own target folder, it shares the crates that crates/site needs too.
  cargo_install wasm-bindgen --path crates/bindgen --target-dir "${CARGO_TARGET_DIR:-target}" ||
    die "crates/bindgen could not be built: see above."
}

need_esbuild() {
  has esbuild || conda_install "esbuild=$ESBUILD_VERSION" ||
    { has npm && npm install --global --silent --prefix "$TOOLS" "esbuild@$ESBUILD_VERSION"; } ||
    say "No esbuild on PATH: the pages will not be minified. Install it before you publish."
}

need_wasm_opt() {
  has_wasm_opt || conda_install "binaryen=$BINARYEN_VERSION" || true
  if has_wasm_opt; then
    export TRUNK_OFFLINE=true
  else
    say "No wasm-opt $BINARYEN_VERSION or later on PATH: Trunk will download one. If it cannot, install binaryen."
    export TRUNK_TOOLS_WASM_OPT=version_$BINARYEN_VERSION
    # crates/site runs it too, from where Trunk keeps it on Linux and on macOS.
    for cache in "${XDG_CACHE_HOME:-$HOME/.cache}/trunk" "$HOME/Library/Caches/dev.trunkrs.trunk"; do
      PATH+=:$cache/wasm-opt-$TRUNK_TOOLS_WASM_OPT/bin
    done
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
  need_wasm_opt
  need_esbuild
  # Trunk refuses the usual NO_COLOR=1.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
  export TRUNK_SKIP_VERSION_CHECK=true
}

# Trunk would compile one app after the other, and could not start before its tools were there. This leaves it
# nothing to compile. The tools take one core fewer, and so are left for the apps' last steps, which use only one.
compile_release() {
  need_rust
  hide_home_folder
  (
    need_build_tools
    export CARGO_TERM_QUIET=true CARGO_BUILD_JOBS=-1
    need_wasm_bindgen
    cargo build --package patolli-site
  ) &
  cargo build --bins --profile web --target $WASM_TARGET --features split || { kill $! 2>/dev/null || true; exit 1; }
  wait $!
  need_build_tools
}
