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

// A dataChannel carries captions and the call's status to the browser and keys from it, as JSON.
type dataChannel struct {
	adopted  atomic.Bool
	opened   chan *webrtc.DataChannel
	captions chan phone.Caption
	status   chan phone.Status // the latest, until it is sent
	keys     chan byte
}

func newDataChannel() *dataChannel {
	return &dataChannel{
		opened:   make(chan *webrtc.DataChannel, 1),
		captions: make(chan phone.Caption, channelQueue),
		status:   make(chan phone.Status, 1),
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

// showStatus queues a status in place of any that is not sent yet. It is for one goroutine.
func (d *dataChannel) showStatus(status phone.Status) {
	select {
	case <-d.status:
	default:
	}
	d.status <- status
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
			send(channel, captionMessage{"caption", caption})
		case status := <-d.status:
			send(channel, statusMessage{"status", status})
		case <-ctx.Done():
			return
		}
	}
}

type captionMessage struct {
	Type string `json:"type"`
	phone.Caption
}

type statusMessage struct {
	Type string `json:"type"`
	phone.Status
}

func send(channel *webrtc.DataChannel, message any) {
	text, err := json.Marshal(message)
	if err == nil && channel.BufferedAmount() < maxUnsent {
		_ = channel.SendText(string(text)) // the call goes on without captions
	}
}
