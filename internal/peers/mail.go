package peers

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The mail servers' one account, and the password or access token that it signs in with.
const (
	MailUser     = "help@shop.example"
	MailPassword = "open sesame"
)

// MailHost is on loopback, but is not a name for which the gateway does without TLS.
const MailHost = "127.0.0.2"

// Mail is Postfix, which delivers to maildirs and to nowhere else, and Dovecot, which serves MailUser's.
// Every address at home.example is delivered to one maildir, except that nobody@ is refused and gone@ bounces.
type Mail struct {
	// Relay takes mail from anybody. The others have TLS, and need the account.
	Relay, Submission, SubmissionTLS, IMAP, IMAPTLS string

	postfix, dovecot *process
}

const postfixMain = `compatibility_level = 3.6
queue_directory = DIR/queue
data_directory = DIR/data
maillog_file = DIR/postfix.log
maillog_file_prefixes = DIR
myhostname = mail.shop.example
inet_interfaces = loopback-only
inet_protocols = ipv4
mydestination =
alias_maps =
default_transport = error:no such mailbox
smtp_dns_support_level = disabled
smtpd_peername_lookup = no
message_size_limit = 50000000
virtual_mailbox_limit = 0
virtual_mailbox_domains = shop.example home.example
virtual_mailbox_base = DIR/mail
virtual_mailbox_maps = inline:{ help@shop.example=help/, @home.example=home/ }
virtual_uid_maps = static:65534
virtual_gid_maps = static:65534
transport_maps = inline:{ { gone@home.example = error:5.1.1 no such user } }
smtpd_reject_unlisted_recipient = no
smtpd_recipient_restrictions = check_recipient_access inline:{ nobody@home.example=REJECT }
smtpd_tls_chain_files = KEY CERTIFICATE
smtpd_sasl_type = dovecot
smtpd_sasl_path = DIR/auth
submission = permit_sasl_authenticated reject
`

const postfixMaster = `RELAY inet n - n - - smtpd
SUBMISSION inet n - n - - smtpd -o smtpd_tls_security_level=encrypt -o smtpd_sasl_auth_enable=yes -o smtpd_sender_restrictions=$submission
WRAPPED inet n - n - - smtpd -o smtpd_tls_wrappermode=yes -o smtpd_sasl_auth_enable=yes -o smtpd_sender_restrictions=$submission
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
`

const dovecotConf = `base_dir = DIR/run
state_dir = DIR/state
log_path = DIR/dovecot.log
protocols = imap
listen = HOST
ssl = required
ssl_cert = <CERTIFICATE
ssl_key = <KEY
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_location = maildir:DIR/mail/help
passdb {
  driver = passwd-file
  args = DIR/passwords
}
userdb {
  driver = static
  args = uid=65534 gid=65534 home=DIR/mail/help
}
service imap-login {
  chroot =
  inet_listener imap {
    port = IMAPPORT
  }
  inet_listener imaps {
    port = IMAPSPORT
  }
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service auth {
  unix_listener DIR/auth {
    mode = 0666
  }
}
`

// StartMail starts both servers with a certificate for MailHost. They need root, so without it the test is skipped.
func StartMail(t testing.TB, certificate, key string) *Mail {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("Postfix needs root")
	}
	first := FreePorts(t)
	at := func(n int) string { return fmt.Sprint(MailHost, ":", first+n) }
	m := &Mail{Relay: at(0), Submission: at(1), SubmissionTLS: at(2), IMAP: at(3), IMAPTLS: at(4)}
	dir := sharedFolder(t)
	m.postfix = &process{t: t, name: "/usr/lib/postfix/sbin/master", dir: dir, done: make(chan struct{})}
	m.dovecot = &process{t: t, name: "dovecot", dir: dir, done: make(chan struct{})}
	fill := strings.NewReplacer("DIR", dir, "HOST", MailHost, "CERTIFICATE", certificate, "KEY", key, "RELAY", m.Relay, "SUBMISSION", m.Submission,
		"WRAPPED", m.SubmissionTLS, "IMAPPORT", fmt.Sprint(first+3), "IMAPSPORT", fmt.Sprint(first+4))
	for name, text := range map[string]string{"main.cf": postfixMain, "master.cf": postfixMaster, "dovecot.conf": dovecotConf, "passwords": MailUser + ":{PLAIN}" + MailPassword} {
		m.postfix.write(name, fill.Replace(text))
	}
	// Postfix waits for a file that is this new to settle.
	prepare := exec.Command("sh", "-ec", `chmod 644 *; touch -d '1 minute ago' *.cf; install -d -o nobody mail; install -d -o postfix data
		mkdir -p queue/pid; cd queue; install -d -o postfix -m 700 active bounce corrupt defer deferred hold incoming private public trace`)
	prepare.Dir = dir
	if out, err := prepare.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s; install the package postfix", err, out)
	}
	m.dovecot.start("dovecot-imapd", "-F", "-c", m.dovecot.path("dovecot.conf"))
	m.postfix.start("postfix", "-c", dir, "-s")
	m.dovecot.await("its port", listening(m.IMAPTLS))
	m.postfix.await("its port", listening(m.Relay))
	return m
}

// sharedFolder returns a temporary folder that the servers' own users may enter.
func sharedFolder(t testing.TB) string {
	dir, err := os.MkdirTemp("", "trunkline-mail")
	if err == nil {
		t.Cleanup(func() { os.RemoveAll(dir) })
		err = os.Chmod(dir, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func listening(address string) func() bool {
	return func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	}
}

// Delivered returns the messages that have reached home.example.
func (m *Mail) Delivered() (messages []string) {
	paths, _ := filepath.Glob(m.postfix.path("mail/home/new/*")) // the pattern is well formed
	for _, path := range paths {
		messages = append(messages, m.postfix.read("mail/home/new/"+filepath.Base(path)))
	}
	return messages
}

// Renumber makes Dovecot give the inbox a new UIDVALIDITY, as a restore from a backup does. No client may be connected.
func (m *Mail) Renumber() {
	if out, err := exec.Command("doveadm", "-c", m.dovecot.path("dovecot.conf"), "mailbox", "update", "-u", MailUser, "--uid-validity", "7", "INBOX").CombinedOutput(); err != nil {
		m.dovecot.t.Fatalf("%v: %s", err, out)
	}
}
