package config

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"

	"trunkline/dialog/embed"
	"trunkline/internal/yamlfile"
	"trunkline/sip"
	"trunkline/stt/moonshine"
	"trunkline/tts/piper"
)

type report = func(path, problem string)

func (c *Config) check(report report) {
	c.checkStorage(report)
	c.checkRecords(report)
	c.checkOperations(report)
	checkListen("http.listen", c.HTTP.Listen, report)
	c.SIP.Check(yamlfile.Under("sip", report))
	c.RTC.Check(yamlfile.Under("rtc", report))
	c.Twilio.Check(yamlfile.Under("twilio", report))
	c.AudioHook.Check(yamlfile.Under("audiohook", report))
	c.Studio.Check([]string{c.Data, c.Path}, yamlfile.Under("studio", report))
	c.checkRoutes(report)
	c.checkLines(report)
	c.checkOutbound(report)
	c.Check(report, sip.CheckTarget)
	checkProviders("stt", c.STT, true, report)
	checkProviders("tts", c.TTS, true, report)
	for i, provider := range c.STT {
		if err := moonshine.Check(provider); provider.Provider == Embedded && err != nil {
			report(yamlfile.Index("stt", i)+".model", err.Error())
		}
	}
	for i, provider := range c.TTS {
		if err := piper.Check(provider); provider.Provider == Embedded && err != nil {
			report(yamlfile.Index("tts", i)+".voice", err.Error())
		}
	}
	checkProviders("llm", c.LLM, false, report)
	if c.Realtime != nil {
		c.Realtime.Check(yamlfile.Under("realtime", report))
	}
	if c.Embeddings != (embed.Config{}) {
		c.Embeddings.Check(yamlfile.Under("embeddings", report))
	}
	if c.Models.Workers < 0 {
		report("models.workers", "must be 0, for one a processor, or more")
	}
	if c.Drain < 0 {
		report("drain", "must not be negative")
	}
	checkChoice("log.level", c.Log.Level, report, "debug", "info", "warn", "error")
	checkChoice("log.format", c.Log.Format, report, "text", "json")
}

func (c *Config) checkStorage(report report) {
	if c.Data == "" {
		report("data", "must name a folder")
	}
	if address, err := url.Parse(c.Database); c.Database != "" && (err != nil || address.Scheme != "postgres" && address.Scheme != "postgresql") {
		report("database", "must be an address that starts with postgres://; leave it out for SQLite in the data folder")
	}
	for i, path := range c.Agents {
		if _, err := os.Stat(path); err != nil {
			report(yamlfile.Index("agents", i), fmt.Sprintf("there is no file or folder %q; relative paths start at this file", path))
		}
	}
}

func (c *Config) checkRoutes(report report) {
	seen := map[string]bool{}
	for i, route := range c.Routes {
		path, number := yamlfile.Index("routes", i), c.Number(route)
		switch {
		case route.Number == "":
			report(path+".number", `is needed: the number that was dialled, or "*" for any other`)
		case seen[number]:
			report(path+".number", "an earlier route has the same number; remove one")
		}
		seen[number] = true
		if route.Agent == "" {
			report(path+".agent", "is needed: the id of the agent that answers")
		}
	}
}

func (c *Config) checkOutbound(report report) {
	var trunks []string
	for _, trunk := range c.SIP.DiallingTrunks() {
		trunks = append(trunks, trunk.Name)
	}
	c.Outbound.Check(trunks, yamlfile.Under("outbound", report))
}

// Number returns a route's number in the form that calls arrive with.
func (c *Config) Number(route Route) string { return sip.NormalizeNumber(route.Number, c.SIP.Region) }

func checkProviders[T interface{ Check(report) }](name string, providers []T, needed bool, report report) {
	if needed && len(providers) == 0 {
		report(name, "needs at least one provider; leave it out for embedded speech")
	}
	for i, provider := range providers {
		provider.Check(yamlfile.Under(yamlfile.Index(name, i), report))
	}
}

func checkListen(path, address string, report report) {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		report(path, `must be an address and a port, such as "127.0.0.1:8080"`)
	}
}

func checkChoice(path, value string, report report, choices ...string) {
	if !slices.Contains(choices, value) {
		report(path, fmt.Sprintf("%q is not known; %s", value, yamlfile.Advise(value, choices)))
	}
}
