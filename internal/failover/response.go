package failover

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// OpenAI's own SDK waits this long after a 429 that names no time, and never longer than longestWait.
const usualWait, longestWait = 500 * time.Millisecond, 2 * time.Minute

// Refusal returns an HTTP response's status as an [Adviser]. It leaves out the body, which may quote the request.
func Refusal(response *http.Response) error {
	return refusal{response.StatusCode, AdviceOfResponse(response.StatusCode, response.Header)}
}

type refusal struct {
	status int
	advice Advice
}

func (r refusal) Error() string  { return fmt.Sprint("HTTP status ", r.status) }
func (r refusal) Advice() Advice { return r.advice }

// AdviceOfResponse reads an HTTP status and its headers. A status of 0 stands for an error within a stream.
func AdviceOfResponse(status int, header http.Header) Advice {
	passing := []int{0, http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests}
	retry := slices.Contains(passing, status) || status >= http.StatusInternalServerError
	if told, err := strconv.ParseBool(header.Get("X-Should-Retry")); err == nil {
		retry = told
	}
	return Advice{Final: !retry, Down: status == http.StatusPaymentRequired, Wait: askedWait(status, header)}
}

func askedWait(status int, header http.Header) time.Duration {
	bounded := func(seconds float64) time.Duration {
		return time.Duration(min(max(seconds, 0), longestWait.Seconds()) * float64(time.Second))
	}
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		return bounded(ms / 1000)
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		return bounded(seconds)
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return bounded(time.Until(date).Seconds())
	}
	if status == http.StatusTooManyRequests {
		return usualWait
	}
	return 0
}
