package language

// Callees is callees.yaml: examples of what is said at the far end of a call that the gateway has placed.
// In an example, {a|b|} stands for a, b or nothing.
type Callees struct {
	// Answerers holds greetings, whole and cut short, under who says them: person, mailbox, screener and hold.
	Answerers map[string][]string `yaml:"answerers"`
	// StopCalling holds requests for no more calls, and what comes close to one.
	StopCalling Contrast `yaml:"stop_calling"`
}
