package rtc

import (
	"errors"

	"github.com/pion/interceptor"
	"github.com/pion/rtp"
	"github.com/pion/webrtc/v4"

	"trunkline/media"
)

const maxPacket = 1500

func (c *call) receiveAudio(pipe *media.Pipe) {
	var track *webrtc.TrackRemote
	select {
	case track = <-c.tracks:
	case <-c.ctx.Done():
		return
	}
	var packet rtp.Packet
	buffer := make([]byte, maxPacket)
	for {
		n, _, err := track.Read(buffer)
		if err != nil && !errors.Is(err, webrtc.ErrCodecNotFound) {
			return
		}
		if err == nil && packet.Unmarshal(buffer[:n]) == nil {
			pipe.Deliver(&packet)
		}
	}
}

func (c *call) sendAudio(pipe *media.Pipe) {
	packet := rtp.Packet{Header: rtp.Header{Version: 2}}
	var frame media.Outgoing
	speaking := false
	for frame = range pipe.Outgoing() {
		packet.Marker = frame.Spoken && !speaking
		speaking = frame.Spoken
		packet.SequenceNumber++
		packet.Timestamp, packet.Payload = frame.Timestamp, frame.Payload()
		_ = c.track.WriteRTP(&packet) // frames are lost while ICE restarts, and the call goes on
	}
	if err := pipe.Err(); err != nil {
		c.end(err)
	}
}

// drainReports reads RTCP until the call closes. Pion acts on a report only when it is read.
func drainReports(source interface {
	Read([]byte) (int, interceptor.Attributes, error)
}) {
	buffer := make([]byte, maxPacket)
	for {
		if _, _, err := source.Read(buffer); err != nil {
			return
		}
	}
}
