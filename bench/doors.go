package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"trunkline/bench/rig"
)

type doorsCommand struct {
	Names []string `arg:"" optional:"" help:"Only these doors."`
	Sizes []int    `help:"Sizes to measure in place of the usual one and ten times that."`
}

type measure func(t *trial, size int) (rig.Figures, error)

// door is one way into the product.
type door struct {
	name    string
	usual   int
	unit    string
	measure measure
	rows    []row
}

var doors = []door{
	{"pcmu", 30, "calls", overSIP("pcmu", false), callRows},
	{"pcma", 30, "calls", overSIP("pcma", false), callRows},
	{"srtp", 30, "calls", overSIP("pcmu", true), callRows},
	{"g722", 20, "calls", overSIP("g722", false), callRows},
	{"opus", 10, "calls", overSIP("opus", false), callRows},
	{"webrtc", 10, "calls", conversations(rig.Load, rig.Options{To: web + "/v1/agents/bench/rtc"}), callRows},
	{"twilio", 30, "calls", conversations(rig.Load, rig.Options{To: "ws://" + webAddress + "/v1/agents/bench/twilio"}), callRows},
	{"audiohook", 30, "calls", overAudioHook(10), callRows},
	{"audiohook-20ms", 30, "calls", overAudioHook(1), callRows},
	{"realtime", 30, "calls", conversationsWith("bench/realtime.yaml", rig.Load, rig.Options{To: sipAddress("realtime"), Codec: "pcmu"}), callRows},
	{"bridged", 30, "calls", conversations(rig.Bridged, rig.Options{To: sipAddress("bridge"), Codec: "pcmu"}), bridgeRows},
	{"stalls", 5, "calls", stalledCalls(true), stallRows},
	{"stalls-unhedged", 5, "calls", stalledCalls(false), stallRows[:4]},
	{"set-ups", 30, "calls a second", setUps, setUpRows},
	{"chat", 1000, "chats", chats(chatSocket), chatRows},
	{"chat-postgres", 1000, "chats", chatsOnPostgres(webAddress), chatRows},
	{"chat-two-nodes", 1000, "chats", chatsOnPostgres(webAddress, "127.0.0.1:8081"), chatRows},
	{"turn-api", 1000, "chats", chats(turnAPI), chatRows},
	{"sms", 100, "messages a second", messages(rig.SMS), messageRows},
	{"whatsapp", 100, "messages a second", messages(rig.WhatsApp), messageRows},
	{"training", 15, "intents", training, trainingRows},
	{"flows", 20, "steps", flows, flowRows},
	{"knowledge", 50, "kB", knowledge, knowledgeRows},
	{"studio", 10_000, "conversations", studio, studioRows},
	{"demo", 1, "calls", demoCalls, callRows[:3]},
	{"transcribe", 5, "recordings", transcribe, speechRows},
	{"say", 3, "sentences", say, speechRows},
	{"start-up", 10, "agents", startUp, startUpRows},
}

// overAudioHook calls as Genesys does, with so many of the caller's frames in a message.
func overAudioHook(frames int) measure {
	return conversations(rig.Load, rig.Options{To: "ws://" + webAddress + "/v1/agents/bench/audiohook", Frames: frames})
}

func (cmd doorsCommand) Run(c *cli) error {
	for _, name := range cmd.Names {
		if !slices.ContainsFunc(doors, func(d door) bool { return d.name == name }) {
			return fmt.Errorf("there is no door %q; bench/doors.go lists them", name)
		}
	}
	results := table{{"Door", "Sizes", "Measure", "Usual", "Ten times"}}
	if cmd.Sizes != nil {
		results[0] = results[0][:3]
		for _, size := range cmd.Sizes {
			results[0] = append(results[0], fmt.Sprint(size))
		}
	}
	defer func() { results.print() }()
	for _, d := range doors {
		if len(cmd.Names) > 0 && !slices.Contains(cmd.Names, d.name) {
			continue
		}
		var columns []rig.Figures
		sizes := cmd.Sizes
		if sizes == nil {
			sizes = []int{d.usual, 10 * d.usual}
		}
		for _, size := range sizes {
			figures, err := c.try(func(t *trial) (rig.Figures, error) { return d.measure(t, size) })
			if errors.Is(err, errNoPostgres) && len(cmd.Names) == 0 {
				break
			}
			if err != nil {
				return fmt.Errorf("%s, %d %s: %w", d.name, size, d.unit, err)
			}
			fmt.Fprintf(os.Stderr, "%s, %d %s: %v\n", d.name, size, d.unit, figures)
			columns = append(columns, figures)
		}
		results.add(d.rows, columns, d.name, fmt.Sprint(sizes, " ", d.unit))
	}
	return nil
}
