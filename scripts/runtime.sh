#!/bin/sh
# Puts ONNX Runtime and the Silero voice activity model, with their licences, in
# a folder. Both come from their makers' wheels. Usage: runtime.sh DIR [ARCH]
set -eu

dir=${1:?usage: runtime.sh DIR [amd64|arm64]}

# internal/models/runtime.go holds the same checksums. Later versions of the
# runtime contain a telemetry upload address, so check before moving on.
version=1.28.0
silero_sum=f6f4407b41e05e277e7f5cfd9b9ae957b1dfe763c6076a934734c0b448e09b31
case ${2:-$(uname -m)} in
x86_64 | amd64) arch=x86_64 runtime_sum=aa4079d18f4ea7a5f3a94d80cd4bbe0f2740436626622d64d793803a20381083 ;;
aarch64 | arm64) arch=aarch64 runtime_sum=23a37c2994bc273e1d59a4f49af6cba5bf1cfbc29f04907ec27df375aba50a7d ;;
*)
	echo "runtime.sh: the embedded models run on x86-64 and arm64 only" >&2
	exit 1
	;;
esac
library=libonnxruntime.so.$version

intact() {
	printf '%s  %s\n' "$runtime_sum" "$1/$library" "$silero_sum" "$1/silero_vad.onnx" |
		sha256sum --check --status 2>/dev/null
}

if intact "$dir"; then
	exit 0
fi

if python3 -m pip --version >/dev/null 2>&1; then
	pip="python3 -m pip"
elif ! pip=$(command -v pip3 || command -v pip); then
	echo "runtime.sh: pip is needed to fetch ONNX Runtime; install it (Debian: apt install python3-pip)" >&2
	exit 1
fi

echo "Fetching ONNX Runtime $version and Silero VAD into $dir"
mkdir -p "$dir"
work=$(mktemp -d "$dir/.fetch.XXXXXX")
trap 'rm -rf "$work"' EXIT

$pip download --quiet --no-deps --only-binary=:all: --dest "$work" \
	--python-version 3.12 --platform "manylinux_2_28_$arch" "onnxruntime==$version" silero-vad==6.3
for wheel in "$work"/*.whl; do
	python3 -m zipfile --extract "$wheel" "$work"
done

mkdir "$work/out"
mv "$work/onnxruntime/capi/$library" "$work/silero_vad/data/silero_vad.onnx" "$work/out"
mv "$work/onnxruntime/LICENSE" "$work/out/LICENSE.onnxruntime"
mv "$work/onnxruntime/ThirdPartyNotices.txt" "$work/out/NOTICES.onnxruntime"
mv "$work"/silero_vad-*.dist-info/licenses/LICENSE "$work/out/LICENSE.silero"
if ! intact "$work/out"; then
	echo "runtime.sh: the wheels that pip fetched do not have the expected checksums; check pip's index" >&2
	exit 1
fi
mv -f "$work/out"/* "$dir"
