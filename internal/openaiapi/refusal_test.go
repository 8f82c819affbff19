package openaiapi

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"trunkline/internal/failover"
)

func TestAdvice(t *testing.T) {
	for _, test := range []struct {
		status              int
		header, value, body string
		want                failover.Advice
	}{
		{429, "Retry-After", "7", "", failover.Advice{Wait: 7 * time.Second}},
		{429, "Retry-After-Ms", "250", "", failover.Advice{Wait: 250 * time.Millisecond}},
		{503, "Retry-After", "Fri, 01 Jan 2100 00:00:00 GMT", "", failover.Advice{Wait: 2 * time.Minute}},
		{429, "Retry-After", "soon", "", failover.Advice{Wait: 500 * time.Millisecond}},
		{429, "Retry-After", "1", `{"error":{"type":"insufficient_quota"}}`, failover.Advice{Final: true, Down: true}},
		{429, "", "", `{"error":{"code":"project_spend_limit_exceeded","param":null}}`, failover.Advice{Final: true, Down: true}},
		{500, "", "", "<html>", failover.Advice{}},
		{500, "X-Should-Retry", "false", "", failover.Advice{Final: true}},
		{401, "", "", `{"error":"a string"}`, failover.Advice{Final: true}},
	} {
		response := &http.Response{StatusCode: test.status, Header: http.Header{test.header: {test.value}}, Body: io.NopCloser(strings.NewReader(test.body))}
		if got := failover.AdviceOf(ReadRefusal(response)); got != test.want {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}
