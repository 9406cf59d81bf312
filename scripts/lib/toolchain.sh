# Sourced by the scripts beside this folder: compilers for other platforms, and tools that Debian lacks.

declare -r TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/craters-tools"
# The oldest Rust of conda-forge's that builds the game and has the other platforms' libraries.
declare -r CONDA_RUST=1.96.0
export PATH="$TOOLS/bin:$PATH"

# Makes `cargo` able to build for a target: by rustup where that can, and otherwise from conda-forge.
need_target() {
    local -r target=$1 prefix="$TOOLS/rust"
    [[ -d $(rustc --print target-libdir --target "$target" 2>/dev/null) ]] && return
    if [[ ! -d $prefix/lib/rustlib/$target ]]; then
        command -v rustup >/dev/null && rustup target add "$target" && return
        from_conda_forge "$prefix" "rust=$CONDA_RUST" "rust-std-$target=$CONDA_RUST"
    fi
    export PATH="$prefix/bin:$PATH"
}

# from_conda_forge PREFIX PACKAGES...
from_conda_forge() {
    local -r prefix=$1
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install these from conda-forge: ${*:2}" >&2
        return 1
    fi
    local verb=create
    [[ -d $prefix/conda-meta ]] && verb=install
    echo "Installing from conda-forge into $prefix: ${*:2}" >&2
    micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}"
}

# The tool must be of the same version as the crate.
need_wasm_bindgen() {
    local version
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | cut -d '"' -f 2 | tail -1)
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] && return
    cargo install --force --root "$TOOLS" --version "$version" --bin wasm-bindgen wasm-bindgen-cli
}

# For what is handed to others: the paths in its messages then say nothing of whoever built it.
hide_build_paths() {
    local -r flag=--remap-path-prefix gap=$'\x1f'
    local home=$HOME cargo=${CARGO_HOME:-$HOME/.cargo} target=${CARGO_TARGET_DIR:-$PWD/target}
    if command -v cygpath >/dev/null; then
        home=$(cygpath -w "$home") cargo=$(cygpath -w "$cargo") target=$(cygpath -w "$target")
    fi
    export CARGO_ENCODED_RUSTFLAGS="$flag=$home=home$gap$flag=$cargo=cargo$gap$flag=$target=target"
}

# refuse_build_paths FILE
refuse_build_paths() {
    if grep --quiet --text --fixed-strings -e "$HOME/" -e "$PWD/" "$1"; then
        echo "$1 names a folder of this machine." >&2
        return 1
    fi
}
