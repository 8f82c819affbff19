# See /usr/share/doc/trunkline/docs/configuration.md. As it stands, this runs the
# demo agent for this machine only. Keep secrets in /etc/trunkline/environment
# (NAME=value, mode 600), and write ${NAME} here.
data: /var/lib/trunkline
