package importer

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/importer/export"
	"trunkline/internal/yamlfile"
)

// filesOf cuts a text into files, each under a line "== NAME". A JSON file is written here as YAML, which is shorter.
func filesOf(t testing.TB, text string) (files []export.File) {
	t.Helper()
	for _, part := range strings.Split(text, "\n== ")[1:] {
		name, content, _ := strings.Cut(part, "\n")
		data := []byte(content + "\n")
		if strings.HasSuffix(name, ".json") {
			var value any
			file := yamlfile.Parse(name, data)
			if file.Decode(&value); file.Err() != nil {
				t.Fatal(file.Err())
			}
			data, _ = json.MarshalIndent(value, "", "  ")
		}
		files = append(files, export.File{Name: name, Data: data})
	}
	return files
}

func zipped(t testing.TB, files []export.File) []export.File {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		entry, err := writer.Create(file.Name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write(file.Data)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return []export.File{{Name: "bot.zip", Data: archive.Bytes()}}
}

func imported(t testing.TB, files []export.File) Imported {
	t.Helper()
	agent, err := convert(Export{Name: "bot.zip", Files: files})
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

// expectNotes checks the whole report. Each note is given by words of its problem and, after an @, words of one of its places.
func expectNotes(t *testing.T, agent Imported, wanted ...string) {
	t.Helper()
	for _, note := range agent.Notes {
		before := len(wanted)
		wanted = slices.DeleteFunc(wanted, func(want string) bool {
			problem, place, _ := strings.Cut(want, " @ ")
			return strings.Contains(note.Problem, problem) && strings.Contains(strings.Join(note.Places, "\n"), place)
		})
		if len(wanted) == before {
			t.Errorf("unexpected note: %v", note)
		}
	}
	if len(wanted) > 0 {
		t.Errorf("missing notes: %q", wanted)
	}
}

// talk plays transcripts. A blank line starts a new conversation, and each other line begins with a mark:
//
//	>  the caller's words    @  a button's payload    <  all that the agent says then, with its choices and any exit
func talk(t *testing.T, from Imported, transcript string) {
	t.Helper()
	def, err := agentfile.Parse("agent.yaml", []byte(from.Source), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	var result dialog.Result
	var heard, last string
	send := func(kind dialog.InputKind, text string) {
		var replies []dialog.Reply
		input := dialog.Input{Kind: kind, Text: text, Now: time.Date(2027, 3, 3, 12, 0, 0, 0, time.UTC)}
		result, err = agent.Turn(action.InTest(t.Context()), dialog.Turn{State: result.State, Input: input, Emit: func(r dialog.Reply) { replies = append(replies, r) }})
		if err != nil {
			t.Errorf("after %q: %v", text, err)
		}
		heard, last = describe(replies, result.Exit), text
	}
	for line := range strings.Lines("\n" + strings.TrimSpace(transcript)) {
		switch mark, text, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case mark == "":
			result = dialog.Result{State: dialog.State{Channel: dialog.Web}}
			send(dialog.Start, "")
		case mark == ">":
			send(dialog.Text, text)
		case mark == "@":
			send(dialog.Payload, text)
		case heard != text:
			t.Errorf("after %q\n got: %s\nwant: %s", last, heard, text)
		}
	}
	if t.Failed() {
		t.Log(from.Source)
	}
}

func describe(replies []dialog.Reply, exit *dialog.Exit) string {
	heard := dialog.Transcript(replies)
	for _, reply := range replies {
		for _, choice := range reply.Choices {
			heard += fmt.Sprintf(" (%s)", strings.TrimSuffix(choice.Title+"="+choice.Payload, "="))
		}
	}
	if exit != nil {
		heard += fmt.Sprintf(" [%s]", exit.Kind)
	}
	return heard
}
