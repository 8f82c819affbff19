package telemetry

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"trunkline/store"
)

// maxSpans wait for the collector. More are dropped.
const maxSpans = 16384

// Spans makes a trace of each conversation out of its records, after the fact. The trace's
// id comes from the conversation's, so turns on different nodes meet in it. Its methods do not block.
type Spans struct {
	provider *sdk.TracerProvider // nil without a collector
	tracer   trace.Tracer
}

// NewSpans sets up the exporter, without connecting to the collector yet. Run must be called, so that the last spans are sent.
func NewSpans(ctx context.Context, c OTLP, log *slog.Logger) (*Spans, error) {
	if c.URL == "" {
		return &Spans{}, nil
	}
	address, _ := url.Parse(c.URL) // Check has parsed it
	if !strings.HasSuffix(address.Path, "/v1/traces") {
		address = address.JoinPath("v1/traces")
	}
	exporter, err := otlptracehttp.New(ctx, otlptracehttp.WithEndpointURL(address.String()), otlptracehttp.WithHeaders(c.Headers))
	if err != nil {
		return nil, fmt.Errorf("set up telemetry.otlp: %w", err)
	}
	service, _ := resource.New(ctx, resource.WithAttributes(attribute.String("service.name", "trunkline")), // an attribute that cannot be detected is left out
		resource.WithHost(), resource.WithFromEnv())
	provider := sdk.NewTracerProvider(sdk.WithResource(service), sdk.WithIDGenerator(idGenerator{}), sdk.WithSampler(sdk.TraceIDRatioBased(c.Sample)),
		sdk.WithBatcher(loggedExporter{exporter, log}, sdk.WithMaxQueueSize(maxSpans), sdk.WithBatchTimeout(time.Second)))
	return &Spans{provider: provider, tracer: provider.Tracer("trunkline")}, nil
}

// Run waits for ctx to end, and sends the spans that are left.
func (s *Spans) Run(ctx context.Context) error {
	<-ctx.Done()
	if s.provider != nil {
		last, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		_ = s.provider.Shutdown(last) // a collector that is away is no reason to fail
	}
	return nil
}

// Ended makes the span of a whole conversation.
func (s *Spans) Ended(c store.Conversation) {
	if s.provider == nil {
		return
	}
	ctx := context.WithValue(context.Background(), rootSpanKey{}, rootSpan(c.ID))
	_, span := s.tracer.Start(ctx, "conversation", trace.WithTimestamp(c.Started), trace.WithSpanKind(trace.SpanKindServer), trace.WithAttributes(
		attribute.String("trunkline.conversation", c.ID), attribute.String("trunkline.agent", c.Agent),
		attribute.String("trunkline.channel", c.Channel), attribute.String("trunkline.outcome", c.Outcome)))
	if c.Outcome == "errored" {
		span.SetStatus(codes.Error, "")
	}
	span.End(trace.WithTimestamp(c.Ended))
}

// Turn makes the span of a turn, from the end of the caller's speech to the start of the reply, and one for each stage.
func (s *Spans) Turn(t store.Turn) {
	if s.provider == nil {
		return
	}
	parts, end := stages(t), t.At
	ctx := trace.ContextWithRemoteSpanContext(context.Background(), rootSpan(t.Conversation))
	ctx, span := s.tracer.Start(ctx, "turn", trace.WithTimestamp(parts[0].start), trace.WithAttributes(
		attribute.String("trunkline.agent", t.Agent), attribute.Int("trunkline.turn", t.Number), attribute.String("trunkline.input", t.Kind),
		attribute.String("trunkline.intent", t.Intent), attribute.Bool("trunkline.interrupted", t.Interrupted)))
	for _, part := range parts {
		if part.length <= 0 {
			continue
		}
		partEnd := part.start.Add(part.length)
		_, child := s.tracer.Start(ctx, part.name, trace.WithTimestamp(part.start))
		child.End(trace.WithTimestamp(partEnd))
		if partEnd.After(end) {
			end = partEnd
		}
	}
	if t.Failed {
		span.SetStatus(codes.Error, "")
	}
	span.End(trace.WithTimestamp(end))
}

// rootSpan returns the ids of a conversation's own span.
func rootSpan(conversation string) trace.SpanContext {
	sum := sha256.Sum256([]byte(conversation))
	return trace.NewSpanContext(trace.SpanContextConfig{TraceID: trace.TraceID(sum[8:]), SpanID: trace.SpanID(sum[:])})
}

// rootSpanKey is the context key of the ids that a conversation's span must get.
type rootSpanKey struct{}

// idGenerator gives a root span the ids in its context, and other spans random ones.
type idGenerator struct{}

func (idGenerator) NewIDs(ctx context.Context) (trace.TraceID, trace.SpanID) {
	known := ctx.Value(rootSpanKey{}).(trace.SpanContext)
	return known.TraceID(), known.SpanID()
}

func (idGenerator) NewSpanID(context.Context, trace.TraceID) (id trace.SpanID) {
	rand.Read(id[:])
	return id
}

// loggedExporter keeps failures in our log, and out of the SDK's global one.
type loggedExporter struct {
	sdk.SpanExporter
	log *slog.Logger
}

func (e loggedExporter) ExportSpans(ctx context.Context, spans []sdk.ReadOnlySpan) error {
	if err := e.SpanExporter.ExportSpans(ctx, spans); err != nil {
		e.log.Warn("spans were not exported", "spans", len(spans), "error", err)
	}
	return nil
}
