package rig

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// Client keeps its connections, as a connector does.
var Client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 200, MaxConnsPerHost: 200}}

// Post sends JSON, and decodes the answer into into unless that is nil.
func Post(client *http.Client, url string, body, into any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	data, err = Read(client.Post(url, "application/json", bytes.NewReader(data)))
	if err != nil || into == nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// Read returns the body of a response that reports success.
func Read(response *http.Response, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if response.StatusCode >= 300 {
		return nil, fmt.Errorf("%s: %s: %.200s", response.Request.URL, response.Status, data)
	}
	return data, err
}
