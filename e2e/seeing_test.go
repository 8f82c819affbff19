package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"math/big"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"trunkline/internal/peers"
	"trunkline/internal/sim"
)

func TestTheDashboardAndAlertsUseMetricsThatExist(t *testing.T) {
	t.Parallel()
	s := serve(t, simulated(t)+"queues: [{id: support}]")
	_ = newCrowd(t).connect(s.uri("radio")).end()
	eventually(t, "the call to be counted", func() bool {
		return s.metric(`trunkline_conversations_total{agent="radio",channel="sip",outcome="abandoned"}`) == 1
	})
	_, page := s.get("/metrics")
	for _, file := range must(filepath.Glob("../deploy/monitoring/*")) {
		for _, name := range regexp.MustCompile(`\b(trunkline|process|go)_\w+`).FindAllString(string(must(os.ReadFile(file))), -1) {
			if !regexp.MustCompile(`(?m)^` + name + `[{ ]`).MatchString(page) {
				t.Errorf("%s uses %s, which is not exported", file, name)
			}
		}
	}
	if printed := page + s.output.String(); strings.Contains(printed, "5550123") || strings.Contains(printed, sim.Key) {
		t.Error("the metrics or the log hold the caller's number or a key")
	}
}

func TestTheDoctorNamesEachFault(t *testing.T) {
	t.Parallel()
	model, taken := sim.NewOpenAI(t), must(net.ListenPacket("udp", "127.0.0.1:0"))
	defer taken.Close()
	model.Script(sim.Step{Text: "OK", Forever: true})
	s, provider := &server{t: t, dir: t.TempDir()}, "{provider: openai, url: %q, api_key: %s, model: m}"
	s.configure(simulated(t) + fmt.Sprintf("llm: ["+provider+"]", model.URL, sim.Key))
	expectInOrder(t, run(t, "", "doctor", "--config", s.file()), "ok    sip.listen", "ok    database", "ok    model runtime", "stt[0]", "ok    tts[0]", "ok    llm[0]")

	model.Retire("m", time.Date(2199, 1, 6, 0, 0, 0, 0, time.UTC))
	model.Retire("gpt-realtime-2.1-mini", time.Date(2020, 1, 6, 0, 0, 0, 0, time.UTC))
	s.configure(fmt.Sprintf("stt: [%[1]s]\nllm: [%[1]s]\ntts: [{provider: openai, url: %q, api_key: %s}]", fmt.Sprintf(provider, model.URL, sim.Key), model.SocketURL(), sim.Key))
	dated, _, _ := try(t, "", "doctor", "--config", s.file())
	expectInOrder(t, dated, "FAIL  tts[0] openai", "gpt-realtime-2.1-mini is 2020-01-06", "warn  llm[0] openai", "2199-01-06")

	s.configure(simulated(t) + fmt.Sprintf("sip: {listen: %q}\nllm: ["+provider+"]", taken.LocalAddr(), model.URL, "wrong-key"))
	stdout, _, err := try(t, "", "doctor", "--config", s.file())
	if expectInOrder(t, stdout, "FAIL  sip.listen", "in use", "FAIL  llm[0] openai", "401"); err == nil || strings.Contains(stdout, "wrong-key") {
		t.Errorf("got %v:\n%s", err, stdout)
	}
}

// selfSigned writes a certificate for the addresses that tests listen on, and its key, as cert.pem and key.pem.
func selfSigned(t testing.TB, dir string, serial int64) {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{SerialNumber: big.NewInt(serial), NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1), net.ParseIP(peers.MailHost)}}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	write(t, dir, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})))
	write(t, dir, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})))
}

// presented returns the certificate with which an address answers a request for a name.
func presented(t *testing.T, address, name string) *x509.Certificate {
	t.Helper()
	conn, err := tls.Dial("tcp", address, &tls.Config{ServerName: name, InsecureSkipVerify: true})
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
	answer := make([]byte, 100)
	expectInOrder(t, string(answer[:must(conn.Read(answer))]), "200 OK")
	return conn.ConnectionState().PeerCertificates[0]
}

func TestHTTPSFromFilesTakesANewCertificateOnReload(t *testing.T) {
	t.Parallel()
	s := &server{t: t, dir: t.TempDir()}
	selfSigned(t, s.dir, 1)
	s.configure(simulated(t) + `https: {listen: "127.0.0.1:0", certificate: cert.pem, key: key.pem}`)
	s.start()
	address := regexp.MustCompile(`"serving HTTPS" listen=(\S+)`).FindStringSubmatch(s.output.String())[1]
	first := presented(t, address, "")
	selfSigned(t, s.dir, 2)
	s.signal(syscall.SIGHUP)
	s.awaitLog("msg=reloaded")
	if second := presented(t, address, ""); first.SerialNumber.Int64() != 1 || second.SerialNumber.Int64() != 2 {
		t.Errorf("got %v and then %v", first.SerialNumber, second.SerialNumber)
	}
}

func TestHTTPSByACMEKeepsItsCertificate(t *testing.T) {
	t.Parallel()
	const name = "calls.trunkline.test"
	s, address := &server{t: t, dir: t.TempDir()}, peers.FreeAddress(t)
	selfSigned(t, s.dir, 1)
	trusted := filepath.Join(s.dir, "cert.pem")
	directory := peers.StartPebble(t, trusted, filepath.Join(s.dir, "key.pem"), address)
	s.configure(simulated(t) + fmt.Sprintf("https: {listen: %q, acme: {domains: [%s], directory: %q}}", address, name, directory))
	s.cmd = command(t, "serve", "--config", s.file())
	s.cmd.Env = append(s.cmd.Env, "SSL_CERT_FILE="+trusted)
	s.launch()
	first := presented(t, address, name)
	s.stop()
	s.start() // with no trust in the authority, so it can get no other
	if first.VerifyHostname(name) != nil || !strings.Contains(first.Issuer.CommonName, "Pebble") || !presented(t, address, name).Equal(first) {
		t.Errorf("got a certificate for %v from %v, or another after the restart", first.DNSNames, first.Issuer)
	}
}
