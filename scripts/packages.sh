#!/bin/sh
# Installs the Debian packages whose command or file is missing. Usage: packages.sh COMMAND-OR-FILE:PACKAGE...
set -eu

missing=
for pair in "$@"; do
	[ -e "${pair%%:*}" ] || PATH=$PATH:/usr/sbin:/sbin command -v "${pair%%:*}" >/dev/null || missing="$missing ${pair#*:}"
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
	echo "Install these with your package manager, and try again:$missing" >&2
	exit 1
fi
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # the list is split into words on purpose
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
