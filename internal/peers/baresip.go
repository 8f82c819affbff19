package peers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/media"
)

// Baresip is a call to make from the baresip softphone.
type Baresip struct {
	URI string // whom to call; ";transport=tcp" and ";transport=tls" work
	// Microphone is a 16-bit mono WAV file at any rate. baresip hangs up at its end.
	Microphone string
	Codec      string // "pcmu" (the default), "pcma", "g722" or "opus"
	SRTP       bool   // require SDES-SRTP
}

// BaresipCall is a call that baresip has made.
type BaresipCall struct {
	process *process
	control net.Conn
}

var baresipCodecs = map[string]struct {
	name string
	rate int
}{"pcmu": {"PCMU/8000/1", 8000}, "pcma": {"PCMA/8000/1", 8000}, "g722": {"G722/16000/1", 16000}, "opus": {"opus/48000/1", 48000}}

const baresipConfig = `
sip_listen %[2]s
net_interface 127.0.0.1
dns_server %[3]s
ctrl_tcp_listen %[3]s
rtp_ports %[4]d-%[5]d
audio_source aufile,%[1]s/microphone.wav
audio_player aubridge,nowhere
audio_alert aubridge,nowhere
audio_path %[1]s
snd_path %[1]s
opus_stereo no
opus_sprop_stereo no
module_path /usr/lib/baresip/modules
module g711.so
module g722.so
module opus.so
module srtp.so
module aufile.so
module aubridge.so
module sndfile.so
module_tmp account.so
module_app menu.so
module_app ctrl_tcp.so
`

// Call dials, and returns once the call is answered.
func (b Baresip) Call(t testing.TB) *BaresipCall {
	t.Helper()
	call := b.start(t, "<sip:+12025550143@127.0.0.1>;regint=0")
	call.Command("dial", b.URI)
	call.process.await("the answer", func() bool { return call.said("Call established") || call.said("session closed") })
	if !call.said("Call established") {
		t.Fatalf("baresip's call to %s was not answered", b.URI)
	}
	return call
}

// Answer registers at URI with a password, and then answers a call to it at once.
func (b Baresip) Answer(t testing.TB, password string) *BaresipCall {
	t.Helper()
	call := b.start(t, "<"+b.URI+">;answermode=auto;auth_pass="+password)
	call.process.await("its registration", func() bool { return call.said("200 OK") })
	return call
}

func (b Baresip) start(t testing.TB, account string) *BaresipCall {
	t.Helper()
	port := FreePorts(t) // and the next for TLS
	p := newProcess(t, "baresip")
	codec := baresipCodecs[cmp.Or(strings.ToLower(b.Codec), "pcmu")]
	account += ";audio_codecs=" + codec.name
	if b.SRTP {
		account += ";mediaenc=srtp-mand"
	}
	p.write("accounts", account+"\n")
	p.write("config", fmt.Sprintf(baresipConfig, p.dir, address(port), address(port+2), port+4, port+8))
	p.write("microphone.wav", string(resampled(t, b.Microphone, codec.rate)))
	p.start("baresip", "-4", "-s", "-f", p.dir)

	call := &BaresipCall{process: p}
	p.await("its control port", func() bool {
		var err error
		call.control, err = net.Dial("tcp4", address(port+2))
		return err == nil
	})
	t.Cleanup(func() { call.control.Close() })
	return call
}

func resampled(t testing.TB, path string, rate int) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pcm, from, err := media.DecodeWAV(data)
	if err != nil {
		t.Fatal(err)
	}
	if from != rate {
		pcm = media.NewResampler(from, rate).Resample(nil, pcm)
	}
	return media.EncodeWAV(pcm, rate, 1)
}

func (c *BaresipCall) said(text string) bool { return strings.Contains(c.Log(), text) }

// Log returns what baresip has printed, with every SIP message.
func (c *BaresipCall) Log() string { return c.process.read("output.log") }

// Command gives one of baresip's commands: "hold", "resume", "hangup", or "sndcode" with keys to press.
func (c *BaresipCall) Command(name, params string) {
	c.process.t.Helper()
	command, _ := json.Marshal(map[string]string{"command": name, "params": params}) // strings always encode
	if _, err := fmt.Fprintf(c.control, "%d:%s,", len(command), command); err != nil {
		c.process.t.Fatal(err)
	}
}

// Wait waits for either side to hang up, and returns a WAV file of what baresip heard.
func (c *BaresipCall) Wait() string {
	p := c.process
	p.t.Helper()
	p.await("the call's end", func() bool { return c.said("terminated (duration") || c.said("BYE sip") })
	p.stop() // the recording is whole only once it is closed
	<-p.done
	recordings, _ := filepath.Glob(p.path("dump-*-dec.wav")) // the pattern is well formed
	if len(recordings) == 0 {
		p.t.Fatal("baresip recorded nothing")
	}
	return recordings[0]
}
