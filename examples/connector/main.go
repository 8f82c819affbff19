// Connector joins an SMS provider to an agent through the HTTP turn endpoint.
//
// The provider posts each incoming text to -listen as a form with id, from and text, and takes
// outgoing ones at -send as a form with to and text. Change receive and send to suit yours, and
// check its signature in receive before you expose this. Each sender has one goroutine, which
// fetches what the agent and operators write.
//
//	TRUNKLINE_TOKEN=... go run ./examples/connector -send https://sms.example/send
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"sync"
	"time"
)

type connector struct {
	turns, token, provider string
	client                 http.Client

	mu    sync.Mutex
	chats map[string]string // each sender's resume key; a real connector stores these, and each chat's seq
}

type result struct {
	Resume, Outcome string
	Frames          []struct {
		Seq        int
		Type, Text string
	}
}

func main() {
	c := &connector{token: os.Getenv("TRUNKLINE_TOKEN"), client: http.Client{Timeout: 70 * time.Second}, chats: map[string]string{}}
	listen := flag.String("listen", "127.0.0.1:8090", "where the provider posts incoming texts")
	flag.StringVar(&c.turns, "turns", "http://127.0.0.1:8080/v1/agents/bank/turns", "the agent's turn endpoint")
	flag.StringVar(&c.provider, "send", "", "where the provider takes outgoing texts")
	flag.Parse()
	server := http.Server{Addr: *listen, Handler: http.HandlerFunc(c.receive), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}

// receive passes on one text. If it fails the provider sends the text again, and its id keeps it from being taken twice.
func (c *connector) receive(w http.ResponseWriter, r *http.Request) {
	resume, err := c.chatWith(r.FormValue("from"))
	if err == nil {
		_, _, err = c.turn(map[string]any{"resume": resume, "id": r.FormValue("id"), "text": r.FormValue("text")})
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
	}
}

func (c *connector) chatWith(sender string) (resume string, _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.chats[sender] == "" {
		opened, _, err := c.turn(map[string]any{"channel": "sms", "visitor": sender, "context": map[string]string{"caller": sender}})
		if err != nil {
			return "", err
		}
		c.chats[sender] = opened.Resume
		go c.forward(sender, opened.Resume)
	}
	return c.chats[sender], nil
}

// forward sends a chat's words to its caller, in order, until the chat is over.
func (c *connector) forward(to, resume string) {
	for after, over := 0, false; !over; {
		fetched, status, err := c.turn(map[string]any{"resume": resume, "after": after, "wait": 25})
		for _, frame := range fetched.Frames {
			err = c.send(to, frame.Text)
			if err != nil {
				break
			}
			after = frame.Seq
		}
		over = status == http.StatusNotFound || err == nil && fetched.Outcome != ""
		if err != nil {
			log.Print(err)
			time.Sleep(time.Second)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.chats, to)
}

func (c *connector) send(to, text string) error {
	if text == "" {
		return nil
	}
	response, err := c.client.PostForm(c.provider, url.Values{"to": {to}, "text": {text}})
	if err != nil {
		return err
	}
	response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("the provider answered %s", response.Status)
	}
	return nil
}

func (c *connector) turn(body map[string]any) (answer result, status int, _ error) {
	data, _ := json.Marshal(body)
	request, err := http.NewRequest(http.MethodPost, c.turns, bytes.NewReader(data))
	if err != nil {
		return answer, 0, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	response, err := c.client.Do(request)
	if err != nil {
		return answer, 0, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return answer, response.StatusCode, fmt.Errorf("the gateway answered %s", response.Status)
	}
	err = json.NewDecoder(response.Body).Decode(&answer)
	return answer, response.StatusCode, err
}
