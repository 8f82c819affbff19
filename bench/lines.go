package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"trunkline/bench/rig"
	"trunkline/internal/dataset"
	"trunkline/internal/models"
	"trunkline/media"
	"trunkline/media/linesim"
	"trunkline/media/vad"
	"trunkline/stt/moonshine"
	"trunkline/tts"
	"trunkline/tts/piper"
)

// The levels of speech, in dBFS.
const agentLevel, callerLevel = -20, -26

type linesCommand struct {
	Systems []string `default:"trunkline,pipecat-tuned,livekit-silence-tuned" enum:"trunkline,pipecat-tuned,livekit-tuned,livekit-silence-tuned"`
	Lines   []string `default:"quiet,noisy,echoing,talkative" enum:"quiet,noisy,echoing,talkative"`
	Tasks   int      `default:"24" help:"Calls on each kind of line, up to 60. Each adds about 17 s for each system."`
	Verbose bool     `short:"v" help:"Log each call."`
}

// backchannels are said on every other call. They are in none of Trunkline's lists, nor among its examples.
var backchannels = []string{"Splendid.", "Good stuff.", "Terrific.", "Sounds like a plan.", "Beautiful.", "Fabulous.", "That's neat.", "Love it."}

func lineRows(scene string) []row {
	return []row{
		{"Tasks done, %", "%.0f", scene + ".success_pct"},
		{"Order understood / one whole reply, %", "%.0f", scene + ".understood_pct " + scene + ".whole_pct"},
		{"Callers cut off, %", "%.0f", scene + ".cut_off_pct"},
		{"Reply delay, median / 90th percentile, ms", "%.0f", scene + ".reply_ms_p50 " + scene + ".reply_ms_p90"},
	}
}

func (cmd linesCommand) Run(c *cli) error {
	if err := c.installPeers(cmd.Systems); err != nil {
		return err
	}
	tasks, err := cmd.prepare(context.Background(), c)
	if err != nil {
		return err
	}
	var columns []rig.Figures
	for _, name := range cmd.Systems {
		figures, err := c.try(func(t *trial) (rig.Figures, error) {
			if err := t.start(name, simulated); err != nil {
				return nil, err
			}
			t.settle()
			tasks.To = addressOf(name)
			return tasks.Run()
		})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, figures)
		columns = append(columns, figures)
	}
	results := table{append([]string{"Line", ""}, cmd.Systems...)}
	for _, scene := range tasks.Scenes {
		results.add(lineRows(scene.Name), columns, scene.Name)
	}
	results.add(lineRows("all"), columns, "all")
	results.print()
	return nil
}

// prepare loads the embedded models and the recordings.
func (cmd linesCommand) prepare(ctx context.Context, c *cli) (rig.Tasks, error) {
	tasks := rig.Tasks{Providers: providersAddress, Verbose: cmd.Verbose}
	library := models.Open(models.Config{Runtime: filepath.Join(filepath.Dir(c.Trunkline), "lib")}, os.Stderr)
	recognizer, err := moonshine.New(ctx, library)
	if err != nil {
		return tasks, err
	}
	if err := recognizer.Prepare(ctx); err != nil {
		return tasks, err
	}
	detector, err := vad.New(ctx, library)
	if err != nil {
		return tasks, err
	}
	synthesizer, err := piper.New(ctx, library, tts.Config{})
	if err != nil {
		return tasks, err
	}
	said := map[string][]int16{} // the voice varies, and every system must get the same recordings
	tasks.Models = rig.Models{Transcriber: recognizer, Detector: detector}
	tasks.Say = func(text string) ([]int16, error) {
		if said[text] != nil {
			return said[text], nil
		}
		var pcm []int16
		err := synthesizer.Synthesize(ctx, tts.Request{Text: text, Format: media.ULaw}, func(chunk tts.Chunk) { pcm = media.ULaw.Decode(pcm, chunk.Audio) })
		if err != nil {
			return nil, err
		}
		said[text] = linesim.AtLevel(pcm, 8000, agentLevel)
		return said[text], nil
	}
	scenes, err := cmd.scenes(c.Data)
	if err != nil {
		return tasks, err
	}
	for i, scene := range scenes {
		for n := 1; n < len(scene.Orders); n += 2 {
			pcm, err := tasks.Say(backchannels[(i+n/2)%len(backchannels)])
			if err != nil {
				return tasks, err
			}
			scene.Orders[n].Backchannel = linesim.AtLevel(pcm, 8000, callerLevel)
		}
	}
	tasks.Scenes = slices.DeleteFunc(scenes, func(scene rig.Scene) bool { return !slices.Contains(cmd.Lines, scene.Name) })
	return tasks, nil
}

// scenes gives each kind of line its own orders, so that a request to the model belongs to one call.
func (cmd linesCommand) scenes(data string) ([]rig.Scene, error) {
	noise, err := recording(filepath.Join(data, "noise/audio/dishes-dev.wav"), callerLevel-12)
	if err != nil {
		return nil, err
	}
	talk, err := recording(filepath.Join(data, "vad-ami/audio/trn06.wav"), callerLevel-20)
	if err != nil {
		return nil, err
	}
	scenes := []rig.Scene{
		{Name: "quiet"},
		{Name: "noisy", Background: noise},
		{Name: "echoing", Echo: linesim.Echo{Loss: 15, Delay: 200 * time.Millisecond}},
		{Name: "talkative", Background: talk},
	}
	rows, err := dataset.Read(filepath.Join(data, "requests-coffee/index.tsv"))
	if err != nil {
		return nil, err
	}
	if most := len(rows) / len(scenes); cmd.Tasks < 1 || cmd.Tasks > most {
		return nil, fmt.Errorf("--tasks must be from 1 to %d", most)
	}
	for i, row := range rows[:cmd.Tasks*len(scenes)] {
		order, err := readOrder(row)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", row["file"], err)
		}
		scene := &scenes[i%len(scenes)]
		scene.Orders = append(scene.Orders, order)
	}
	return scenes, nil
}

func readOrder(row dataset.Row) (order rig.Order, err error) {
	var slots map[string]string
	if err := json.Unmarshal([]byte(row["slots"]), &slots); err != nil {
		return order, err
	}
	order.Values = slices.Sorted(maps.Values(slots))
	order.End, err = strconv.Atoi(row["speech_end_ms"])
	if err != nil {
		return order, err
	}
	order.PCM, err = recording(row["file"], callerLevel)
	return order, err
}

// recording reads an 8 kHz WAV file, and brings it to a level.
func recording(path string, level float64) ([]int16, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pcm, _, err := media.DecodeWAV(data)
	if err != nil {
		return nil, err
	}
	return linesim.AtLevel(pcm, 8000, level), nil
}
