package trials

import (
	"context"
	"errors"
	"fmt"
	"time"

	"trunkline/dialog/cases"
	"trunkline/internal/subprocess"
)

var tooManyCases = fmt.Sprintf("An agent can have at most %d test cases here; run more with trunkline test.", maxCases)

var csvReader = subprocess.New("test cases", subprocess.Limits{
	Memory: 512 << 20, CPU: 30 * time.Second, Output: 2 * cases.MaxSize, Processes: 1, Idle: time.Minute, LowPriority: true,
}, parseUpload)

func init() { csvReader.ServeIfChild() }

type upload struct {
	Name string
	Data []byte
}

type parsedUpload struct {
	Cases   []cases.Case
	Problem string
}

// readCSV reads an uploaded file in another process, since its cells can take many times the memory of its bytes.
func readCSV(ctx context.Context, name string, data []byte) ([]cases.Case, error) {
	parsed, err := csvReader.Call(ctx, upload{name, data})
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: reading the file %w", name, err)
	case parsed.Problem != "":
		return nil, errors.New(parsed.Problem)
	}
	return parsed.Cases, nil
}

func parseUpload(u upload) parsedUpload {
	read, err := cases.Read(u.Name, u.Data)
	switch {
	case err != nil:
		return parsedUpload{Problem: err.Error()}
	case len(read) > maxCases:
		return parsedUpload{Problem: tooManyCases}
	}
	return parsedUpload{Cases: read}
}
