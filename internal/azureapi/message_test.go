package azureapi

import (
	"fmt"
	"testing"
)

func TestMessagesOfBothKindsAreRead(t *testing.T) {
	for data, want := range map[string]string{
		"X-RequestId:AB12\r\nContent-Type:application/json\r\nPath:Turn.End\r\n\r\n{}": "turn.end ab12 {}",
		"\x00\x1cX-RequestId:ab\r\nPath:audio\r\n\r\n\r\nsound":                        "audio ab \r\n\r\nsound",
		string(Audio("ab", "", nil)):                                                   "audio ab ",
		string(JSON("speech.context", "ab", []int{1})):                                 "speech.context ab [1]",
		"\x01\x00Path:audio":                                                           "a message is shorter than its headers",
		"\x00":                                                                         "a message has no path",
	} {
		m, err := Parse([]byte(data))
		got := fmt.Sprintf("%s %s %s", m.Path, m.RequestID, m.Body)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q", data, got)
		}
	}
}
