#!/usr/bin/env bash
# Tries the Dockerfile and the .deb, each on a bare Debian system, and makes the README's call there.
# It needs root and debootstrap, and no Docker engine. Usage: bare.sh [image] [package]
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/.cache/bare

# The work is done in namespaces of its own, so that no mount or process outlasts it.
if [ $$ != 1 ]; then
	trap 'rm -rf --one-file-system "$work"' EXIT
	unshare --mount --pid --kill-child --mount-proc "$0" "$@"
	exit
fi

# enter NAME makes a fresh system, which becomes the one that commands run in.
enter() {
	root=$work/$1 user=root workdir=/
	environment=(PATH=/usr/local/go/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive)
	cp -a "$work/base" "$root"
	mount -t proc proc "$root/proc"
	mount -t sysfs -o ro sysfs "$root/sys"
}

# inside runs a shell command in the system, with nothing of this machine's environment.
inside() {
	echo "+ $1" >&2
	unshare --root "$root" --wd "$workdir" setpriv --reuid "$user" --regid "$user" --init-groups --reset-env env "${environment[@]}" sh -c "$1"
}

# stand_in_for_golang gives the system this machine's Go and its caches, and the certificates that the golang image has.
stand_in_for_golang() {
	mount --mkdir --bind -o ro "$(go env GOROOT)" "$root/usr/local/go"
	mount --mkdir --bind "$(go env GOMODCACHE)" "$root/root/go/pkg/mod"
	mount --mkdir --bind "$(go env GOCACHE)" "$root/root/.cache/go-build"
	inside 'apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates'
}

# copy does what the Dockerfile's COPY does, given its arguments.
copy() {
	local to=${*: -1}
	[[ $to = /* ]] || to=$workdir/$to
	mkdir -p "$root$to"
	case $1 in
	--from=*) cp -a "$work/${1#--from=}$2/." "$root$to" ;;
	.) tar --create --exclude-from <(sed 's|^|./|' .dockerignore) . | tar --extract --directory "$root$to" ;;
	*) cp "${@:1:$#-1}" "$root$to" ;;
	esac
}

# on_free_ports edits the deployment file, and also gives it the handover of make run.
on_free_ports() {
	printf '%s\n' 'http: {listen: "127.0.0.1:0"}' 'sip: {listen: "127.0.0.1:0"}' "$(grep ^handover examples/demo.yaml)" >>"$root/etc/trunkline/trunkline.yaml"
}

# start runs the gateway in the background, and waits until it is ready.
start() {
	inside "echo \$\$ >/tmp/pid && exec $1" > >(tee "$root/gateway.log") 2>&1 &
	gateway=$!
	until address=$(grep -soP -m1 'sip:bank@\S+' "$root/gateway.log"); do
		kill -0 "$gateway"
		sleep 1
	done
}

call() {
	inside "$(sed -n '/^bin\/trunkline call/,/[^\\]$/p' README.md | sed "s|^bin/||; s|sip:bank@[^ ]*|$address|")" | tee "$root/call.log"
	grep -q 'transferred to' "$root/call.log"
}

stop() {
	kill "$(cat "$root/tmp/pid")"
	wait "$gateway"
}

image() {
	local instruction rest entrypoint
	# shellcheck disable=SC2162,SC2086 # read joins continued lines, and COPY's arguments are split into words
	while read -u 3 instruction rest; do
		case $instruction in
		FROM)
			enter "${rest##* }"
			[[ $rest != golang:* ]] || stand_in_for_golang
			;;
		RUN) inside "$rest" ;;
		COPY) copy $rest ;;
		WORKDIR) workdir=$rest && mkdir -p "$root$workdir" ;;
		ENV) environment+=("$(inside "echo $rest")") ;;
		USER) user=$rest && inside true ;;
		ENTRYPOINT) entrypoint=${rest//[\[\],]/} ;;
		CMD) entrypoint+=" ${rest//[\[\],]/}" ;;
		'' | '#' | VOLUME) ;;
		*) echo "bare.sh does not know $instruction" >&2 && exit 1 ;;
		esac
	done 3<Dockerfile
	on_free_ports
	start "$entrypoint"
	call
	stop
}

package() {
	local unit=deploy/package/trunkline.service
	enter package
	scripts/dist.sh
	mkdir "$root/dist" && cp "$(find dist -name '*.deb' -newer "$work/base")" "$root/dist"
	inside 'apt-get update -qq && apt-get install -y -qq --no-install-recommends /dist/*.deb'
	user=$(sed -n 's/^User=//p' $unit)
	on_free_ports
	# sudo leaves a command in the administrator's folder, which it may not read.
	workdir=/root inside 'trunkline doctor --config /etc/trunkline/trunkline.yaml && rm -r ~/.cache'
	start "$(sed -n 's/^ExecStart=//p' $unit)"

	# An upgrade replaces the files of a gateway that goes on running, and keeps the edited deployment file.
	user=root inside 'apt-get install -y -qq --reinstall /dist/*.deb && grep -q ^handover /etc/trunkline/trunkline.yaml'
	inside "export MAINPID=$(cat "$root/tmp/pid"); $(sed -n 's/^ExecReload=//p' $unit)"
	call
	stop
	user=root inside '! trunkline rotate-key --config /etc/trunkline/trunkline.yaml' # which would leave a key that only root can read
	inside 'trunkline rotate-key --config /etc/trunkline/trunkline.yaml'
	user=root inside 'apt-get purge -y -qq trunkline && test ! -e /etc/trunkline && test ! -e /usr/share/doc/trunkline && test -s /var/lib/trunkline/trunkline.db'
}

mkdir -p "$work"
debootstrap --variant=minbase bookworm "$work/base" >/dev/null
# The systems find and trust hosts as this machine does. The certificates count only once ca-certificates is installed.
cp -rL --parents /etc/hosts /usr/local/share/ca-certificates "$work/base"
# As in Debian's images, installing a package starts no service.
install <(echo 'exit 101') "$work/base/usr/sbin/policy-rc.d"
[ $# != 0 ] || set -- image package
for part in "$@"; do
	$part
	echo "The $part works."
done
