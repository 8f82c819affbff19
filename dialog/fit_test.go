package dialog

import (
	"encoding/json"
	"strings"
	"testing"
)

// asJSON returns an agent's welcome as a channel's client gets it, without quotation marks.
func asJSON(t *testing.T, welcome string, channel Channel) string {
	t.Helper()
	state := State{Channel: channel, Context: map[string]string{"long": strings.Repeat("x", 61)}}
	encoded, _ := json.Marshal(start(t, "welcome: "+welcome, state, nil).replies)
	return strings.NewReplacer(`"`, "", "https://a.example/", "", `\n`, "|", strings.Repeat("x", 61), "LONG").Replace(string(encoded))
}

func TestPartsAreFittedToEachChannel(t *testing.T) {
	const (
		buttons = `{type: reply_buttons, text: "Pay?", choices: [A], header: {image: "https://a.example/h.png"}, footer: Terms.}`
		list    = `{type: list, text: "Pay?", button: Go, choices: [A], header: {document: "https://a.example/d.pdf"}}`
		worded  = `{text: "Pay?", choices: [A, B], header: Bill, footer: "${context.long}"}`
		picker  = `{text: "Which?", choices: [{title: A, image: "https://a.example/a.png"}], reply_message: Chosen}`
		media   = `{text: Look., attachments: ["https://a.example/a.JPG?v=1", {url: "https://a.example/b", title: Plan}, "${context.none}"]}`
		form    = `{text: Join., name: f, pages: [{title: You, fields: [{name: a, label: Name}]}, {fields: [{name: b, label: Town}]}]}`
		times   = `{text: "When?", event: {title: Visit, location: Leeds}, time_zone: Asia/Tokyo, slots: [{start: 2099-03-09T00:00Z, duration: 1h}]}`
	)
	for _, c := range []struct {
		welcome string
		channel Channel
		want    string
	}{
		{buttons, WhatsApp, "[{type:reply_buttons,text:Pay?,choices:[{title:A}],header:{image:h.png},footer:Terms.}]"},
		{buttons, Messenger, "[{type:image,url:h.png},{type:reply_buttons,text:Pay?|Terms.,choices:[{title:A}]}]"},
		{buttons, SMS, "[{type:text,text:h.png|Pay?|1. A|Terms.}]"},
		{buttons, Voice, "[{type:text,text:Pay?}]"},
		{list, WhatsApp, "[{type:file,url:d.pdf},{type:list,text:Pay?,button:Go,choices:[{title:A}]}]"},
		{worded, WhatsApp, "[{type:reply_buttons,text:Pay?|LONG,choices:[{title:A},{title:B}],header:{text:Bill}}]"},
		{worded, Apple, "[{type:quick_reply,text:Bill|Pay?|LONG,choices:[{title:A},{title:B}]}]"},
		{picker, Apple, "[{type:list_picker,text:Which?,choices:[{title:A,image:a.png}],reply_message:{title:Chosen}}]"},
		{picker, RCS, "[{type:quick_reply,text:Which?,choices:[{title:A}]}]"},
		{media, Apple, "[{type:media,text:Look.,attachments:[{url:a.JPG?v=1,type:image},{url:b,title:Plan,type:media}]}]"},
		{media, WhatsApp, "[{type:text,text:Look.},{type:image,url:a.JPG?v=1},{type:file,url:b,title:Plan}]"},
		{media, Letter, "[{type:text,text:Look.|a.JPG?v=1|Plan: b}]"},
		{media, Voice, "[{type:text,text:Look.},{type:text,text:Plan.}]"},
		{form, SMS, "[{type:text,text:Join.|You|- Name|- Town}]"},
		{times, Apple, "[{type:time_picker,text:When?,choices:[{title:March 9, 2099 at 9 AM,payload:2099-03-09T00:00Z}]," +
			"event:{title:Visit,location:Leeds},time_zone:Asia/Tokyo,slots:[{start:2099-03-09T09:00:00+09:00,duration:3600}]}]"},
		{times, WhatsApp, "[{type:list,text:When?|Visit, Leeds,button:Choose,choices:[{title:March 9, 2099 at 9 AM,payload:2099-03-09T00:00Z}]}]"},
	} {
		if got := asJSON(t, c.welcome, c.channel); got != c.want {
			t.Errorf("%s on %s:\n got %s\nwant %s", c.welcome, c.channel, got, c.want)
		}
	}
}

func TestMisusedPartsAreExplained(t *testing.T) {
	const asking = "text: a, choices: [b], "
	for welcome, want := range map[string]string{
		asking + "channel: whatsapp, type: list, footer: " + strings.Repeat("é", 61):          "the footer has at most 60 characters",
		asking + "channel: whatsapp, type: reply_buttons, header: " + strings.Repeat("é", 61): "the header has at most 60 characters",
		asking + "header: {text: c, image: 'https://a.example/'}":                             "one of text, image, video and document",
		asking + "header: {video: 'javascript:x'}":                                            "not a web address",
		asking + "type: list, reply_message: c":                                               "goes with a list_picker or a time_picker",
		asking + "slots: [2027-03-09T09:00]":                                                  "slots or choices, not both",
		"text: a, footer: b":                                                                  "go with buttons or a list",
		"text: a, slots: [Tuesday]":                                                           "not a date with a time",
		"text: a, slots: ['${tims}']":                                                         "unknown variable",
		"text: a, slots: [2027-03-09T09:00], time_zone: Paris":                                "unknown time zone",
		"type: image, attachments: ['https://a.example/']":                                    "go with the type media",
		"attachments: [{url: 'https://a.example/', type: imag}]":                              `did you mean "image"`,
		"name: f, pages: [{fields: [{name: a, label: A}]}, {fields: [{name: a, label: B}]}]":  "two fields are named",
	} {
		if _, err := readProfile("welcome: {" + welcome + "}"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v", welcome, err)
		}
	}
}
