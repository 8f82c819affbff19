package language

// Requests is requests.yaml: what people commonly ask of a business.
type Requests struct {
	// Subjects holds a few wordings of each request.
	Subjects [][]string `yaml:"requests"`
}
