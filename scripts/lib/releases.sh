# shellcheck shell=bash
# Compares the libraries with the last release. Sourced after tools.sh.

LAST_RELEASE=af31169c5ff92022091f7c3c26505e40a68be060
RELEASED_CRATES=(patolli-rules patolli-ai patolli-game)
SEMVER_CHECKS_VERSION=0.51.0

# Compiling it takes longer than most of the checks together, so that waits to be asked for.
find_semver_checks() {
  has cargo-semver-checks && return
  conda_install "cargo-semver-checks>=$SEMVER_CHECKS_VERSION" 2>/dev/null && return
  [ -n "${PATOLLI_BUILD_SEMVER:-}" ] && cargo_install cargo-semver-checks "cargo-semver-checks@$SEMVER_CHECKS_VERSION"
}

# A copy without history, or a machine without the tool, is no fault of the code. crates/compat runs there too.
compare_with_last_release() {
  if ! git cat-file -e "$LAST_RELEASE^{commit}" 2>/dev/null; then
    skip "cargo-semver-checks, as this copy's history lacks the last release (try: git fetch --unshallow)"
  elif ! find_semver_checks; then
    skip "cargo-semver-checks, which is not installed (PATOLLI_BUILD_SEMVER=1 compiles it, once)"
  else
    cargo semver-checks --baseline-rev "$LAST_RELEASE" --release-type minor "${RELEASED_CRATES[@]/#/--package=}"
  fi
}
