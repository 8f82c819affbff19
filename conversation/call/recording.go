package call

import (
	"context"
	"errors"
	"time"

	"trunkline/dialog"
	"trunkline/media"
	"trunkline/store"
	"trunkline/voice"
)

// consentTime is how long a caller has to press the key that allows recording.
const consentTime = 4 * time.Second

// startRecording tells the caller and starts to record. A caller who cannot be told, or does not agree, is not recorded.
func (c *Call) startRecording(ctx context.Context) (stop func()) {
	agreed, err := c.askConsent(ctx)
	var file *store.Recording
	if agreed {
		file, err = c.conv.Host.Recordings.Create(c.conv.Record)
	}
	if err != nil && ctx.Err() == nil {
		c.conv.Log.Error("the call is not recorded", "error", err)
	}
	if file == nil {
		return func() {}
	}
	c.recorder = media.NewRecorder(c.caller.Line, file)
	c.recorder.Record(true)
	c.caller.Line = c.recorder
	writing, finish := context.WithCancel(context.Background())
	written := make(chan error, 1)
	go func() { written <- c.recorder.Run(writing) }()
	return func() {
		finish()
		if err := errors.Join(<-written, file.Close()); err != nil {
			c.conv.Log.Error("the recording is incomplete", "error", err)
		}
	}
}

// askConsent speaks in the conversation's language, unless the deployment has its own prompt.
func (c *Call) askConsent(ctx context.Context) (agreed bool, err error) {
	settings := c.conv.Host.Recording
	response, wait := dialog.RecordingNoticeResponse, time.Duration(0)
	if settings.AcceptKey != "" {
		response, wait = dialog.RecordingConsentResponse, consentTime
	}
	prompt := c.conv.Agent.Say(c.conv.State, response, c.keyValue(settings.AcceptKey))
	// The key is no secret, so the prompt can be cached unless its author has put other variables in it.
	withoutContext := c.conv.State
	withoutContext.Context = nil
	text := dialog.Transcript(prompt)
	switch {
	case settings.Prompt != "":
		prompt = []dialog.Reply{fixedText(settings.Prompt)}
	case text == dialog.Transcript(c.conv.Agent.Say(withoutContext, response, c.keyValue(settings.AcceptKey))):
		prompt = []dialog.Reply{fixedText(text)}
	}
	audio, err := c.render(ctx, c.caller.Line.Format(), prompt...)
	if err != nil {
		return false, err
	}
	key := voice.Play(ctx, c.caller.Line, audio, wait)
	return ctx.Err() == nil && (settings.AcceptKey == "" || string(key) == settings.AcceptKey), nil
}

// setSecret keeps a secure entry from the recording and from supervisors, or lets both hear the call again.
func (c *Call) setSecret(secret bool) {
	c.muteMonitor(secret)
	if c.recorder != nil {
		c.recorder.Record(!secret)
	}
}
