package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/internal/dataset"
)

type demoCommand struct {
	Data  string `env:"TRUNKLINE_DATA" required:"" help:"The public data sets; the clips are in its callers folder."`
	Turns int    `default:"30"`
}

var replyDelay = regexp.MustCompile(`\[after (\d+) ms\]`)

// Run plays recorded callers to the demo agent in one call, and times the replies with `trunkline call`.
func (d demoCommand) Run(c *cli) error {
	rows, err := dataset.Read(filepath.Join(d.Data, "callers", "turns", "index.tsv"))
	if err != nil {
		return err
	}
	// A goodbye would end the call, and a reply in a long pause would be timed from the wrong place.
	rows = slices.DeleteFunc(rows, func(row dataset.Row) bool {
		pause, _ := strconv.Atoi(row["longest_pause_ms"])
		return pause > 500 || strings.Contains(row["words"], "bye:") || strings.HasPrefix(row["words"], "no:")
	})
	args := []string{"call", "sip:bank@127.0.0.1:5060"}
	for _, row := range rows[:min(d.Turns, len(rows))] {
		args = append(args, "--play", row["file"])
	}
	if err := c.leaveFirstCore(); err != nil {
		return err
	}
	gateway, err := c.start("trunkline", "bench/demo.yaml")
	if err != nil {
		return err
	}
	defer gateway.stop()
	time.Sleep(promptTime)
	out, err := exec.Command(c.Trunkline, args...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	var delays []int
	for _, match := range replyDelay.FindAllSubmatch(out, -1)[1:] { // the first is the welcome
		ms, _ := strconv.Atoi(string(match[1]))
		delays = append(delays, ms)
	}
	slices.Sort(delays)
	fmt.Printf("The demo, with embedded speech, %d replies: median %d ms, 90th percentile %d ms.\n", len(delays), delays[len(delays)/2], delays[len(delays)*9/10])
	return nil
}
