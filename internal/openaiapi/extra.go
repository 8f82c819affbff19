package openaiapi

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
)

// The library has no way to send a field that it does not know. These functions
// put such fields in a request's context, and the transport writes them into its body.

type bodyEditKey struct{}

type bodyEdit func(request *http.Request) ([]byte, error)

// WithJSON returns a context whose request sends body in place of what the library encodes.
func WithJSON(ctx context.Context, body any) context.Context {
	return context.WithValue(ctx, bodyEditKey{}, bodyEdit(func(*http.Request) ([]byte, error) { return json.Marshal(body) }))
}

// WithFormFields returns a context whose multipart request has some more fields.
func WithFormFields(ctx context.Context, fields url.Values) context.Context {
	return context.WithValue(ctx, bodyEditKey{}, bodyEdit(func(request *http.Request) ([]byte, error) {
		_, params, err := mime.ParseMediaType(request.Header.Get("Content-Type"))
		if err != nil {
			return nil, err
		}
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		if err := form.SetBoundary(params["boundary"]); err != nil {
			return nil, err
		}
		for name, values := range fields {
			for _, value := range values {
				_ = form.WriteField(name, value) // a buffer takes every write
			}
		}
		body.WriteString("\r\n") // the library's first boundary follows
		_, err = body.ReadFrom(request.Body)
		return body.Bytes(), err
	}))
}

func editBody(request *http.Request) error {
	edit, ok := request.Context().Value(bodyEditKey{}).(bodyEdit)
	if !ok {
		return nil
	}
	body, err := edit(request)
	if err != nil {
		return err
	}
	request.ContentLength = int64(len(body))
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	request.Body, err = request.GetBody()
	return err
}
