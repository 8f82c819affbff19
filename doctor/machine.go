package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"trunkline/admission"
	"trunkline/config"
	"trunkline/sip"
	"trunkline/store"
)

func (d doctor) machineChecks() []check {
	c := d.Config
	var checks []check
	port := func(name, address string, udp bool) {
		if address != "" {
			checks = append(checks, check{name, func(ctx context.Context) (string, error) { return d.checkPort(ctx, address, udp) }})
		}
	}
	port("http.listen", c.HTTP.Listen, false)
	port("https.listen", c.HTTPS.Listen, false)
	port("sip.listen", c.SIP.Listen, true)
	port("sip.tls.listen", c.SIP.TLS.Listen, false)
	port("rtc.listen", c.RTC.Listen, true)
	if c.HTTPS.Certificate != "" {
		checks = append(checks, check{"https.certificate", d.checkCertificate})
	}
	if len(c.AudioHook.Credentials) > 0 {
		checks = append(checks, check{"audiohook", d.checkAudioHook})
	}
	return append(checks, check{"address", d.checkAddress}, check{"browser calls", d.checkBrowserCalls}, check{"open files", checkFileLimit},
		check{"data folder", d.checkFolder}, check{"database", d.checkDatabase})
}

func (d doctor) checkPort(ctx context.Context, address string, udp bool) (string, error) {
	listener, err := net.Listen("tcp", address)
	if err == nil {
		listener.Close()
	}
	if err == nil && udp {
		var socket net.PacketConn
		socket, err = net.ListenPacket("udp", address)
		if err == nil {
			socket.Close()
		}
	}
	if errors.Is(err, syscall.EADDRINUSE) && d.alreadyServing(ctx) {
		return "", warn("%s is in use, probably by the gateway that answers at %s", address, d.Config.HTTP.Listen)
	}
	return address + " is free", err
}

// alreadyServing asks the deployment's own HTTP address for Trunkline's health check.
func (d doctor) alreadyServing(ctx context.Context) bool {
	client := http.Client{Timeout: 2 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+config.Dialable(d.Config.HTTP.Listen)+"/healthz", nil)
	if err != nil {
		return false
	}
	response, err := client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 16)) // a broken answer is not ours
	return string(body) == "ok\n"
}

func (d doctor) checkCertificate(context.Context) (string, error) {
	pair, err := d.Config.HTTPS.KeyPair()
	if err != nil {
		return "", err
	}
	end := pair.Leaf.NotAfter
	switch left := time.Until(end); {
	case left < 0:
		return "", fmt.Errorf("it expired on %s", end.Format(time.DateOnly))
	case left < 14*24*time.Hour:
		return "", warn("it expires on %s", end.Format(time.DateOnly))
	}
	return fmt.Sprintf("for %s until %s", strings.Join(pair.Leaf.DNSNames, ", "), end.Format(time.DateOnly)), nil
}

// checkAddress looks for the usual cause of silent calls: an address in our answers that the trunk cannot reach.
func (d doctor) checkAddress(context.Context) (string, error) {
	c := d.Config.SIP
	listen, _ := netip.ParseAddrPort(c.Listen) // config has checked it
	switch {
	case len(c.Trunks) == 0:
		return "there are no trunks, so only this machine may call", nil
	case listen.Addr().IsLoopback():
		return "", warn("trunks on other machines cannot reach %s; set sip.listen to 0.0.0.0:5060", c.Listen)
	case c.Advertise != "":
		return "trunks are told " + c.Advertise, nil
	case slices.ContainsFunc(c.Trunks, mayBeRemote) && !hasPublicAddress(listen.Addr()):
		return "", warn("this machine has only private addresses, so a trunk on the internet would get no audio through; set sip.advertise")
	}
	return "trunks are told this machine's own address", nil
}

// checkBrowserCalls looks for a call button that other machines can see, and whose audio has no way in.
func (d doctor) checkBrowserCalls(context.Context) (string, error) {
	c := d.Config
	if c.RTC.Listen != "" {
		return "their audio comes to " + c.RTC.Listen, nil
	}
	if web, _ := netip.ParseAddrPort(c.HTTP.Listen); c.HTTPS.Listen != "" || c.Studio.URL != "" || !web.Addr().IsLoopback() {
		return "", warn("the widget and the desk cannot make calls from other machines; set rtc.listen to 0.0.0.0:8189")
	}
	return "from this machine only", nil
}

func mayBeRemote(t sip.Trunk) bool {
	return len(t.Addresses) == 0 || slices.ContainsFunc(t.Addresses, isPublic)
}

func hasPublicAddress(listen netip.Addr) bool {
	if !listen.IsUnspecified() {
		return isPublic(listen.String())
	}
	own, _ := net.InterfaceAddrs() // with none known, the advice stands
	return slices.ContainsFunc(own, func(a net.Addr) bool {
		return isPublic(a.String()) && strings.Contains(a.String(), ":") == listen.Is6()
	})
}

// isPublic judges an address or a range.
func isPublic(written string) bool {
	first, _, _ := strings.Cut(written, "/")
	ip, _ := netip.ParseAddr(first)
	return ip.IsGlobalUnicast() && !ip.IsPrivate()
}

func checkFileLimit(context.Context) (string, error) {
	const enough = 16384
	if limit := admission.FileLimit(); limit < enough {
		return "", warn("the limit is %d, and a call needs up to four; raise it with ulimit -n or LimitNOFILE", limit)
	}
	return fmt.Sprint("the limit is ", admission.FileLimit()), nil
}

func (d doctor) checkFolder(context.Context) (string, error) {
	dir := d.Config.Data
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	var disk syscall.Statfs_t
	if err := errors.Join(unix.Access(dir, unix.W_OK), syscall.Statfs(dir, &disk)); err != nil {
		return "", fmt.Errorf("%s: %w", dir, err)
	}
	free := float64(disk.Bavail) * float64(disk.Bsize) / 1e9
	if free < 1 {
		return "", warn("%s has only %.0f MB free", dir, free*1000)
	}
	return fmt.Sprintf("%s has %.0f GB free", dir, free), nil
}

func (d doctor) checkDatabase(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	err := store.Inspect(ctx, d.Config.Location())
	if errors.Is(err, store.ErrEmpty) {
		return "new; the first start sets it up", nil
	}
	return "it opens with this key", err
}
