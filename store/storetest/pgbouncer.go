package storetest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"trunkline/internal/peers"
)

const pgbouncer = "/usr/sbin/pgbouncer"

// StartPgBouncer puts PgBouncer in front of the server until the test ends, and returns the database's address
// through it. settings are lines for its configuration. It skips the test if PgBouncer is not installed.
func (p *Postgres) StartPgBouncer(settings string) string {
	p.t.Helper()
	if _, err := os.Stat(pgbouncer); err != nil {
		p.t.Skip("PgBouncer is not installed")
	}
	port := peers.FreePorts(p.t)
	path := filepath.Join(p.dir, fmt.Sprintf("pgbouncer-%d.ini", port))
	config := fmt.Sprintf(`[databases]
postgres = host=127.0.0.1 port=%d user=trunkline
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
%s
`, p.port, port, settings)
	if err := os.WriteFile(path, []byte(config), 0o644); err != nil { //nolint:gosec // PgBouncer runs as another user
		p.t.Fatal(err)
	}
	cmd := exec.CommandContext(p.t.Context(), pgbouncer, path)
	cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.owner}
	if err := cmd.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = cmd.Wait() })
	address := fmt.Sprintf("127.0.0.1:%d", port)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		conn, err := net.Dial("tcp", address)
		if err == nil {
			conn.Close()
			return "postgres://trunkline@" + address + "/postgres?sslmode=disable"
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("PgBouncer did not start: %v", err)
		}
	}
}
