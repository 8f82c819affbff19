// Package azureapi is what Azure Speech's sockets for recognition and for synthesis
// share: their addresses, their key and the framing of their messages. It starts no goroutines.
package azureapi

import (
	"cmp"
	"encoding/hex"
	"net/http"
	"regexp"
	"runtime"
	"strings"

	"github.com/google/uuid"
)

var regionName = regexp.MustCompile(`^[a-z0-9]*$`)

// CheckRegion reports a fault in the region of a provider's entry, which Azure needs unless it has an address.
func CheckRegion(report func(path, problem string), provider, region, address string) {
	switch {
	case provider != "azure" && region != "":
		report("region", "is for azure only")
	case provider == "azure" && region+address == "", !regionName.MatchString(region):
		report("region", "must name the key's region, such as westeurope")
	}
}

// Base returns a configured address, or else the region's for a service: "stt", "tts" or "voice".
func Base(configured, region, service string) string {
	domain := "microsoft.com"
	switch {
	case strings.HasPrefix(region, "china"):
		domain = "azure.cn"
	case strings.HasPrefix(region, "usgov"):
		domain = "azure.us"
	}
	return cmp.Or(configured, "wss://"+region+"."+service+".speech."+domain)
}

// NewID returns an id for a connection or a request: a UUID without the dashes, which Azure refuses.
func NewID() string {
	id := uuid.New()
	return hex.EncodeToString(id[:])
}

// Header returns the headers of one connection. A container takes no key.
func Header(key string) http.Header {
	header := http.Header{"X-ConnectionId": {NewID()}}
	if key != "" {
		header.Set("Ocp-Apim-Subscription-Key", key)
	}
	return header
}

// Greeting returns the text message that a socket starts with.
func Greeting() []byte {
	return JSON("speech.config", NewID(), map[string]any{"context": map[string]any{
		"system": map[string]string{"name": "Trunkline", "version": "1"},
		"os":     map[string]string{"platform": runtime.GOOS, "name": runtime.GOOS, "version": ""},
	}})
}
