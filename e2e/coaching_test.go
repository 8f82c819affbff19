package e2e

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"trunkline/internal/peers"
	"trunkline/media"
)

const (
	whisperTone, joinTone = 500, 750 // in hertz

	agentWithDocuments = `
id: books
public: true
understanding: {engine: lexical}
welcome: Hello.
intents: {hours: {utterances: [when are you open], response: At nine.}}
fallback:
  knowledge:
    documents:
      - {title: Returns, text: You can return a damaged book within thirty days for a full refund.}
      - {title: Delivery, text: Delivery to Ireland takes five working days.}
      - {title: Gift cards, text: A gift card lasts for two years.}`
)

// hum makes a steady tone the microphone of the page's next call.
func (b *tab) hum(hertz int) {
	b.eval(`void (navigator.mediaDevices.getUserMedia = async () => {
		const audio = new AudioContext(), tone = new OscillatorNode(audio, {frequency: ` + strconv.Itoa(hertz) + `}), microphone = audio.createMediaStreamDestination();
		tone.connect(new GainNode(audio, {gain: 6000 / 32768})).connect(microphone);
		tone.start();
		return microphone.stream;
	})`)
}

// follow opens the conversation that is with an operator.
func (b *tab) follow() {
	b.visit("live")
	b.until("the conversation's row", `((e) => (e?.click(), e))([...document.querySelectorAll("tr[tabindex]")].find((row) => row.innerText.includes("With an operator")))`)
}

func TestAnOperatorIsHelpedByTranscriptsPassagesAndASupervisor(t *testing.T) {
	t.Parallel()
	s := serve(t, "agents: [a.yaml]\ntranscribe_operator_calls: true\nrecording: {enabled: true, prompt: Recorded.}\n"+withQueue, "a.yaml", agentWithDocuments)
	desk := s.signIn("Maya:operator").browse("desk", microphone(t, pause(time.Second), spoken(t, "Good morning, how can I help you?"), pause(3*time.Second)))
	desk.tapAudio()
	desk.click("Available")
	supervisor := s.signIn("Sam:supervisor+transcripts").browse("live")
	supervisor.tapAudio()
	admin := s.signIn("administrator")
	answer := func(audio ...[]int16) *peers.BaresipCall {
		call := peers.Baresip{URI: s.uri("books"), Microphone: writeWAV(t, audio...)}.Call(t)
		eventually(t, "the welcome", func() bool {
			record, transcript := s.latest()
			return record.Channel == "sip" && record.Ended.IsZero() && transcript != ""
		})
		call.Command("sndcode", "0")
		desk.click("Accept")
		desk.see("Connected")
		return call
	}

	// Both sides of a call are transcribed, and the caller's question finds its passage.
	audio, question := [][]int16{pause(6 * time.Second)}, spoken(t, "Can I return a damaged book for a refund?")
	for range 20 {
		audio = append(audio, question, pause(3*time.Second))
	}
	call := answer(audio...)
	for from, words := range map[string]string{"caller": "damaged book", "operator": "help you"} {
		desk.until("the "+from+"'s words", `[...document.querySelectorAll(".by-`+from+`")].some((line) => line.innerText.includes("`+words+`"))`)
	}
	desk.see("within thirty days")
	desk.shoot("desk-transcribed")
	desk.click("End call")
	call.Wait()
	_, transcript := s.ended()
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "caller") && strings.Contains(line, "help you") || strings.HasPrefix(line, "operator") && strings.Contains(line, "damaged") {
			t.Errorf("the wrong speaker has %q", line)
		}
	}
	expectInOrder(t, transcript, "caller: ", "damaged book")
	expectInOrder(t, transcript, "operator: ", "help you")

	// A whisper reaches the operator alone, and a supervisor who joins reaches both.
	desk.hum(operatorTone)
	call = answer(tone(callerTone, 3*time.Minute))
	supervisor.follow()
	supervisor.hum(whisperTone)
	supervisor.click("Whisper")
	desk.see("is whispering")
	desk.hear(whisperTone, true)
	desk.hear(callerTone, true)
	supervisor.hear(operatorTone, true)
	desk.shoot("desk-whispered")
	desk.click("Mute") // so that a supervisor's tone would be all that the caller hears
	supervisor.hear(operatorTone, false)
	supervisor.hear(callerTone, true)
	desk.hear(whisperTone, true)
	supervisor.hum(joinTone)
	supervisor.click("Join")
	desk.see("has joined")
	desk.hear(joinTone, true)
	desk.hear(callerTone, true)
	supervisor.hear(callerTone, true)
	supervisor.shoot("live-joined")
	desk.click("End call")
	heard := readWAV(call.Wait())
	record, _ := s.ended()
	var recorded []int16
	eventually(t, "the recording", func() bool {
		status, wav := admin.request("GET", "/v1/conversations/"+record.ID+"/recording", nil)
		if status == http.StatusOK {
			recorded = secondChannel([]byte(wav))
		}
		return recorded != nil
	})
	for where, pcm := range map[string][]int16{"the caller's phone": heard, "the recording": recorded} {
		whisper, join, operator := toneLength(pcm, whisperTone), toneLength(pcm, joinTone), toneLength(pcm, operatorTone)
		t.Logf("%s has %v of the whisper, %v of the supervisor who joined and %v of the operator", where, whisper, join, operator)
		if whisper > 0 || min(join, operator) < 200*time.Millisecond {
			t.Errorf("%s has the wrong speakers", where)
		}
	}

	// In a chat, a passage goes into the draft, and a whisper stays at the desk.
	v := visitor{desk.window()}
	v.open("/")
	v.write("can I talk to a person")
	desk.click("Accept")
	v.write("how long does delivery to Ireland take")
	desk.see("five working days")
	supervisor.follow()
	supervisor.fill("Whisper to the operator", "Offer <b>free</b> postage")
	supervisor.click("Whisper")
	desk.see("Offer <b>free</b> postage")
	supervisor.shoot("live-whisper")
	desk.fill("Reply", "Thanks for waiting.")
	desk.click("Add to reply")
	desk.shoot("desk-suggested")
	desk.click("Send")
	v.see("five working days")
	expectInOrder(t, v.all(".tl-bubble"), "Thanks for waiting.", "five working days")
	if all := v.all(".tl-bubble") + s.transcript(); strings.Contains(all, "postage") {
		t.Errorf("the whisper left the desk: %s", all)
	}
	desk.fill("Search the documents", "how long does a gift card last")
	desk.see("two years")

	chat, _ := s.latest()
	for _, refused := range []struct {
		role, method, action string
		status               int
	}{
		{"Maya:operator", "POST", "whispers", http.StatusForbidden},
		{"supervisor", "POST", "join", http.StatusForbidden},
		{"Sam:supervisor+transcripts", "GET", "suggestions", http.StatusConflict},
	} {
		status, _ := s.signIn(refused.role).request(refused.method, "/v1/desk/conversations/"+chat.ID+"/"+refused.action, map[string]string{"text": "no"})
		if status != refused.status {
			t.Errorf("%v got %d", refused, status)
		}
	}
	expectInOrder(t, admin.do("GET", "/v1/changes", nil), "Whispered to the operator", "Joined the call", "Whispered to the operator")
}

// secondChannel returns the side of a call's recording that the caller heard.
func secondChannel(wav []byte) (pcm []int16) {
	const header = 44
	for frame := range slices.Chunk(media.Linear16k.Decode(nil, wav[header:]), 2) {
		pcm = append(pcm, frame[1])
	}
	return pcm
}
