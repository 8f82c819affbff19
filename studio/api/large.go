package api

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
)

const (
	// smallBody is the most bytes of a request that never waits for others.
	smallBody = 1 << 20
	// largeBodies is how many bytes of larger requests are held at once.
	largeBodies = 128 << 20
	// maxValues bounds a JSON body, each of whose values takes many times its own length once it is decoded.
	maxValues = 1_000_000
)

// LargeFile is an option for an operation whose body is a file of up to size bytes.
// Large requests take turns, so that many at once cannot fill the memory.
func (s *Server) LargeFile(size int64) func(*huma.Operation) {
	return func(op *huma.Operation) {
		op.MaxBodyBytes, op.BodyReadTimeout = size+1, -1 // the HTTP server cuts off a body that stalls
		op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
			length, err := strconv.ParseInt(ctx.Header("Content-Length"), 10, 64)
			if err != nil || length > size {
				length = size
			}
			if length > smallBody {
				if s.large.Acquire(ctx.Context(), length) != nil {
					return // the client has gone
				}
				defer s.large.Release(length)
			}
			next(ctx)
		})
	}
}

// LargeJSON is LargeFile for a body that is decoded.
func (s *Server) LargeJSON(size int64) func(*huma.Operation) {
	return func(op *huma.Operation) {
		s.LargeFile(size)(op)
		op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
			body, err := io.ReadAll(io.LimitReader(ctx.BodyReader(), size+1))
			switch {
			case err != nil:
				_ = huma.WriteErr(s.huma, ctx, http.StatusRequestTimeout, "The request's body did not arrive.")
			case countValues(body) > maxValues:
				_ = huma.WriteErr(s.huma, ctx, http.StatusRequestEntityTooLarge, fmt.Sprintf("The body has more than the limit of %d values.", maxValues))
			default:
				next(withBody{ctx, bytes.NewReader(body)})
			}
		})
	}
}

// requestContext lets withBody embed huma.Context, which has a method of the same name.
type requestContext = huma.Context

type withBody struct {
	requestContext
	body io.Reader
}

func (c withBody) BodyReader() io.Reader { return c.body }

// countValues estimates the values of a JSON text by the punctuation outside its strings.
func countValues(text []byte) (count int) {
	inString := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == ',' || c == '[' || c == '{'):
			count++
		}
	}
	return count
}
