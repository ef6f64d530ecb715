# shellcheck shell=bash
# Finds or installs what the checks need beyond the build tools. Sourced after tools.sh.

OLDEST_NODE=20

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  has rustup && within "$RUSTUP_LIMIT_SECONDS" rustup component add rustfmt clippy && return
  die "The checks need rustfmt and clippy. Run: rustup component add rustfmt clippy"
}

has_node() { has npm && (($(version_number node v) >= OLDEST_NODE)); }

need_node() {
  has_node || conda_install "nodejs>=22" || true
  has_node || die "The checks need Node.js $OLDEST_NODE or later, with npm."
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# Fails where there is no apt, or no right to use it without a password.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo -n "${as_root[@]}")
  has apt-get && "${as_root[@]}" true 2>/dev/null || return 1
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

wants_engine() { [[ ,${PATOLLI_ENGINES-firefox,webkit}, == *,$1,* ]]; }

# Prints the Debian packages of the browsers that are not to be found.
missing_browsers() {
  [ -n "${PATOLLI_CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || echo chromium
  if wants_engine firefox; then
    [ -n "${PATOLLI_FIREFOX:-}" ] || has firefox-esr || has firefox || echo firefox-esr
  fi
  if wants_engine webkit; then
    [ -n "${PATOLLI_WEBKIT:-}" ] || has WebKitWebDriver || echo webkit2gtk-driver
    [ -n "${PATOLLI_XVFB:-}" ] || has Xvfb || echo xvfb
  fi
}

# The test of updates unpacks one build over another on a real web server, which Debian keeps off a user's PATH.
need_web_server() {
  PATH=$PATH:/usr/sbin
  has unzip || apt_install unzip || conda_install unzip || die "The browser tests need unzip."
  [ -n "${PATOLLI_NGINX:-}" ] || has nginx || conda_install nginx || apt_install nginx-light ||
    die "The test of updates needs nginx. On Debian, run: sudo apt-get install nginx-light"
}

# Debian does not package it.
need_geckodriver() {
  [ -n "${PATOLLI_GECKODRIVER:-}" ] || has geckodriver || conda_install geckodriver || cargo_install geckodriver geckodriver ||
    die "The Firefox tests need geckodriver. Run: cargo install geckodriver"
}

need_browsers() {
  local missing
  read -ra missing <<<"$(missing_browsers | xargs)"
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}" fonts-dejavu-core ||
    die "The browser tests need: ${missing[*]}" \
      "On Debian, run: sudo apt-get install ${missing[*]}" \
      "PATOLLI_CHROMIUM and PATOLLI_FIREFOX name browsers that are not on PATH." \
      "PATOLLI_ENGINES=firefox leaves WebKit out; PATOLLI_ENGINES= leaves only Chromium."
  # The headless shell only makes the tests quicker, so they can do without it.
  [ -n "${PATOLLI_CHROMIUM:-}" ] || has chromium-headless-shell || apt_install chromium-headless-shell || true
  ! wants_engine firefox || need_geckodriver
}
