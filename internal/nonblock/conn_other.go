//go:build !linux

package nonblock

import "net"

func wrap(conn net.Conn) net.Conn { return conn }
