package e2e

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/config"
	"trunkline/internal/dataset"
	"trunkline/internal/peers"
	"trunkline/media"
)

// A transcript of synthesised speech depends on where its frames fall, so tests look for its key words, and check the stored text exactly.

const withDesk = `handover: {to: "sip:desk@127.0.0.1:5070"}`

// readWAV returns a file's audio at 8 kHz.
func readWAV(path string) []int16 {
	pcm, rate, err := media.DecodeWAV(must(os.ReadFile(path)))
	if err != nil {
		panic(err)
	}
	return media.NewResampler(rate, 8000).Resample(nil, pcm)
}

func writeWAV(t *testing.T, pcm ...[]int16) string {
	return write(t, t.TempDir(), "audio.wav", string(media.EncodeWAV(slices.Concat(pcm...), 8000, 1)))
}

func spoken(t *testing.T, text string) []int16 {
	path := filepath.Join(t.TempDir(), "said.wav")
	run(t, "", "say", text, "-o", path)
	return readWAV(path)
}

func pause(d time.Duration) []int16 { return make([]int16, d/time.Millisecond*8) }

// readmeCall returns the arguments of the README's call.
func readmeCall() []string {
	_, call, _ := strings.Cut(string(manualPage("../README.md")), "\nbin/trunkline ")
	call, _, _ = strings.Cut(call, "```")
	return shellWords(call)
}

// It runs alone, so that the test caller never takes a slow synthesis for the end of a reply.
func TestTheDemoCall(t *testing.T) {
	s := serve(t, withDesk)
	recording := filepath.Join(t.TempDir(), "call.wav")
	args := readmeCall()
	expectEqual(t, "the README's command", strings.Join(args[:2], " "), "call sip:bank@"+config.Default().SIP.Listen)
	steps := args[2:]
	call := s.callUntilHeard(`opening_hours.*\[balance.*\[person.*calling.*balance.*of course`, s.calling("bank", append(steps, "--record", recording)...))
	expectInOrder(t, call.printed, "calling", " ms]", "the agent was silent after", "presses 12345678", "balance", "of course",
		"transferred to sip:desk@127.0.0.1:5070\n")
	call.expect("escalated", "[opening_hours]", "(interrupted)", "[balance]", "keys: 12345678", "$1,240.50", "[person]")
	if len(readWAV(recording)) < len(pause(10*time.Second)) {
		t.Error("the recording is short")
	}
}

func TestPeopleAreUnderstood(t *testing.T) {
	t.Parallel()
	// A caller to a bank, less her name; a speaker saying yes; and one who wants "to speak with a representative".
	lost := readWAV(filepath.Join(dataset.Dir(t, "calls-harper-valley"), "turns/0002f70f7386445b-1.wav"))[len(pause(4800*time.Millisecond)):]
	yes := filepath.Join(dataset.Dir(t, "callers"), "turns/an340-mmdg-b.wav")
	const representative = "/usr/share/asterisk/sounds/en_US_f_Allison/queue-callswaiting.wav"
	s := serve(t, withDesk)
	call := s.callUntilHeard(`lost my debit card.*yes.*\[person.*number`,
		s.calling("bank", "--play", writeWAV(t, lost), "--press", "87654321", "--play", yes, "--interrupt", representative))
	expectInOrder(t, call.printed, "number", "transferred to")
	call.expect("escalated", "lost my debit card", "[lost_card]", "keys: 87654321", "yes", "(interrupted)", "[person]")
}

func TestWithNobodyToTransferToTheCallerIsKept(t *testing.T) {
	t.Parallel()
	s := serve(t, `routes: [{number: "(555) 010-0199", agent: bank}]`)
	call := s.callUntilHeard(`\[person.*\[goodbye.*available.*calling`,
		s.calling("+15550100199", "--say", "I want to speak to a person", "--say", "that's all I needed today"))
	expectInOrder(t, call.printed, "available", "calling", "the agent hung up")
	call.expect("abandoned", "[person]", "[goodbye]")
	if _, stderr, err := try(t, "", "call", s.uri("nobody")); err == nil || !strings.Contains(stderr, "404") {
		t.Errorf("a call to nobody: %v, %s", err, stderr)
	}
}

