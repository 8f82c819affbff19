package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/alecthomas/kong"

	"trunkline/caller"
	"trunkline/dialog"
	"trunkline/gateway"
	"trunkline/internal/plaintext"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice"
)

type callCommand struct {
	URI       string   `arg:"" help:"Whom to call, such as sip:bank@127.0.0.1:5060."`
	Say       []string `sep:"none" placeholder:"TEXT" help:"Say this once the agent stops."`
	Play      []string `sep:"none" placeholder:"WAV" help:"Play this recording once the agent stops."`
	Press     []string `sep:"none" placeholder:"KEYS" help:"Press these keys once the agent stops."`
	Interrupt []string `sep:"none" placeholder:"TEXT" help:"Say this, or play this .wav file, over the agent."`
	Record    string   `placeholder:"WAV" help:"Write the call to this file: caller left, agent right."`
	Calls     int      `default:"1" placeholder:"N" help:"Make this many calls at once, and print totals."`
	Language  string   `default:"en-US" help:"The language spoken."`

	roomFlags
}

// roomFlags say what a test caller's telephone picks up.
type roomFlags struct {
	Echo            float64       `placeholder:"DB" help:"Send the agent's voice back, this many decibels weaker."`
	EchoDelay       time.Duration `default:"200ms" help:"How late the echo is."`
	EchoFrom        time.Duration `default:"0s" help:"How far into the call the echo starts."`
	Background      string        `placeholder:"WAV" help:"Loop this recording under the caller."`
	BackgroundUnder float64       `default:"20" help:"How many decibels the background is under the caller."`
}

func (f roomFlags) room() caller.Room {
	return caller.Room{Echo: f.Echo, EchoDelay: f.EchoDelay, EchoFrom: f.EchoFrom, Background: f.Background, BackgroundUnder: f.BackgroundUnder}
}

func (c callCommand) Run(ctx context.Context, command *kong.Context, services *gateway.Services) error {
	if c.Calls < 1 || c.Calls > 1 && c.Record != "" {
		return errors.New("--calls must be at least 1, and exactly 1 with --record")
	}
	test := caller.Caller{
		URI: c.URI, Language: c.Language, Calls: c.Calls, Record: c.Record, Log: services.Log,
		Room:        c.room(),
		Synthesizer: sync.OnceValues(func() (tts.Synthesizer, error) { return services.Synthesizer(ctx) }),
		Recognizer:  func() (*stt.Chain, error) { return services.Recognizer(ctx) },
	}
	values := map[caller.Kind][]string{caller.Say: c.Say, caller.Play: c.Play, caller.Press: c.Press, caller.Interrupt: c.Interrupt}
	for _, element := range command.Path { // in the order typed
		if element.Flag == nil {
			continue
		}
		if kind := caller.Kind(element.Flag.Name); len(values[kind]) > 0 {
			test.Steps = append(test.Steps, caller.Step{Kind: kind, Value: values[kind][0]})
			values[kind] = values[kind][1:]
		}
	}
	return test.Run(ctx, os.Stdout)
}

type transcribeCommand struct {
	Files    []string `arg:"" name:"wav" help:"WAV files."`
	Expect   string   `enum:"anything,digits,yes-no" default:"anything" help:"What the speaker was asked for: anything, digits or yes-no."`
	Language string   `default:"en-US" help:"The language spoken."`
}

// Run prints an empty line for a file that fails, so that lines and files stay in step.
func (c transcribeCommand) Run(ctx context.Context, services *gateway.Services) error {
	recognizer, err := services.Recognizer(ctx)
	if err != nil {
		return err
	}
	var problems []error
	for _, file := range c.Files {
		text, err := c.transcribe(ctx, recognizer, file)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		fmt.Println(plaintext.OneLine(text))
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", file, err))
		}
	}
	return errors.Join(problems...)
}

func (c transcribeCommand) transcribe(ctx context.Context, recognizer *stt.Chain, file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	pcm, rate, err := media.DecodeWAV(data)
	if err != nil {
		return "", err
	}
	format := media.Linear16k
	if rate == media.ULaw.Rate() {
		format = media.ULaw
	}
	expect := stt.Expect{Digits: c.Expect == "digits", YesNo: c.Expect == "yes-no"}
	return recognizer.Transcribe(ctx, format.FromPCM(pcm, rate), stt.Options{Format: format, Language: c.Language}, expect)
}

type sayCommand struct {
	Text      string `arg:"" help:"What to say."`
	Output    string `short:"o" required:"" placeholder:"WAV" help:"The file to write."`
	Telephone bool   `help:"Write 8 kHz, as a caller hears it, instead of 16 kHz."`
	Language  string `help:"The language of the text. The default is the agent's, or en-US."`
	Agent     string `type:"existingfile" placeholder:"FILE" help:"An agent whose voice, rate, pauses and pronunciation are used."`
}

func (c sayCommand) Run(ctx context.Context, services *gateway.Services) error {
	synthesizer, err := services.Synthesizer(ctx)
	if err != nil {
		return err
	}
	format := media.Linear16k
	if c.Telephone {
		format = media.ULaw
	}
	profile := dialog.DefaultProfile()
	profile.Catalog = services.Config.Catalog
	if c.Agent != "" {
		definition, err := services.Config.Reader().Load(c.Agent)
		if err != nil {
			return err
		}
		profile = definition.Profile
	}
	request := voice.Request{Agent: dialog.NewAgent(profile, nil), Language: cmp.Or(c.Language, profile.Language), Format: format}
	audio, err := (&voice.Engine{Synthesizer: synthesizer}).Render(ctx, c.Text, request)
	if err != nil {
		return err
	}
	if len(audio) == 0 {
		return errors.New("the text has no words to say")
	}
	return os.WriteFile(c.Output, media.EncodeWAV(format.Decode(nil, audio), format.Rate(), 1), 0o644)
}
