#!/bin/sh
# Neither starts nor restarts the service: when a node stops taking calls is the operator's choice.
set -e
getent passwd trunkline >/dev/null || adduser --quiet --system --group --home /var/lib/trunkline --no-create-home trunkline
install -d -m 700 -o trunkline -g trunkline /var/lib/trunkline
[ ! -d /run/systemd/system ] || systemctl daemon-reload