// It and the next run alone, because a file played as a microphone does not wait for a gateway that is short of processors.
func TestBaresipCallsAndIsTransferred(t *testing.T) {
	desk := serve(t, "")
	s := serve(t, fmt.Sprintf("handover: {to: %q}", desk.uri("bank")))
	microphone := writeWAV(t, pause(5*time.Second), spoken(t, "what are your opening hours"), pause(2500*time.Millisecond),
		spoken(t, "what's my balance"), pause(17*time.Second), spoken(t, "I'd like to talk to a person"), pause(30*time.Second))
	call := peers.Baresip{URI: s.uri("bank") + ";transport=tcp", Microphone: microphone}.Call(t)
	eventually(t, "the question", func() bool { return strings.Contains(s.transcript(), "account number") })
	call.Command("sndcode", "12345678")
	s.expectCall("escalated", "[opening_hours]", "(interrupted)", "[balance]", "keys: 12345678", "[person]")
	expectInOrder(t, run(t, "", "transcribe", call.Wait()), "calling", "balance", "of course")
	desk.ended()
}

func TestSIPpCallsAndIsTransferred(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("SIPp needs a raw socket to play captures")
	}
	s := serve(t, withDesk)
	dir := t.TempDir()
	write(t, dir, "request.pcap", capture(1, spoken(t, "what are your opening hours"), pause(2500*time.Millisecond), spoken(t, "what's my balance"), pause(time.Second)))
	write(t, dir, "person.pcap", capture(2, spoken(t, "I'd like to talk to a person"), pause(time.Second)))
	var keys strings.Builder
	for _, key := range "12345678" {
		fmt.Fprintf(&keys, `<nop><action><exec play_pcap_audio="/usr/share/sip-tester/dtmf_2833_%c.pcap"/></action></nop><pause milliseconds="400"/>`, key)
	}
	scenario := strings.NewReplacer("{{dir}}", dir, "<keys/>", keys.String()).Replace(string(must(os.ReadFile("testdata/demo.xml"))))
	messages := peers.SIPp{Scenario: write(t, dir, "demo.xml", scenario), Target: s.sip, Service: "bank"}.Run(t)
	expectInOrder(t, messages, "Refer-To: <sip:desk@127.0.0.1:5070")
	s.expectCall("escalated", "[opening_hours]", "(interrupted)", "[balance]", "keys: 12345678", "[person]")
}

// capture returns audio as a pcap file of PCMA packets. SIPp fills in the addresses.
func capture(ssrc uint32, pcm ...[]int16) string {
	le, be := binary.LittleEndian, binary.BigEndian
	file, _ := binary.Append(nil, le, []uint32{0xa1b2c3d4, 4<<16 | 2, 0, 0, 65535, 1})
	audio := media.ALaw.Encode(nil, slices.Concat(pcm...))
	for n := range uint32(len(audio) / 160) {
		packet := make([]byte, 14+20+8+12)
		be.PutUint16(packet[12:], 0x0800)
		ip, udp, rtp := packet[14:], packet[34:], packet[42:]
		ip[0], ip[9], rtp[0], rtp[1] = 0x45, 17, 0x80, 8
		be.PutUint16(ip[2:], 20+8+12+160)
		be.PutUint16(udp[4:], 8+12+160)
		be.PutUint16(rtp[2:], uint16(n))
		be.PutUint32(rtp[4:], n*160)
		be.PutUint32(rtp[8:], ssrc)
		packet = append(packet, audio[n*160:][:160]...)
		file, _ = binary.Append(file, le, []uint32{n / 50, n % 50 * 20_000, uint32(len(packet)), uint32(len(packet))})
		file = append(file, packet...)
	}
	return string(file)
}
