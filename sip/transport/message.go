package transport

import (
	"strings"

	sipgo "github.com/emiago/sipgo/sip"
)

// Tag returns the tag among a From or To header's parameters.
func Tag(params sipgo.HeaderParams) string { return params.GetOr("tag", "") }

func complete(m sipgo.Message) bool {
	return m.Via() != nil && m.From() != nil && m.To() != nil && m.CallID() != nil && m.CSeq() != nil
}

// normalise removes the white space and capitals that RFC 3261 allows around
// parameters, and that sipgo keeps.
func normalise(m sipgo.Message) {
	for _, header := range m.GetHeaders("Via") {
		if via, ok := header.(*sipgo.ViaHeader); ok {
			normaliseParams(via.Params)
		}
	}
	if from := m.From(); from != nil {
		normaliseAddress(&from.Address, from.Params)
	}
	if to := m.To(); to != nil {
		normaliseAddress(&to.Address, to.Params)
	}
	if cseq := m.CSeq(); cseq != nil {
		cseq.MethodName = sipgo.RequestMethod(strings.TrimSpace(string(cseq.MethodName)))
	}
}

func normaliseAddress(uri *sipgo.Uri, params sipgo.HeaderParams) {
	uri.Host = strings.TrimSpace(uri.Host)
	normaliseParams(params)
}

func normaliseParams(params sipgo.HeaderParams) {
	for i, param := range params {
		name := strings.TrimSpace(param.K)
		for _, known := range [...]string{"tag", "branch", "rport"} {
			if strings.EqualFold(name, known) {
				name = known
			}
		}
		params[i] = sipgo.HeaderKV{K: name, V: strings.TrimSpace(param.V)}
	}
}

// Reason returns the phrase of a status that Trunkline sends.
func Reason(status int) string { return reasons[status] }

var reasons = map[int]string{
	100: "Trying",
	180: "Ringing",
	200: "OK",
	202: "Accepted",
	400: "Bad Request",
	401: "Unauthorized",
	403: "Forbidden",
	404: "Not Found",
	405: "Method Not Allowed",
	408: "Request Timeout",
	415: "Unsupported Media Type",
	416: "Unsupported URI Scheme",
	420: "Bad Extension",
	422: "Session Interval Too Small",
	480: "Temporarily Unavailable",
	481: "Call/Transaction Does Not Exist",
	482: "Loop Detected",
	486: "Busy Here",
	487: "Request Terminated",
	488: "Not Acceptable Here",
	489: "Bad Event",
	491: "Request Pending",
	500: "Server Internal Error",
	501: "Not Implemented",
	503: "Service Unavailable",
	504: "Server Time-out",
	505: "Version Not Supported",
	603: "Decline",
}
