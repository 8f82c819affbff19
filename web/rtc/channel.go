package rtc

import (
	"context"
	"encoding/json"
	"sync/atomic"

	"github.com/pion/webrtc/v4"

	"trunkline/conversation/phone"
	"trunkline/media"
)

const (
	channelQueue = 64        // captions or keys; more are dropped
	maxUnsent    = 256 << 10 // bytes of captions that a browser has not taken; more are dropped
)

// A dataChannel carries captions to the browser and keys from it, as JSON.
type dataChannel struct {
	adopted  atomic.Bool
	opened   chan *webrtc.DataChannel
	captions chan phone.Caption
	keys     chan byte
}

func newDataChannel() *dataChannel {
	return &dataChannel{
		opened:   make(chan *webrtc.DataChannel, 1),
		captions: make(chan phone.Caption, channelQueue),
		keys:     make(chan byte, channelQueue),
	}
}

// adopt takes the first channel that the browser opens, and closes any other.
func (d *dataChannel) adopt(channel *webrtc.DataChannel) {
	if d.adopted.Swap(true) {
		_ = channel.Close()
		return
	}
	channel.OnOpen(func() { post(d.opened, channel) })
	channel.OnMessage(func(raw webrtc.DataChannelMessage) {
		var message struct{ Type, Key string }
		if json.Unmarshal(raw.Data, &message) == nil && message.Type == "key" && len(message.Key) == 1 {
			post(d.keys, message.Key[0])
		}
	})
}

// show queues a caption. One that is not final never takes the last half of the queue, since a later one replaces it.
func (d *dataChannel) show(caption phone.Caption) {
	if caption.Final || len(d.captions) < channelQueue/2 {
		post(d.captions, caption)
	}
}

// run moves captions and keys. Captions wait for the channel to open.
func (d *dataChannel) run(ctx context.Context, pipe *media.Pipe) {
	var channel *webrtc.DataChannel
	select {
	case channel = <-d.opened:
	case <-ctx.Done():
		return
	}
	for {
		select {
		case key := <-d.keys:
			pipe.Signal(key)
		case caption := <-d.captions:
			sendCaption(channel, caption)
		case <-ctx.Done():
			return
		}
	}
}

func sendCaption(channel *webrtc.DataChannel, caption phone.Caption) {
	text, err := json.Marshal(struct {
		Type string `json:"type"`
		phone.Caption
	}{"caption", caption})
	if err == nil && channel.BufferedAmount() < maxUnsent {
		_ = channel.SendText(string(text)) // the call goes on without captions
	}
}
