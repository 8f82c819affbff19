package rig

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Figures are a run's results by name. A name that ends in _pct is a mean, and one in _ms gets _p50, _p90 and _p99.
type Figures map[string]float64

// Ms returns a duration in milliseconds.
func Ms(d time.Duration) float64 { return d.Seconds() * 1000 }

type samples struct {
	sync.Mutex
	values map[string][]float64
}

func (t *samples) add(name string, v float64) {
	t.Lock()
	t.values[name] = append(t.values[name], v)
	t.Unlock()
}

// drain summarises the samples so far, counts the calls and turns among them, and starts afresh.
func (t *samples) drain(into Figures) {
	t.Lock()
	defer t.Unlock()
	t.summarise(into)
	into["calls"], into["turns"] = float64(len(t.values["failed_pct"])), float64(len(t.values["unanswered_pct"]))
	clear(t.values)
}

func (t *samples) summarise(into Figures) {
	for name, v := range t.values {
		slices.Sort(v)
		var sum float64
		for _, x := range v {
			sum += x
		}
		switch {
		case strings.HasSuffix(name, "_ms"):
			into[name+"_p50"], into[name+"_p90"], into[name+"_p99"] = v[len(v)/2], v[len(v)*9/10], v[len(v)*99/100]
		case strings.HasSuffix(name, "_pct"):
			into[name] = sum / float64(len(v))
		default:
			into[name] = sum
		}
	}
}

// Usage returns the CPU seconds and proportional memory of a process and its descendants.
func Usage(pid int) (cpu, mb float64) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, 0
	}
	f := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	for _, ticks := range f[11:15] {
		n, _ := strconv.ParseFloat(ticks, 64)
		cpu += n / 100
	}
	rollup, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
	if _, rest, ok := strings.Cut(string(rollup), "\nPss:"); ok {
		fmt.Sscan(rest, &mb)
		mb /= 1024
	}
	tasks, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, task := range tasks {
		children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/children", pid, task.Name()))
		for _, child := range strings.Fields(string(children)) {
			n, _ := strconv.Atoi(child)
			c, m := Usage(n)
			cpu, mb = cpu+c, mb+m
		}
	}
	return cpu, mb
}

func (f Figures) String() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		pairs = append(pairs, fmt.Sprintf("%s=%.4g", name, f[name]))
	}
	return strings.Join(pairs, " ")
}
