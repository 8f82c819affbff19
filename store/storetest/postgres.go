// Package storetest runs a real PostgreSQL server for tests.
package storetest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"trunkline/internal/peers"
)

// Postgres is a server of the test's own, on a free port of this machine.
type Postgres struct {
	// URL is the address of its empty database.
	URL string

	t        testing.TB
	bin, dir string
	port     int
	owner    *syscall.Credential
}

// StartPostgres starts a server that stops when the test ends. It skips the test if PostgreSQL is not installed.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin")
	if len(found) == 0 {
		t.Skip("PostgreSQL is not installed")
	}
	// Not t.TempDir: the server's user must be able to reach it.
	dir, err := os.MkdirTemp("", "trunkline-postgres")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	p := &Postgres{t: t, bin: found[len(found)-1], dir: dir, port: peers.FreePorts(t), owner: unprivileged(t, dir)}
	p.URL = fmt.Sprintf("postgres://trunkline@127.0.0.1:%d/postgres?sslmode=disable", p.port)
	p.initialise()
	p.Start()
	t.Cleanup(func() { _ = p.command("pg_ctl", "stop", "--mode=immediate").Run() })
	return p
}

// initialise makes an empty database. initdb takes a second, so its result is kept for other tests to copy.
func (p *Postgres) initialise() {
	data := filepath.Join(p.dir, "data")
	empty := filepath.Join(os.TempDir(), fmt.Sprintf("trunkline-empty-postgres-%s-%d", filepath.Base(filepath.Dir(p.bin)), os.Geteuid()))
	if _, err := os.Stat(empty); err != nil {
		p.run("initdb", "--no-sync", "--auth=trust", "--username=trunkline", "--encoding=UTF8")
		if os.Rename(data, empty) != nil { // another test was quicker
			return
		}
	}
	if out, err := exec.Command("cp", "-a", empty, data).CombinedOutput(); err != nil {
		p.t.Fatalf("copy %s: %v\n%s", empty, err, out)
	}
}

// Start starts the server again after Stop.
func (p *Postgres) Start() {
	p.run("pg_ctl", "start", "--wait", "--log", filepath.Join(p.dir, "log"),
		"--options", fmt.Sprintf("-p %d -h 127.0.0.1 -k %s -F", p.port, p.dir))
}

// Stop stops the server and cuts its connections.
func (p *Postgres) Stop() { p.run("pg_ctl", "stop", "--mode=fast") }

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.bin, name), args...)
	cmd.Dir = p.dir
	cmd.Env = append(os.Environ(), "PGDATA="+filepath.Join(p.dir, "data"))
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.owner}
	return cmd
}

func (p *Postgres) run(name string, args ...string) {
	p.t.Helper()
	if out, err := p.command(name, args...).CombinedOutput(); err != nil {
		p.t.Fatalf("%s: %v\n%s", name, err, out)
	}
}

// unprivileged gives dir to the postgres user when the test runs as root, which PostgreSQL refuses to be.
func unprivileged(t testing.TB, dir string) *syscall.Credential {
	if os.Geteuid() != 0 {
		return nil
	}
	account, err := user.Lookup("postgres")
	if err != nil {
		t.Fatal(err)
	}
	uid, _ := strconv.Atoi(account.Uid)
	gid, _ := strconv.Atoi(account.Gid)
	if err := os.Chown(dir, uid, gid); err != nil {
		t.Fatal(err)
	}
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

// Load runs a file of SQL that pg_dump wrote.
func (p *Postgres) Load(dump []byte) {
	p.t.Helper()
	cmd := p.command("psql", "--quiet", "--set=ON_ERROR_STOP=1", p.URL)
	cmd.Stdin = bytes.NewReader(dump)
	if out, err := cmd.CombinedOutput(); err != nil {
		p.t.Fatalf("psql: %v\n%s", err, out)
	}
}
