package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// The caller sits behind a NAT, on a link that loses 5% of packets and delays each by up to 60 ms, both ways:
//
//	caller 10.99.0.2 ~ bad link ~ 10.99.0.1 router 198.51.100.2 - 198.51.100.1 gateway
func TestACallSurvivesNATLossAndJitter(t *testing.T) {
	heavy(t)
	if os.Geteuid() != 0 {
		t.Skip("making network namespaces needs root")
	}
	t.Parallel()
	caller, router, gateway := namespace(t, "caller"), namespace(t, "router"), namespace(t, "gateway")
	near, far := tunnel(t, caller, "10.99.0.2/24"), tunnel(t, router, "10.99.0.1/24")
	go degrade(near, far, 1)
	go degrade(far, near, 2)
	in(t, caller, "ip route add default via 10.99.0.1")
	in(t, router, "ip link add outside type veth peer name outside netns "+gateway,
		"ip address add 198.51.100.2/24 dev outside", "ip link set outside up", "echo 1 > /proc/sys/net/ipv4/ip_forward",
		`nft 'add table nat; add chain nat out { type nat hook postrouting priority 100; }; add rule nat out oifname outside masquerade random'`)
	in(t, gateway, "ip address add 198.51.100.1/24 dev outside", "ip link set outside up")

	serve(t, "").stop() // fetches the models, which the namespaces cannot
	s := &server{t: t, dir: t.TempDir()}
	s.configure(withDesk + "\nsip: {listen: '198.51.100.1:5060', trunks: [{name: office, addresses: [198.51.100.2]}]}")
	s.cmd = inside(gateway, command(t, "serve", "--config", filepath.Join(s.dir, "trunkline.yaml")))
	s.launch()

	dial := s.calling("bank", "--say", "I'd like to check my balance please", "--press", "12345678", "--say", "I want to speak to a person")
	call := s.callUntilHeard(`\[balance.*Thank.*\[person`, func() *exec.Cmd { return inside(caller, dial()) })
	expectInOrder(t, call.printed, "transferred to")
	call.expect("escalated", "[balance]", "keys: 12345678 [balance] > Thank", "[person]")
	if strings.Contains(string(call.record.Details), `"lost":0,`) {
		t.Errorf("no loss on the record: %s", call.record.Details)
	}
}

func namespace(t *testing.T, role string) string {
	name := fmt.Sprintf("trunkline-%d-%s", os.Getpid(), role)
	shell(t, exec.Command("ip", "netns", "add", name))
	t.Cleanup(func() { shell(t, exec.Command("ip", "netns", "delete", name)) })
	in(t, name, "ip link set lo up")
	return name
}

func inside(namespace string, cmd *exec.Cmd) *exec.Cmd {
	cmd.Path, cmd.Args = must(exec.LookPath("ip")), append([]string{"ip", "netns", "exec", namespace}, cmd.Args...)
	return cmd
}

func in(t *testing.T, namespace string, commands ...string) {
	t.Helper()
	shell(t, inside(namespace, exec.Command("sh", "-ec", strings.Join(commands, "\n"))))
}

func shell(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, out)
	}
}

// tunnel gives a namespace an interface whose packets pass through the returned file.
func tunnel(t *testing.T, namespace, address string) *os.File {
	fd := must(unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0))
	request := must(unix.NewIfreq("trunkline%d"))
	request.SetUint16(unix.IFF_TUN | unix.IFF_NO_PI)
	if err := unix.IoctlIfreq(fd, unix.TUNSETIFF, request); err != nil {
		t.Fatal(err)
	}
	file := os.NewFile(uintptr(fd), "tun")
	t.Cleanup(func() { file.Close() })
	shell(t, exec.Command("ip", "link", "set", request.Name(), "netns", namespace))
	in(t, namespace, "ip address add "+address+" dev "+request.Name(), "ip link set "+request.Name()+" up")
	return file
}

func degrade(from, to *os.File, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		packet := make([]byte, 2048)
		n, err := from.Read(packet)
		if err != nil {
			return
		}
		if random.IntN(100) >= 5 {
			time.AfterFunc(time.Duration(random.IntN(61))*time.Millisecond, func() { _, _ = to.Write(packet[:n]) })
		}
	}
}
