package api

import (
	"errors"
	"fmt"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/internal/refusal"
)

func TestRefusalsNameTheirFields(t *testing.T) {
	for want, err := range map[string]error{
		"[]": refusal.New(refusal.Invalid, "overflow: is not a field here"),
		"[Is no span; write: 09:00-17:00. (body.hours.days.mon[0]: <nil>) No. (body.id: <nil>)]": refusal.OfFields(
			refusal.Field{Path: "hours.days.mon[0]", Problem: "is no span; write: 09:00-17:00"}, refusal.Field{Path: "id", Problem: "No."}),
	} {
		answer, _ := errors.AsType[*huma.ErrorModel](Refusal(err))
		if got := fmt.Sprint(answer.Errors); answer.Status != 422 || got != want {
			t.Errorf("%v: got %d %s, want %s", err, answer.Status, got, want)
		}
	}
}
