package rtc

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/interceptor/pkg/report"
	"github.com/pion/logging"
	"github.com/pion/transport/v5/stdnet"
	"github.com/pion/webrtc/v4"

	"trunkline/media"
)

const (
	// A browser that has sent nothing for the sum of the first two is gone. Until then it may restart ICE.
	iceDisconnected = 5 * time.Second
	iceFailed       = 25 * time.Second
	iceKeepAlive    = 2 * time.Second

	udpBuffer      = 4 << 20         // bytes; every call shares the socket
	tcpWriteBuffer = 16 << 10        // bytes a connection, about two seconds; more audio is dropped
	tcpReadQueue   = 32              // packets
	maxMessage     = 2 << 10         // bytes from the browser on the data channel
	reportPeriod   = 5 * time.Second // of RTCP, as browsers have it for audio
	mimeEvents     = "audio/telephone-event"
)

// opusCodec asks for wide band, which is all that the pipeline keeps, and for redundancy against loss.
var opusCodec = webrtc.RTPCodecCapability{
	MimeType: webrtc.MimeTypeOpus, ClockRate: 48000, Channels: 2,
	SDPFmtpLine: "minptime=10;useinbandfec=1;maxplaybackrate=16000",
}

// An engine makes peer connections that share one UDP port and one TCP port.
type engine struct {
	*webrtc.API
	udp         ice.UDPMux
	tcp         ice.TCPMux
	address     net.Addr
	certificate webrtc.Certificate
}

func newEngine(config Config) (*engine, error) {
	address, err := config.address()
	if err != nil {
		return nil, err
	}
	logs := noLogs{logging.NewDefaultLeveledLoggerForScope("", logging.LogLevelDisabled, io.Discard)}
	e := &engine{}
	e.certificate, err = newCertificate()
	if err != nil {
		return nil, err
	}
	if err := e.listen(address, config.Listen == "", logs.NewLogger("ice")); err != nil {
		return nil, err
	}
	settings, settingsErr := e.settings(address.Addr(), config)
	settings.LoggerFactory = logs
	codecs, codecsErr := newCodecs()
	reports := &interceptor.Registry{}
	reportsErr := webrtc.ConfigureRTCPReportsWithOptions(reports,
		[]report.ReceiverOption{report.ReceiverInterval(reportPeriod), report.WithReceiverLoggerFactory(logs)},
		report.SenderInterval(reportPeriod), report.WithSenderLoggerFactory(logs))
	if err := errors.Join(settingsErr, codecsErr, reportsErr); err != nil {
		return nil, errors.Join(err, e.close())
	}
	e.API = webrtc.NewAPI(webrtc.WithSettingEngine(settings), webrtc.WithMediaEngine(codecs), webrtc.WithInterceptorRegistry(reports))
	return e, nil
}

// noLogs stands in for pion's own log, which would name callers' addresses. A call's failure is logged once, by the server.
type noLogs struct{ disabled logging.LeveledLogger }

func (n noLogs) NewLogger(string) logging.LeveledLogger { return n.disabled }

// newCertificate returns one for all calls. A browser checks only that it is the one that the answer names.
func newCertificate() (webrtc.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return webrtc.Certificate{}, err
	}
	now, name := time.Now(), pkix.Name{CommonName: "trunkline"}
	certificate, err := webrtc.NewCertificate(key, x509.Certificate{Subject: name, NotBefore: now.AddDate(0, 0, -1), NotAfter: now.AddDate(20, 0, 0)})
	if err != nil {
		return webrtc.Certificate{}, err
	}
	return *certificate, nil
}

// listen binds the ports. local keeps other machines out.
func (e *engine) listen(address netip.AddrPort, local bool, log logging.LeveledLogger) error {
	bound, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(address))
	if err != nil {
		return err
	}
	_ = bound.SetReadBuffer(udpBuffer) // the system's limit may be lower
	udp, err := media.SharePort(bound)
	if err != nil {
		return err
	}
	if local { // the UDP port stays on every address, because Firefox sends no media to loopback
		address = netip.MustParseAddrPort("127.0.0.1:0")
		udp.Hears, err = thisMachine()
	}
	if err != nil {
		return errors.Join(err, udp.Close())
	}
	tcp, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(address))
	if err != nil {
		return errors.Join(err, udp.Close())
	}
	e.address = udp.LocalAddr()
	e.udp = webrtc.NewICEUDPMux(log, udp)
	e.tcp = ice.NewTCPMuxDefault(ice.TCPMuxParams{Listener: tcp, Logger: log, ReadBufferSize: tcpReadQueue, WriteBufferSize: tcpWriteBuffer})
	return nil
}

// thisMachine returns a test for the addresses that are assigned to this machine.
func thisMachine() (func(netip.Addr) bool, error) {
	assigned, err := net.InterfaceAddrs()
	var own []netip.Addr
	for _, network := range assigned {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil {
			own = append(own, prefix.Addr())
		}
	}
	return func(host netip.Addr) bool { return slices.Contains(own, host) }, err
}

func (e *engine) settings(ip netip.Addr, config Config) (settings webrtc.SettingEngine, err error) {
	interfaces, err := stdnet.NewNet() // or each call would ask the kernel for them
	if err != nil {
		return settings, err
	}
	settings.SetNet(interfaces)
	// A lite agent only answers checks, so an offer cannot make it send to an address of the offerer's choosing.
	settings.SetLite(true)
	settings.DisableActiveTCP(true)
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetICETimeouts(iceDisconnected, iceFailed, iceKeepAlive)
	settings.SetICEUDPMux(e.udp)
	settings.SetICETCPMux(e.tcp)
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6, webrtc.NetworkTypeTCP4, webrtc.NetworkTypeTCP6})
	settings.SetIncludeLoopbackCandidate(ip.IsLoopback() || config.Listen == "")
	settings.SetIPFilter(func(local net.IP) bool { return ip.IsUnspecified() || local.Equal(ip.AsSlice()) })
	settings.SetSCTPMaxMessageSize(maxMessage)
	if config.Advertise != "" {
		err = settings.SetICEAddressRewriteRules(webrtc.ICEAddressRewriteRule{External: []string{config.Advertise}, AsCandidateType: webrtc.ICECandidateTypeHost})
	}
	return settings, err
}

func newCodecs() (*webrtc.MediaEngine, error) {
	codecs := &webrtc.MediaEngine{}
	for _, codec := range []webrtc.RTPCodecParameters{
		{RTPCodecCapability: opusCodec, PayloadType: 111},
		{RTPCodecCapability: webrtc.RTPCodecCapability{MimeType: mimeEvents, ClockRate: opusCodec.ClockRate}, PayloadType: 110},
	} {
		if err := codecs.RegisterCodec(codec, webrtc.RTPCodecTypeAudio); err != nil {
			return nil, fmt.Errorf("register %s: %w", codec.MimeType, err)
		}
	}
	return codecs, nil
}

func (e *engine) close() error { return errors.Join(e.udp.Close(), e.tcp.Close()) }
