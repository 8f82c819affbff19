package audiohook

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/dunglas/httpsfv"
)

// This file has AudioHook's profile of HTTP message signatures (RFC 9421).

const (
	organizationHeader = "audiohook-organization-id"
	sessionHeader      = "audiohook-session-id"
	correlationHeader  = "audiohook-correlation-id"
	keyHeader          = "x-api-key"

	// maxSkew is how far a signature's time may be from ours.
	maxSkew       = 30 * time.Second
	shortestNonce = 22
)

// required lists what a signature must cover.
var required = []string{"@request-target", "@authority", organizationHeader, sessionHeader, correlationHeader, keyHeader}

// signatureInput is what a signature covers, with its parameters.
type signatureInput struct{ httpsfv.InnerList }

// verify returns the nonce of a request whose signature is good. Its errors quote nothing that a stranger can choose.
func (c Config) verify(r *http.Request, now time.Time) (nonce string, err error) {
	input, signature, err := readSignature(r.Header)
	if err != nil {
		return "", err
	}
	key := r.Header.Get(keyHeader)
	i := slices.IndexFunc(c.Credentials, func(c Credential) bool { return hmac.Equal([]byte(c.APIKey), []byte(key)) })
	if i < 0 {
		return "", errors.New("the API key is not among audiohook.credentials")
	}
	if err := input.check(key, now); err != nil {
		return "", err
	}
	address, err := c.PublicURL.Of(r)
	if err != nil || !hmac.Equal(signature, input.sign(c.Credentials[i], address, r.Header)) {
		return "", errors.New("the signature does not match: the client secret differs, or a proxy changes the address and audiohook.public_url does not say so")
	}
	return parameter[string](input, "nonce"), nil
}

// readSignature returns a request's first signature. Genesys sends one.
func readSignature(header http.Header) (signatureInput, []byte, error) {
	inputs, inputErr := httpsfv.UnmarshalDictionary(header.Values("Signature-Input"))
	signatures, signatureErr := httpsfv.UnmarshalDictionary(header.Values("Signature"))
	if inputErr != nil || signatureErr != nil || len(inputs.Names()) == 0 {
		return signatureInput{}, nil, errors.New("the request has no signature that can be read; give the integration a client secret")
	}
	label := inputs.Names()[0]
	input, _ := inputs.Get(label)
	list, isList := input.(httpsfv.InnerList)
	member, _ := signatures.Get(label)
	item, _ := member.(httpsfv.Item)
	signature, isBytes := item.Value.([]byte)
	if !isList || !isBytes {
		return signatureInput{}, nil, errors.New("the headers Signature and Signature-Input do not go together")
	}
	return signatureInput{list}, signature, nil
}

func parameter[T any](input signatureInput, name string) T {
	value, _ := input.Params.Get(name)
	typed, _ := value.(T)
	return typed
}

func (s signatureInput) components() (names []string) {
	for _, item := range s.Items {
		name, _ := item.Value.(string)
		names = append(names, name)
	}
	return names
}

func (s signatureInput) check(key string, now time.Time) error {
	covered := s.components()
	age, expires := now.Sub(time.Unix(parameter[int64](s, "created"), 0)), parameter[int64](s, "expires")
	switch alg := parameter[string](s, "alg"); {
	case slices.ContainsFunc(required, func(name string) bool { return !slices.Contains(covered, name) }):
		return errors.New("the signature must cover " + strings.Join(required, ", "))
	case alg != "" && alg != "hmac-sha256":
		return errors.New("the signature's alg must be hmac-sha256")
	case parameter[string](s, "keyid") != key:
		return errors.New("the signature's keyid is not the API key")
	case len(parameter[string](s, "nonce")) < shortestNonce:
		return errors.New("the signature's nonce is too short")
	case age.Abs() > maxSkew, expires != 0 && now.Unix() > expires:
		return fmt.Errorf("the signature's age is %v; check this machine's clock", age.Round(time.Second))
	}
	return nil
}

// sign returns the signature of a request to an address.
func (s signatureInput) sign(credential Credential, address *url.URL, header http.Header) []byte {
	secret, _ := credential.secret() // Check has read it
	mac := hmac.New(sha256.New, secret)
	for _, name := range s.components() {
		value := strings.Join(header.Values(name), ", ")
		switch name {
		case "@request-target":
			value = address.RequestURI()
		case "@authority":
			value = strings.TrimSuffix(strings.ToLower(address.Host), ":443")
		}
		fmt.Fprintf(mac, "%q: %s\n", name, value)
	}
	fmt.Fprintf(mac, `"@signature-params": %s`, s)
	return mac.Sum(nil)
}

func (s signatureInput) String() string {
	text, _ := httpsfv.Marshal(httpsfv.List{s.InnerList}) // a fault leaves it empty, and no signature then matches
	return text
}
