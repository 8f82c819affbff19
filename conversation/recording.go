package conversation

import (
	"cmp"
	"context"
	"errors"
	"time"

	"trunkline/media"
	"trunkline/store"
	"trunkline/voice"
)

// Recordings makes the encrypted files that calls are recorded in.
type Recordings interface {
	Create(store.Conversation) (*store.Recording, error)
}

// consentTime is how long a caller has to press the key that allows recording.
const consentTime = 4 * time.Second

// startRecording tells the caller and starts to record. It returns the function that stops.
// A caller who cannot be told, or does not agree, is not recorded.
func (c *call) startRecording(ctx context.Context) (stop func()) {
	agreed, err := c.consent(ctx)
	var file *store.Recording
	if agreed {
		file, err = c.host.Recordings.Create(c.record)
	}
	if err != nil && ctx.Err() == nil {
		c.log.Error("the call is not recorded", "error", err)
	}
	if file == nil {
		return func() {}
	}
	c.recorder = media.NewRecorder(c.Line, file)
	c.recorder.Record(true)
	c.Line = c.recorder
	writing, finish := context.WithCancel(context.Background())
	written := make(chan error, 1)
	go func() { written <- c.recorder.Run(writing) }()
	return func() {
		finish()
		if err := errors.Join(<-written, file.Close()); err != nil {
			c.log.Error("the recording is incomplete", "error", err)
		}
	}
}

func (c *call) consent(ctx context.Context) (bool, error) {
	settings, wait := c.host.Recording, time.Duration(0)
	prompt := "This call will be recorded."
	if settings.AcceptKey != "" {
		prompt, wait = "To let us record this call, press "+keyName(settings.AcceptKey)+".", consentTime
	}
	audio, err := c.host.Voice.Render(ctx, cmp.Or(settings.Prompt, prompt), c.request(true))
	if err != nil {
		return false, err
	}
	key := voice.Play(ctx, c.Line, audio, wait)
	return ctx.Err() == nil && (settings.AcceptKey == "" || string(key) == settings.AcceptKey), nil
}
