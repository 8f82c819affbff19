package rig

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// Chats are many open chats that take turns at a steady rate.
type Chats struct {
	URLs        []string // an agent's WebSocket, or its HTTP turn endpoint, on each node
	PIDs        []int
	Count, Rate int
	Time        time.Duration
	Messages    []string
}

// A chat sends its nth message and waits for the whole answer.
type chat func(n int, text string) error

// Run times a turn from when it was due, so that a slow gateway cannot slow the load.
func (c Chats) Run() (Figures, error) {
	_, idleMB := c.usage()
	chats, err := c.open()
	if err != nil {
		return nil, err
	}
	time.Sleep(2 * time.Second)
	cpuBefore, _ := c.usage()

	took := make([]time.Duration, int(c.Time.Seconds()*float64(c.Rate)))
	start := time.Now().Add(100 * time.Millisecond)
	var talking errgroup.Group
	for i, say := range chats {
		talking.Go(func() error {
			for n := i; n < len(took); n += c.Count {
				due := start.Add(time.Duration(n) * time.Second / time.Duration(c.Rate))
				time.Sleep(time.Until(due))
				if err := say(n/c.Count, c.Messages[(i+n/c.Count*31)%len(c.Messages)]); err != nil {
					return err
				}
				took[n] = time.Since(due)
			}
			return nil
		})
	}
	if err := talking.Wait(); err != nil {
		return nil, err
	}
	cpu, mb := c.usage()
	slices.Sort(took)
	return Figures{
		"kb_per_chat": 1024 * (mb - idleMB) / float64(len(chats)), "cpu_us": 1e6 * (cpu - cpuBefore) / float64(len(took)),
		"turn_ms_p50": Ms(took[len(took)/2]), "turn_ms_p99": Ms(took[len(took)*99/100]),
	}, nil
}

func (c Chats) usage() (cpu, mb float64) {
	for _, pid := range c.PIDs {
		nodeCPU, nodeMB := Usage(pid)
		cpu, mb = cpu+nodeCPU, mb+nodeMB
	}
	return cpu, mb
}

func (c Chats) open() ([]chat, error) {
	open := openSocketChat
	if strings.HasPrefix(c.URLs[0], "http") {
		open = openHTTPChat
	}
	chats := make([]chat, c.Count)
	var opening errgroup.Group
	opening.SetLimit(50)
	for i := range chats {
		opening.Go(func() (err error) {
			chats[i], err = open(c.URLs[i%len(c.URLs)])
			return err
		})
	}
	return chats, opening.Wait()
}

// openSocketChat leaves the socket to close when the gateway stops.
func openSocketChat(url string) (chat, error) {
	conn, _, err := (&websocket.Dialer{ReadBufferSize: 1024, WriteBufferSize: 256}).Dial(url, nil)
	if err != nil {
		return nil, fmt.Errorf("open a chat: %w", err)
	}
	return func(n int, text string) error {
		if err := conn.WriteJSON(map[string]string{"type": "message", "id": fmt.Sprint(n), "text": text}); err != nil {
			return err
		}
		return awaitAnswer(conn)
	}, awaitAnswer(conn)
}

func awaitAnswer(conn *websocket.Conn) error {
	conn.SetReadDeadline(time.Now().Add(time.Minute))
	var frames []byte
	for !bytes.HasSuffix(frames, []byte(`{"type":"done"}`)) {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return err
		}
		frames = append(frames, frame...)
	}
	return answered(frames)
}

func openHTTPChat(url string) (chat, error) {
	var answer struct {
		Resume string
		Frames json.RawMessage
	}
	err := Post(Client, url, struct{}{}, &answer)
	return func(n int, text string) error {
		if err := Post(Client, url, map[string]string{"resume": answer.Resume, "id": fmt.Sprint(n), "text": text}, &answer); err != nil {
			return err
		}
		return answered(answer.Frames)
	}, err
}

func answered(frames []byte) error {
	if !bytes.Contains(frames, []byte(`"from":"agent"`)) {
		return fmt.Errorf("the agent did not answer: %s", frames)
	}
	return nil
}
