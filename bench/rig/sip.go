package rig

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const rtpHeader = 12

var (
	toField      = regexp.MustCompile(`(?im)^(?:To|t): *(.*?)\r`)
	contactField = regexp.MustCompile(`(?im)^(?:Contact|m): *[^<\r]*<([^>]+)>`)
	portField    = regexp.MustCompile(`m=audio (\d+)`)
)

// dialog is a bare SIP call, written without sipgo so that it shares no fault with the product.
type dialog struct {
	conn       *net.UDPConn
	id         uint64
	target, to string
	rtpPort    int // the far end's
}

// invite calls uri, and offers to take audio on a port of this machine.
func invite(uri string, rtpPort int) (*dialog, error) {
	_, host, _ := strings.Cut(uri, "@")
	server, err := net.ResolveUDPAddr("udp4", host)
	if err != nil {
		return nil, err
	}
	d := &dialog{id: rand.Uint64(), target: uri, to: "<" + uri + ">"}
	d.conn, err = net.DialUDP("udp4", nil, server)
	if err != nil {
		return nil, err
	}
	answer, err := d.answer(fmt.Sprintf("v=0\r\no=rig 1 1 IN IP4 127.0.0.1\r\ns=-\r\nc=IN IP4 127.0.0.1\r\nt=0 0\r\n"+
		"m=audio %d RTP/AVP 0 101\r\na=rtpmap:0 PCMU/8000\r\na=rtpmap:101 telephone-event/8000\r\na=ptime:20\r\na=sendrecv\r\n", rtpPort))
	if err != nil {
		d.conn.Close()
		return nil, err
	}
	d.to, d.target = toField.FindStringSubmatch(answer)[1], contactField.FindStringSubmatch(answer)[1]
	d.rtpPort, _ = strconv.Atoi(portField.FindStringSubmatch(answer)[1])
	d.send("ACK", 1, "")
	return d, nil
}

// answer repeats the INVITE until it is accepted or refused.
func (d *dialog) answer(offer string) (string, error) {
	buf := make([]byte, 4096)
	answer, resend := "", true
	for deadline := time.Now().Add(10 * time.Second); !strings.HasPrefix(answer, "SIP/2.0 200"); {
		if time.Now().After(deadline) || (len(answer) > 8 && answer[8] >= '3') {
			return "", fmt.Errorf("not answered: %.40q", answer)
		}
		if resend {
			d.send("INVITE", 1, offer)
		}
		d.conn.SetReadDeadline(time.Now().Add(500 * time.Millisecond))
		n, err := d.conn.Read(buf)
		answer, resend = string(buf[:n]), err != nil
		if resend {
			time.Sleep(50 * time.Millisecond)
		}
	}
	return answer, nil
}

func (d *dialog) send(method string, seq int, body string) {
	me, kind := d.conn.LocalAddr(), ""
	if body != "" {
		kind = "Content-Type: application/sdp\r\n"
	}
	fmt.Fprintf(d.conn, "%s %s SIP/2.0\r\nVia: SIP/2.0/UDP %s;branch=z9hG4bK%x%s;rport\r\nMax-Forwards: 70\r\n"+
		"From: <sip:+1555%07d@%s>;tag=%x\r\nTo: %s\r\nCall-ID: %x\r\nCSeq: %d %s\r\nContact: <sip:rig@%s>\r\n%sContent-Length: %d\r\n\r\n%s",
		method, d.target, me, d.id, method, d.id%1e7, me, d.id, d.to, d.id, seq, method, me, kind, len(body), body)
}

func (d *dialog) hangUp() {
	d.send("BYE", 2, "")
	time.AfterFunc(time.Second, func() { d.conn.Close() })
}

// sender numbers the packets of one PCMU stream.
type sender struct{ packet []byte }

func newSender() sender {
	packet := make([]byte, rtpHeader, rtpHeader+frameBytes)
	packet[0] = 0x80
	binary.BigEndian.PutUint32(packet[8:], rand.Uint32())
	return sender{packet}
}

func (s sender) next(frame []byte) []byte {
	be := binary.BigEndian
	be.PutUint16(s.packet[2:], be.Uint16(s.packet[2:])+1)
	be.PutUint32(s.packet[4:], be.Uint32(s.packet[4:])+frameBytes)
	return append(s.packet, frame...)
}

type sipLine struct {
	playout
	sender
	dialog *dialog
	rtp    *net.UDPConn
	remote *net.UDPAddr
}

func dialSIP(uri string) (line, error) {
	loopback := net.IPv4(127, 0, 0, 1)
	rtp, err := net.ListenUDP("udp4", &net.UDPAddr{IP: loopback})
	if err != nil {
		return nil, err
	}
	d, err := invite(uri, rtp.LocalAddr().(*net.UDPAddr).Port)
	if err != nil {
		rtp.Close()
		return nil, err
	}
	l := &sipLine{sender: newSender(), dialog: d, rtp: rtp, remote: &net.UDPAddr{IP: loopback, Port: d.rtpPort}}
	go l.receive()
	return l, nil
}

func (l *sipLine) receive() {
	buf := make([]byte, 2048)
	for {
		n, err := l.rtp.Read(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if n > rtpHeader && buf[1]&0x7f == 0 {
			l.offer(buf[rtpHeader:n])
		}
	}
}

func (l *sipLine) exchange(frame []byte) []byte {
	l.rtp.WriteToUDP(l.next(frame), l.remote)
	return l.pop()
}

func (l *sipLine) hangUp() {
	l.dialog.hangUp()
	l.rtp.Close()
}
