#!/bin/sh
# Builds a .tar.gz and a .deb for this machine's processor in dist/. VERSION overrides the one from git.
# Given a new folder, it only puts there what the .tar.gz would hold. Usage: dist.sh [DIR]
set -eu
cd "$(dirname "$0")/.."
umask 022

nfpm=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
tag=$(git describe --tags --match 'v[0-9]*' 2>/dev/null || echo "v0.1.0")
VERSION=${VERSION:-${tag#v}}
ARCH=$(go env GOARCH)
name=trunkline-$VERSION-linux-$ARCH
ROOT=${1:-dist/$name}
export VERSION ARCH ROOT CGO_ENABLED=0

# licences prints the licence and notice files of Go and of all that is linked into the program.
licences() {
	{
		echo "Go $(go env GOROOT)"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/trunkline | sort -u
		echo "studio/pages/vendor studio/pages/vendor"
	} | while read -r module dir; do
		find "$dir/" -maxdepth 1 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort | while read -r file; do
			printf '\n======== %s: %s\n\n' "$module" "${file##*/}"
			cat "$file"
		done
	done
}

if [ $# = 0 ]; then
	rm -rf "$ROOT"
	trap 'rm -rf "$ROOT"' EXIT
fi
mkdir -p "$ROOT/bin" "$ROOT/lib/trunkline"
scripts/runtime.sh bin/lib
install -m 644 bin/lib/* "$ROOT/lib/trunkline"
go build -trimpath -ldflags="-s -w -X main.version=$VERSION" -o "$ROOT/bin/trunkline" ./cmd/trunkline
licences >"$ROOT/THIRD-PARTY-LICENSES"
cp -R LICENSE docs deploy examples "$ROOT"
find . -maxdepth 1 -name '*.md' -exec cp {} "$ROOT" \;
rm "$ROOT"/examples/*.go
chmod -R u=rwX,go=rX "$ROOT"
[ $# = 0 ] || exit 0

tar --create --gzip --owner=0 --group=0 --file "dist/$name.tar.gz" --directory dist "$name"
go run $nfpm package --config deploy/package/nfpm.yaml --packager deb --target dist/
(cd dist && sha256sum ./*.tar.gz ./*.deb >SHA256SUMS)
