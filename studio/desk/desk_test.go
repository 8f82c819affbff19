package desk

import (
	"errors"
	"fmt"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation"
	"trunkline/store"
)

func TestRefusalsNameTheirFields(t *testing.T) {
	for cause, want := range map[string]string{
		"the queue still has conversations":                        "[]",
		"hours.days.mon[0]: is no span; write 09:00-17:00; id: no": "[Is no span; write 09:00-17:00. (body.hours.days.mon[0]: <nil>) No. (body.id: <nil>)]",
		`overflow: there is no queue "x"`:                          `[There is no queue "x". (body.overflow: <nil>)]`,
	} {
		answer, _ := errors.AsType[*huma.ErrorModel](refusal(fmt.Errorf("%w: %s", conversation.ErrInvalid, cause)))
		if got := fmt.Sprint(answer.Errors); answer.Status != 422 || got != want {
			t.Errorf("%s: got %d %s, want %s", cause, answer.Status, got, want)
		}
	}
}

func TestCallersDoNotLearnAnOperatorsAddress(t *testing.T) {
	if name := publicName(store.User{Name: "desk@example.com"}); name != "desk" {
		t.Errorf("the name is %q", name)
	}
}
