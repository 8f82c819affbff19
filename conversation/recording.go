package conversation

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"trunkline/media"
	"trunkline/voice"
)

// consentTime is how long a caller has to press the key that allows recording.
const consentTime = 4 * time.Second

// startRecording tells the caller and starts to record. It returns the function that stops.
// A caller who cannot be told, or does not agree, is not recorded.
func (c *call) startRecording(ctx context.Context) (stop func()) {
	agreed, err := c.consent(ctx)
	var file *os.File
	if agreed {
		file, err = c.createRecording()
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

func (c *call) createRecording() (*os.File, error) {
	name := filepath.Join(c.record.Started.UTC().Format(time.DateOnly), c.record.ID+".wav")
	path := filepath.Join(c.host.RecordingDir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		c.details.Recording = name
	}
	return file, err
}
