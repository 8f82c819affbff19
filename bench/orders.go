package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"trunkline/bench/rig"
	"trunkline/internal/dataset"
	"trunkline/media"
)

// These differ from the other commands' addresses, so that both can run at once.
const ordersWeb, ordersSIP = "127.0.0.1:18480", "127.0.0.1:15460"

type ordersCommand struct {
	Rooms    []string `default:"quiet,kitchen,babble" enum:"quiet,kitchen,babble"`
	Decibels float64  `default:"12" help:"How far the noise is under the caller."`
	From     int      `default:"150" help:"The first clip. Those before the default were used in choosing the recogniser's settings."`
	Clips    int      `default:"100" help:"How many clips are called in, in each room."`
	Calls    int      `default:"4" help:"Calls at once."`
	Verbose  bool     `short:"v" help:"Log each wrong order."`
}

var orderRows = []row{
	{"Calls", "%.0f", "calls"},
	{"Orders wholly right, %", "%.1f", "right_pct"},
	{"Calls that made no order, or several, %", "%.1f", "not_one_pct"},
	{"CPU a call, ms", "%.0f", "cpu_ms"},
}

func (cmd ordersCommand) Run(c *cli) error {
	rows, err := dataset.Read(filepath.Join(c.Data, "requests-coffee", "index.tsv"))
	if err != nil {
		return err
	}
	if cmd.From < 0 || cmd.Clips < 1 || cmd.From+cmd.Clips > len(rows) {
		return fmt.Errorf("--from and --clips must pick some of the %d clips", len(rows))
	}
	var columns []rig.Figures
	for _, room := range cmd.Rooms {
		figures, err := c.try(func(t *trial) (rig.Figures, error) { return cmd.measure(t, room, rows[cmd.From:][:cmd.Clips]) })
		if err != nil {
			return fmt.Errorf("%s: %w", room, err)
		}
		columns = append(columns, figures)
	}
	results := table{append([]string{""}, cmd.Rooms...)}
	results.add(orderRows, columns)
	results.print()
	return nil
}

// measure makes one call for each row. An order is right if its call posts just one, with every labelled slot.
func (cmd ordersCommand) measure(t *trial, room string, rows []dataset.Row) (rig.Figures, error) {
	shop := &shop{orders: map[string][]map[string]string{}}
	server := httptest.NewServer(shop)
	defer server.Close()
	if err := t.serveCoffee(server.URL); err != nil {
		return nil, err
	}
	before, _ := rig.Usage(t.pid())
	var right, notOne atomic.Int64
	var calls errgroup.Group
	calls.SetLimit(cmd.Calls)
	for i, row := range rows {
		calls.Go(func() error {
			recording, err := cmd.recording(t.Data, room, row["file"], cmd.From+i)
			if err != nil {
				return err
			}
			from, err := rig.Play("sip:coffee@"+ordersSIP, recording)
			orders := shop.ordersOf(from)
			if len(orders) != 1 {
				notOne.Add(1)
			}
			if len(orders) == 1 && dataset.OrderIsRight(row, orders[0]) {
				right.Add(1)
			} else if cmd.Verbose {
				log.Printf("%s, clip %d: got %v, want %s", room, cmd.From+i, orders, row["slots"])
			}
			return err
		})
	}
	err := calls.Wait()
	after, _ := rig.Usage(t.pid())
	n := float64(len(rows))
	return rig.Figures{
		"calls": n, "right_pct": 100 * float64(right.Load()) / n, "not_one_pct": 100 * float64(notOne.Load()) / n, "cpu_ms": 1000 * (after - before) / n,
	}, err
}

// serveCoffee starts Trunkline with the coffee bot and the default providers.
func (t *trial) serveCoffee(shopURL string) error {
	agent, err := dataset.CoffeeAgent(t.Data, shopURL)
	if err != nil {
		return err
	}
	if err := t.write("coffee.yaml", string(agent)); err != nil {
		return err
	}
	t.address = ordersWeb
	settings := fmt.Sprintf("agents: [./coffee.yaml]\nhttp: {listen: %q}\nsip: {listen: %q}\n", ordersWeb, ordersSIP)
	if err := t.serve(settings); err != nil {
		return err
	}
	t.settle()
	return nil
}

// recording returns the nth clip as it sounds in a room.
func (cmd ordersCommand) recording(data, room, clip string, n int) (rig.Recording, error) {
	speech, err := readSamples(clip)
	if err != nil || room == "quiet" {
		return rig.Recording{Speech: media.ULaw.Encode(nil, speech)}, err
	}
	files := map[string]string{"kitchen": "exports-barista/kitchen.wav", "babble": "noise/audio/babble-dev.wav"}
	noise, err := readSamples(filepath.Join(data, files[room]))
	if err != nil {
		return rig.Recording{}, err
	}
	const roomSamples = 12 * 8000
	mixed := media.ULaw.Encode(nil, dataset.AddNoise(speech, noise, n, cmd.Decibels, roomSamples))
	return rig.Recording{Speech: mixed[:len(speech)], Room: mixed[len(speech):]}, nil
}

func readSamples(path string) ([]int16, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pcm, _, err := media.DecodeWAV(data)
	return pcm, err
}

// shop is the coffee bot's back end. It keeps the orders by their callers' numbers.
type shop struct {
	mu     sync.Mutex
	orders map[string][]map[string]string
}

func (s *shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var order map[string]string
	if err := json.NewDecoder(r.Body).Decode(&order); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders[order["caller"]] = append(s.orders[order["caller"]], order)
}

func (s *shop) ordersOf(caller string) []map[string]string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.orders[caller])
}
