#!/bin/sh
# The data in /var/lib/trunkline stays, and so does the user who owns it.
set -e
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
	systemctl disable --now trunkline.service
fi
