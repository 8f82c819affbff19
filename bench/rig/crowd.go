package rig

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// Crowd is many callers who only listen, on lines that carry hiss.
type Crowd struct {
	lines     []*quietLine
	measuring atomic.Bool
	stop      atomic.Bool
	done      chan struct{}
}

type quietLine struct {
	socket
	sender
	connected atomic.Bool
	dialog    *dialog
	prompted  bool
	// offsets holds each packet's arrival, by the kernel's clock, less its RTP time.
	offsets []time.Duration
	first   uint32
}

// NewCrowd opens n lines. Each starts to send once it is connected.
func NewCrowd(n int) (*Crowd, error) {
	c := &Crowd{done: make(chan struct{})}
	for range n {
		s, err := openSocket()
		if err == nil {
			err = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_TIMESTAMPNS, 1)
		}
		if err != nil {
			return nil, err
		}
		c.lines = append(c.lines, &quietLine{socket: s, sender: newSender()})
	}
	go c.run()
	return c, nil
}

// Ports returns where the lines take audio.
func (c *Crowd) Ports() (ports []int) {
	for _, l := range c.lines {
		ports = append(ports, l.port)
	}
	return ports
}

// Connect points each line at its port, without signalling.
func (c *Crowd) Connect(ports []int) (err error) {
	for i, l := range c.lines {
		err = errors.Join(err, l.connect(ports[i]))
	}
	return err
}

// Dial sets up each line by SIP, at 200 calls a second. A line that is refused counts as failed.
func (c *Crowd) Dial(uri string) {
	for i, start := 0, time.Now(); i < len(c.lines); i++ {
		time.Sleep(time.Until(start.Add(time.Duration(i) * 5 * time.Millisecond)))
		l := c.lines[i]
		d, err := invite(uri, l.port)
		if err == nil {
			l.dialog, err = d, l.connect(d.rtpPort)
		}
		if err != nil {
			fmt.Println(err)
		}
	}
}

func (l *quietLine) connect(port int) error {
	defer l.connected.Store(true)
	return unix.Connect(l.fd, loopback(port))
}

func (c *Crowd) run() {
	defer close(c.done)
	packet, control, ticks := make([]byte, 2048), make([]byte, 64), 0
	pace(func(slot int) bool {
		ticks++
		for i := slot; i < len(c.lines); i += slots {
			if l := c.lines[i]; l.connected.Load() {
				unix.Write(l.fd, l.next(lineNoise[(ticks/slots+i)%50*frameBytes:][:frameBytes]))
				l.drain(packet, control, c.measuring.Load())
			}
		}
		return !c.stop.Load()
	})
}

func (l *quietLine) drain(packet, control []byte, measuring bool) {
	for {
		n, _, _, _, err := unix.Recvmsg(l.fd, packet, control, 0)
		if err != nil {
			return
		}
		if n != rtpHeader+frameBytes || packet[1]&0x7f != 0 {
			continue
		}
		l.prompted = l.prompted || pitchOf(packet[rtpHeader:n]) != 0
		if timestamp := binary.BigEndian.Uint32(packet[4:]); measuring {
			if len(l.offsets) == 0 {
				l.first = timestamp
			}
			stamp := control[unix.CmsgLen(0):]
			arrived := time.Duration(binary.NativeEndian.Uint64(stamp))*time.Second + time.Duration(binary.NativeEndian.Uint64(stamp[8:]))
			l.offsets = append(l.offsets, arrived-time.Duration(timestamp-l.first)*time.Millisecond/perMs)
		}
	}
}

// Measure watches the packets and a process for a time, and then ends the calls.
// A packet's due time is set by the earliest of its stream.
func (c *Crowd) Measure(pid int, over time.Duration) Figures {
	time.Sleep(2 * time.Second)
	c.measuring.Store(true)
	cores, mb := watch(pid, over)
	c.stop.Store(true)
	<-c.done

	var late []time.Duration
	figures := Figures{"cpu_pct": 100 * cores, "mb": mb, "failed": 0}
	for _, l := range c.lines {
		if len(l.offsets) < int(over/period)*99/100 || l.dialog != nil && !l.prompted {
			figures["failed"]++
		}
		if len(l.offsets) > 0 {
			earliest := slices.Min(l.offsets)
			for _, offset := range l.offsets {
				late = append(late, offset-earliest)
			}
		}
		l.close()
	}
	slices.Sort(late)
	if len(late) > 0 {
		onTime, _ := slices.BinarySearch(late, 5*time.Millisecond)
		figures["on_time_pct"] = 100 * float64(onTime) / float64(len(late))
		figures["late_ms_p99"] = Ms(late[len(late)*99/100])
	}
	return figures
}

func (l *quietLine) close() {
	if l.dialog != nil {
		l.dialog.hangUp()
		time.Sleep(time.Millisecond)
	}
	unix.Close(l.fd)
}
