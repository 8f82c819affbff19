package telemetry

import (
	"github.com/prometheus/client_golang/prometheus"

	"trunkline/media"
)

// Scrape takes the figures that other packages keep for themselves. Labels are given as name, value, name, value.
type Scrape struct{ out chan<- prometheus.Metric }

// Counter reports a figure that only grows, except across a reload.
func (s Scrape) Counter(name, help string, value uint64, labels ...string) {
	s.Total(name, help, float64(value), labels...)
}

// Total is Counter for an amount that need not be whole.
func (s Scrape) Total(name, help string, value float64, labels ...string) {
	s.out <- prometheus.MustNewConstMetric(describe(name, help, labels), prometheus.CounterValue, value)
}

// Gauge reports a present figure.
func (s Scrape) Gauge(name, help string, value float64, labels ...string) {
	s.out <- prometheus.MustNewConstMetric(describe(name, help, labels), prometheus.GaugeValue, value)
}

// Flag reports a state as 1 or 0.
func (s Scrape) Flag(name, help string, set bool, labels ...string) {
	value := 0.0
	if set {
		value = 1
	}
	s.Gauge(name, help, value, labels...)
}

// Lateness reports the media clock's figures.
func (s Scrape) Lateness(late media.Lateness) {
	buckets := map[float64]uint64{}
	for bound, steps := range late.Within {
		buckets[bound.Seconds()] = steps
	}
	description := describe("clock_lateness_seconds", "How long after its time each audio packet was sent.", nil)
	s.out <- prometheus.MustNewConstHistogram(description, late.Steps, late.Sum.Seconds(), buckets)
	description = describe("clock_work_seconds_total", "The time that moving and coding audio has taken.", nil)
	s.out <- prometheus.MustNewConstMetric(description, prometheus.CounterValue, late.Work.Seconds())
}

func describe(name, help string, pairs []string) *prometheus.Desc {
	labels := prometheus.Labels{}
	for i := 0; i < len(pairs); i += 2 {
		labels[pairs[i]] = pairs[i+1]
	}
	return prometheus.NewDesc(prefix+name, help, nil, labels)
}

// scrapeCollector calls a function at each scrape. It describes no metric in advance, so the function may report any.
type scrapeCollector func(Scrape)

func (scrapeCollector) Describe(chan<- *prometheus.Desc)       {}
func (r scrapeCollector) Collect(out chan<- prometheus.Metric) { r(Scrape{out}) }
