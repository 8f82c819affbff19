package rig

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// script is what each chat says, round and round, and part of the answer that it must get.
var script = [][2]string{
	{"could you tell me my balance", "account number"}, {"it is 12345678", "$120"}, {"what time do you open", "nine to five"}, {"I have lost my card", "frozen"},
}

// Chats opens chats with the process pid, and has them take turns at a steady rate.
// A turn is timed from when it was due, so that a slow gateway cannot slow the load.
func Chats(url string, pid, chats, rate int, length time.Duration) (Figures, error) {
	_, idleMB := usage(pid)
	conns, err := openChats(url, chats)
	if err != nil {
		return nil, err
	}
	time.Sleep(2 * time.Second)
	cpuBefore, openMB := usage(pid)

	took := make([]time.Duration, int(length.Seconds()*float64(rate)))
	start := time.Now().Add(100 * time.Millisecond)
	var talking errgroup.Group
	for i, conn := range conns {
		talking.Go(func() error {
			for n := i; n < len(took); n += chats {
				due := start.Add(time.Duration(n) * time.Second / time.Duration(rate))
				time.Sleep(time.Until(due))
				if err := chatTurn(conn, n/chats); err != nil {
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
	elapsed, turns := time.Since(start), float64(len(took))
	cpu, busyMB := usage(pid)
	slices.Sort(took)
	return Figures{
		"open_kb": 1024 * (openMB - idleMB) / float64(len(conns)), "busy_kb": 1024 * (busyMB - idleMB) / float64(len(conns)),
		"turns_per_s": turns / elapsed.Seconds(), "cpu_us": 1e6 * (cpu - cpuBefore) / turns,
		"turn_ms_p50": 1000 * took[len(took)/2].Seconds(), "turn_ms_p99": 1000 * took[len(took)*99/100].Seconds(),
	}, nil
}

func openChats(url string, chats int) ([]*websocket.Conn, error) {
	conns, dialer := make([]*websocket.Conn, chats), websocket.Dialer{ReadBufferSize: 1024, WriteBufferSize: 256}
	var opening errgroup.Group
	opening.SetLimit(50)
	for i := range conns {
		opening.Go(func() (err error) {
			if conns[i], _, err = dialer.Dial(url, nil); err != nil { //nolint:bodyclose // the dialer has closed it
				return fmt.Errorf("open chat %d: %w", i, err)
			}
			return awaitAnswer(conns[i], "help")
		})
	}
	return conns, opening.Wait()
}

func chatTurn(conn *websocket.Conn, n int) error {
	step := script[n%len(script)]
	if err := conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"type":"message","id":"m%d","text":%q}`, n, step[0])); err != nil {
		return err
	}
	return awaitAnswer(conn, step[1])
}

func awaitAnswer(conn *websocket.Conn, want string) error {
	if err := conn.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		return err
	}
	var frames []byte
	for !bytes.HasSuffix(frames, []byte(`{"type":"done"}`)) {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return err
		}
		frames = append(frames, frame...)
	}
	if !bytes.Contains(frames, []byte(want)) {
		return fmt.Errorf("the answer lacks %q: %s", want, frames)
	}
	return nil
}
