package doctor

import (
	"context"
	"errors"

	"github.com/gorilla/websocket"

	"trunkline/web/audiohook"
)

// checkAudioHook sends Genesys's probe to the deployment's public address, which shows whether a proxy lets a signed socket through.
func (d doctor) checkAudioHook(ctx context.Context) (string, error) {
	c := d.Config.AudioHook
	switch {
	case c.PublicURL != "":
	case d.Config.HTTPS.Listen == "":
		return "", warn("Genesys connects only over TLS; set https.listen, or audiohook.public_url if a proxy adds it")
	default:
		return "it is served over TLS; set audiohook.public_url to have it probed", nil
	}
	all, err := d.Config.ReadAgents()
	if err != nil || len(all.IDs()) == 0 {
		return "", warn("the probe needs an agent from a file")
	}
	found, err := timed(ctx, func(ctx context.Context) error { return c.Probe(ctx, websocket.DefaultDialer, all.IDs()[0]) })
	if errors.Is(err, audiohook.ErrUnreachable) || err != nil && !d.alreadyServing(ctx) {
		return "", warn("the probe of %s failed, as it will unless the gateway is running: %w", c.PublicURL, err)
	}
	return "a signed probe was " + found, err
}
