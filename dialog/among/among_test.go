package among

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog/entity"
)

// The transcripts of dialog/scripted test what matches. These tests hold what is true of every answer.

var now = time.Date(2027, 3, 9, 10, 0, 0, 0, time.UTC)

func TestAMatchIsWellFormedAndAnUnnamedListOffersNoChoice(t *testing.T) {
	words := strings.Fields(`the one second last later morning at two 9 14:00 March Tuesday not , . - ' or b bravo double said Smith smyth
		SW1A é 北 none number zweihundert las £5 ` + "\xff")
	members := []string{"9:00", "14:00:00", "2027-03-09T09:00:00Z", "2027-03-09", "08:00-12:00", "SW1A 1AA", "Smith", "Smyth", "5", "-", "北", "e", "2 Mill Lane, Ely"}
	types := entity.Builtins()
	random, matched := rand.New(rand.NewPCG(1, 2)), 0
	for range 8000 {
		answer := ""
		for range random.IntN(6) {
			answer += words[random.IntN(len(words))] + " "[:min(1, random.IntN(5))]
		}
		first := random.IntN(len(members))
		list := List{Members: members[first:min(len(members), first+1+random.IntN(4))], Named: random.IntN(2) == 0}
		list.Entity, _ = entity.Builtin(types[random.IntN(len(types))])
		match, ok := list.Match(answer, nil, entity.Env{Language: []string{"en-GB", "de", "es", "ja"}[random.IntN(4)], Now: now})
		if !ok {
			continue
		}
		matched++
		stranger := slices.ContainsFunc(valuesOf(match), func(value string) bool { return !slices.Contains(list.Members, value) })
		if stranger || match.Text != answer[match.Start:match.End] || !list.Named && match.Value == "" {
			t.Fatalf("%q among %q as %s gave %+v", answer, list.Members, list.Entity.Type(), match)
		}
	}
	if matched < 100 {
		t.Errorf("only %d answers matched", matched)
	}
}

func TestAVeryLongListMatchesOnlyExactSpellings(t *testing.T) {
	list := List{Members: []string{"Kathryn Clarke"}}
	list.Entity, _ = entity.Builtin("text")
	for n := range mostMembers {
		list.Members = append(list.Members, fmt.Sprint("Customer ", n))
	}
	for answer, want := range map[string]string{"it's kathryn clarke": "Kathryn Clarke", "Catherine Clark": ""} {
		if match, _ := list.Match(answer, nil, entity.Env{Now: now}); match.Value != want {
			t.Errorf("%q gave %q", answer, match.Value)
		}
	}
}
