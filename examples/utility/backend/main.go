// Backend stands in for an energy company's systems, for the agent in the folder above. It keeps everything in memory.
//
//	go run ./examples/utility/backend
package main

import (
	"encoding/json"
	"flag"
	"log"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

type account struct {
	pin, name, phone string
	pence            int
}

type backend struct {
	mu       sync.Mutex
	accounts map[string]*account
	booked   []string // each as a day and a time
	payments int
}

// request holds every field that the agent sends in a body.
type request struct {
	Account, PIN, Card, Day, At string
	Amount                      float64
}

// object is the body of an answer.
type object = map[string]any

func main() {
	address := flag.String("listen", "127.0.0.1:8090", "the address to listen on")
	flag.Parse()
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	log.Print("listening on ", listener.Addr())
	log.Fatal(http.Serve(listener, newBackend().routes()))
}

func newBackend() *backend {
	return &backend{accounts: map[string]*account{
		"12345678": {pin: "4321", name: "Sam", phone: "+442079460123", pence: 14250},
		"87654321": {pin: "1357", name: "Alex", phone: "+442079460456"},
	}}
}

func (b *backend) routes() http.Handler {
	mux := http.NewServeMux()
	accept := func(*http.Request, request) (int, object) { return http.StatusOK, object{} }
	for pattern, answer := range map[string]func(*http.Request, request) (int, object){
		"GET /callers": b.caller, "POST /verify": b.verify, "GET /bills/{account}": b.bill, "POST /payments": b.pay,
		"GET /visits": b.freeTimes, "POST /visits": b.book, "POST /readings": accept, "POST /moves": accept, "POST /callbacks": accept,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			var body request
			if r.Method == http.MethodPost && json.NewDecoder(r.Body).Decode(&body) != nil {
				http.Error(w, "the body is not the JSON expected", http.StatusBadRequest)
				return
			}
			b.mu.Lock()
			status, result := answer(r, body)
			b.mu.Unlock()
			log.Println(pattern, status)
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(result)
		})
	}
	return mux
}

func (b *backend) caller(r *http.Request, _ request) (int, object) {
	for _, a := range b.accounts {
		if a.phone == r.FormValue("number") {
			return http.StatusOK, object{"name": a.name}
		}
	}
	return http.StatusNotFound, nil
}

func (b *backend) verify(_ *http.Request, body request) (int, object) {
	a := b.accounts[body.Account]
	return http.StatusOK, object{"ok": a != nil && a.pin == body.PIN}
}

func (b *backend) bill(r *http.Request, _ request) (int, object) {
	a := b.accounts[r.PathValue("account")]
	if a == nil {
		return http.StatusNotFound, nil
	}
	return http.StatusOK, object{"balance": float64(a.pence) / 100, "due": time.Now().AddDate(0, 0, 14).Format(time.DateOnly)}
}

func (b *backend) pay(_ *http.Request, body request) (int, object) {
	a := b.accounts[body.Account]
	if a == nil || strings.HasSuffix(body.Card, "0002") {
		return http.StatusPaymentRequired, nil
	}
	a.pence -= int(body.Amount*100 + 0.5)
	b.payments++
	return http.StatusOK, object{"reference": strconv.Itoa(7000 + b.payments)}
}

// freeTimes has no visits on Sundays.
func (b *backend) freeTimes(r *http.Request, _ request) (int, object) {
	day, err := time.Parse(time.DateOnly, r.FormValue("day"))
	if err != nil {
		return http.StatusBadRequest, nil
	}
	times := slices.DeleteFunc([]string{"09:00", "11:00", "14:30"}, func(at string) bool {
		return day.Weekday() == time.Sunday || slices.Contains(b.booked, r.FormValue("day")+at)
	})
	return http.StatusOK, object{"times": times}
}

// book always finds that somebody else has just taken eleven o'clock, to show a failure.
func (b *backend) book(_ *http.Request, body request) (int, object) {
	if body.At == "11:00" || slices.Contains(b.booked, body.Day+body.At) {
		return http.StatusConflict, nil
	}
	b.booked = append(b.booked, body.Day+body.At)
	return http.StatusOK, object{}
}
