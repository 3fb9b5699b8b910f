# shellcheck shell=bash
# Shared by the other scripts: installs what is missing, and builds. Tools go into one cache folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/zoo-after-dark
PATH=$cache/tools/bin:$PATH
wasm=wasm32-unknown-unknown
phones=(aarch64-linux-android aarch64-apple-ios)
# Every debug build selects these packages and features, so that Tauri is compiled once.
app_features=(--features "tauri/custom-protocol,tauri/test")
backend=(--locked --workspace --exclude zoo-front --exclude zoo-web "${app_features[@]}")

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf '%s\n' "$@" >&2 && exit 1; }
have() { command -v "$1" >/dev/null; }
# at_least VERSION MINIMUM
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]; }

# Debian's packages. Other systems must have their equivalents already.
need_packages() {
  have apt-get || return 0
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  say "Installing system packages: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

need_desktop_libraries() {
  need_packages build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev \
    libspeechd-dev libclang-dev speech-dispatcher speech-dispatcher-espeak-ng
}

need_virtual_display() { need_packages webkit2gtk-driver xvfb xauth imagemagick; }

need_chromium() { [[ -n ${CHROMIUM:-} ]] || have chromium || need_packages chromium; }

rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
rust_is_recent() { at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$rust_version"; }

rust_has() {
  rust_is_recent || return
  local target
  for target; do [[ -d $(rustc --print target-libdir --target "$target") ]] || return; done
}

need_rustup_targets() {
  rust_has "$@" && return
  have rustup || fail "Install Rust $rust_version or later with rustup: https://rustup.rs"
  if ! rust_is_recent; then
    say "Installing Rust $rust_version with rustup, leaving your default toolchain as it is"
    rustup toolchain install "$rust_version" --profile default --no-self-update
    export RUSTUP_TOOLCHAIN=$rust_version
  fi
  say "Adding Rust targets with rustup: $*"
  rustup target add "$@"
}

# The Tauri CLI starts xcodebuild with little more than PATH, so RUSTUP_TOOLCHAIN is lost.
put_toolchain_on_path() { PATH=$(rustc --print sysroot)/bin:$PATH; }

# With Xcode 27, Swift plugins link only after swift-rs has run this toolchain's llvm-objcopy.
need_llvm_tools() {
  local objcopy
  objcopy=$(rustc --print target-libdir)/../bin/llvm-objcopy
  [[ -x $objcopy ]] && return
  say "Adding llvm-tools with rustup"
  rustup component add llvm-tools
  [[ -x $objcopy ]] || fail "$(command -v rustc) has no llvm-objcopy. Put rustup's Rust first on PATH."
}

# Rust with these targets: the one on PATH, else conda-forge's, else rustup's.
need_rust() {
  rust_has "$@" && return
  if [[ ! -x $cache/toolchain/bin/rustc ]] && have micromamba; then
    local target packages=(rust=1.93.1 trunk binaryen)
    for target in "$wasm" "${phones[@]}"; do packages+=("rust-std-$target=1.93.1"); done
    say "Installing Rust, Trunk and Binaryen from conda-forge into $cache/toolchain"
    micromamba create -q -y -p "$cache/toolchain" -c conda-forge "${packages[@]}"
  fi
  if [[ -x $cache/toolchain/bin/rustc ]]; then PATH=$cache/toolchain/bin:$PATH; fi
  need_rustup_targets "$@"
}

need_node() {
  at_least "$(node --version 2>/dev/null)" v20.19 ||
    fail "Install Node.js 20.19 or later: https://nodejs.org"
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the pictures, fonts and linters into node_modules"
    npm ci --no-audit --no-fund --loglevel error
  fi
}

need_front_tools() {
  need_node
  if ! have trunk; then
    say "Installing Trunk into $cache/tools"
    cargo install --debug --locked --root "$cache/tools" trunk@^0.21
  fi
  # Distributions carry versions that mangle Rust's reference types.
  if ! at_least "$(wasm-opt --version 2>/dev/null | cut -d ' ' -f 3)" 121; then
    say "Installing Binaryen into $cache/tools"
    npm install --global --prefix "$cache/tools" --no-audit --no-fund binaryen
  fi
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen" ]]; then
    say "Installing wasm-bindgen $bindgen into $cache/tools"
    cargo install --debug --root "$cache/tools" "wasm-bindgen-cli@$bindgen" --bin wasm-bindgen
  fi
  # scripts/crate-licences.mjs reads this version's output.
  if [[ $(cargo-3pl --version 2>/dev/null) != "cargo-3pl 0.2.0" ]]; then
    say "Installing cargo-3pl into $cache/tools"
    cargo install --debug --locked --root "$cache/tools" cargo-3pl@0.2.0
  fi
  # Trunk runs offline, so that it downloads no tools, and then Cargo cannot download either.
  cargo fetch --locked
}

# from_conda_forge NAME: fails where there is no micromamba.
from_conda_forge() {
  have micromamba || return
  micromamba create -q -y -p "$cache/tools/$1" -c conda-forge "$1"
  printf '#!/bin/sh\nexec micromamba run -p "%s" %s "$@"\n' "$cache/tools/$1" "$1" >"$cache/tools/bin/$1"
  chmod +x "$cache/tools/bin/$1"
}

need_ktlint() {
  have ktlint && return
  say "Installing ktlint into $cache/tools"
  mkdir -p "$cache/tools/bin"
  from_conda_forge ktlint && return
  have java || need_packages default-jre-headless
  curl -fsSL -o "$cache/tools/bin/ktlint" https://github.com/pinterest/ktlint/releases/download/1.5.0/ktlint
  chmod +x "$cache/tools/bin/ktlint"
}

need_kotlin() {
  have kotlin && return
  say "Installing Kotlin into $cache/tools"
  mkdir -p "$cache/tools/bin"
  from_conda_forge kotlin && return
  have java || need_packages default-jre-headless
  need_packages unzip
  curl -fsSL -o "$cache/kotlin.zip" https://github.com/JetBrains/kotlin/releases/download/v2.2.21/kotlin-compiler-2.2.21.zip
  unzip -q -o "$cache/kotlin.zip" -d "$cache/tools"
  ln -sf ../kotlinc/bin/kotlin "$cache/tools/bin"
}

need_actionlint() {
  have actionlint && return
  say "Installing actionlint into $cache/tools"
  mkdir -p "$cache/tools/bin"
  from_conda_forge actionlint && return
  if have go; then
    GOBIN=$cache/tools/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
  else
    local system
    system=$(uname -sm | tr 'A-Z ' 'a-z_' | sed 's/x86_64/amd64/; s/aarch64/arm64/')
    curl -fsSL "https://github.com/rhysd/actionlint/releases/download/v1.7.7/actionlint_1.7.7_$system.tar.gz" |
      tar -xz -C "$cache/tools/bin" actionlint
  fi
}

need_semver_checks() {
  have cargo-semver-checks && return
  say "Installing cargo-semver-checks into $cache/tools"
  cargo install --debug --locked --root "$cache/tools" cargo-semver-checks@0.51.0
}

# need_python_tools NAME==VERSION...: puts them, and their python3, first on the PATH.
need_python_tools() {
  if [[ ! -x $cache/python/bin/pip ]]; then
    need_packages python3-venv
    say "Installing $* into $cache/python"
    python3 -m venv "$cache/python"
  fi
  PATH=$cache/python/bin:$PATH
  pip install --quiet --disable-pip-version-check "$@"
}

build_front() {
  say "Building the front end"
  trunk build --offline --release
}

# The browser version, in target/web: the front end in dist, and the backend as a worker.
build_site() {
  say "Building the site"
  cargo build --locked -p zoo-web --target "$wasm" --profile wasm
  wasm-bindgen --target no-modules --no-typescript --out-dir target/worker --out-name zoo-web \
    "target/$wasm/wasm/zoo_web.wasm"
  wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int --low-memory-unused --zero-filled-memory \
    target/worker/zoo-web_bg.wasm -o target/worker/zoo-web_bg.wasm
  node scripts/crate-licences.mjs target/worker/crate-licences.txt zoo-web
  node scripts/site/build.mjs dist target/worker target/web
}

# The debug app with the released front end in it, and the bridge.
build_for_tests() {
  build_front
  say "Building the app"
  cargo build "${backend[@]}" --bins --examples
}
