#!/usr/bin/env bash
# Builds the wheel and the archive of this machine's system, in dist/.
# Needs cargo, Node.js, Python and `pip install -r release/requirements.txt`.
set -euo pipefail
cd "$(dirname "$0")/.."

[ -d node_modules ] || npm ci --silent
target=$(rustc --print host-tuple)
stage=$(mktemp -d)
trap 'rm -r "$stage"' EXIT

node release/licences.js >THIRD-PARTY-LICENCES.txt
options=(--release --target "$target" --out dist)
case $target in
    # Zig links against glibc 2.17, whatever this machine has.
    *-linux-gnu) options+=(--zig --compatibility manylinux2014) ;;
    # Without this, Windows would need the Visual C++ runtime.
    *-windows-msvc) export RUSTFLAGS="-C target-feature=+crt-static" ;;
esac
maturin build "${options[@]}"

program=epeire
[[ $target != *windows* ]] || program=epeire.exe
epeire=${CARGO_TARGET_DIR:-target}/$target/release/$program
name=epeire-$("$epeire" --version | cut -d ' ' -f 2)-$target
files=$stage/$name

mkdir -p "$files/bin" "$files/completions"
cp "$epeire" "$files/bin"
for shell in bash zsh fish powershell; do
    "$epeire" completions "$shell" >"$files/completions/epeire.$shell"
done
"$epeire" man "$files/share/man/man1" --lang en
cp -R ./*.md LICENSE THIRD-PARTY-LICENCES.txt docs "$files"

if [[ $target == *windows* ]]; then
    python -m zipfile --create "dist/$name.zip" "$files"
else
    tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
fi
ls dist
