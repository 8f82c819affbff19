package desk

import (
	"testing"

	"trunkline/store"
)

func TestCallersDoNotLearnAnOperatorsAddress(t *testing.T) {
	if name := publicName(store.User{Name: "desk@example.com"}); name != "desk" {
		t.Errorf("the name is %q", name)
	}
}
