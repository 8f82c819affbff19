package agents

import (
	"fmt"
	"io/fs"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/records"
	"trunkline/internal/yamlfile"
)

// Check reads the source of one of the studio's agents, and confines it to what
// an author may reach. The definition may be built only if there are no problems.
func (s *Set) Check(id, source string) (*agentfile.Definition, []yamlfile.Problem) {
	var dir fs.FS
	if s.deployment.Allow.Files != "" {
		dir = os.DirFS(s.deployment.Allow.Files)
	}
	def, file := s.Reader().Inspect(filepath.Join(s.deployment.Allow.Files, id), []byte(source), dir)
	c := checker{s, file.Report}
	if def.ID != id {
		c.report("id", fmt.Sprintf("must stay %q; copy the agent to give it another id", id))
	}
	if def.AccessToken != "" {
		c.report("access_token", "remove this, since everyone in the studio could read it; make a token under Share")
	}
	s.deployment.CheckSpeech(def, func(_, problem string) { c.report("language", problem) })
	if own := def.Scripted(); own != nil {
		for name, defined := range own.Actions {
			c.action("actions."+name, &defined)
			own.Actions[name] = defined
		}
		if own.Fallback.Knowledge != nil {
			c.knowledge("fallback.knowledge", own.Fallback.Knowledge)
		}
	}
	if own := def.Autonomous(); own != nil {
		for i, entry := range own.Tools {
			c.tool("tools."+entry.Key, &own.Tools[i].Value)
		}
	}
	return def, file.Problems()
}

type checker struct {
	*Set
	report func(path, problem string)
}

func (c checker) tool(path string, t *tool.Definition) {
	if t.HTTP != nil {
		c.action(path+".http", t.HTTP)
	}
	if t.MCP != nil {
		c.remote(path+".mcp", &t.MCP.Remote)
	}
	if t.A2A != nil {
		c.remote(path+".a2a", t.A2A)
	}
	if t.Records != nil {
		c.records(path+".records", t.Records)
	}
	if t.Knowledge != nil {
		c.knowledge(path+".knowledge", &t.Knowledge.Collection)
	}
}

func (c checker) knowledge(path string, k *knowledge.Collection) {
	for i, name := range k.Paths {
		c.file(yamlfile.Index(path+".paths", i), name)
	}
	if k.Base != "" && !slices.Contains(c.stored.Bases, k.Base) {
		c.report(path+".base", "there is no such knowledge base; make it under Knowledge")
	}
}

func (c checker) action(path string, a *action.Definition) {
	a.Confine = c.deployment.Allow.confine
	c.request(path+".url", a.URL, a.Secrets())
}

func (c checker) remote(path string, r *tool.Remote) {
	r.Confine = c.deployment.Allow.confine
	c.request(path+".url", r.URL, r.Variables())
}

// request checks where secrets go. That can be done here, because a request's
// host is never a caller's or a model's to choose, and a redirect cannot leave it.
func (c checker) request(path, template string, references []string) {
	address, err := url.Parse(dialog.Fill(template, func(name string) string {
		if secret, ok := c.stored.Secrets[strings.TrimPrefix(name, "secrets.")]; ok && strings.HasPrefix(name, "secrets.") {
			return secret.Value
		}
		return "1"
	}))
	if err != nil {
		address = &url.URL{}
	}
	for _, reference := range references {
		switch secret, ok := c.stored.Secrets[strings.TrimPrefix(reference, "secrets.")]; {
		case !ok:
			c.report(path, fmt.Sprintf("${%s} is not set; an administrator can add it under Secrets", reference))
		case !mayGo(secret.Hosts, address):
			c.report(path, fmt.Sprintf("${%s} may be sent only to %s", reference, strings.Join(secret.Hosts, ", ")))
		}
	}
	if literal, err := netip.ParseAddr(address.Hostname()); err == nil && !c.deployment.Allow.permits(literal, nil) {
		c.report(path, errOwnNetwork.Error())
	}
}

func (c checker) records(path string, r *records.Definition) {
	if r.File != "" {
		c.file(path+".file", r.File)
	}
	reference, isSecret := dialog.Sole(r.Database)
	secret := c.stored.Secrets[strings.TrimPrefix(reference, "secrets.")]
	address, err := url.Parse(secret.Value)
	switch {
	case r.Database == "":
	case !isSecret:
		c.file(path+".database", r.Database)
	case !c.deployment.Allow.Databases:
		c.report(path+".database", "the studio's agents cannot read databases unless the deployment sets studio.allow.databases")
	case err != nil || !strings.HasPrefix(address.Scheme, "postgres") || !mayGo(secret.Hosts, address):
		c.report(path+".database", "must be a secret that holds a postgres:// address, and that lists its own host as postgres://HOST")
	}
}

func (c checker) file(path, name string) {
	if c.deployment.Allow.Files == "" {
		c.report(path, "the studio's agents cannot read the server's files unless the deployment names a folder under studio.allow.files")
	} else if !filepath.IsLocal(name) {
		c.report(path, "must be a path within the folder that the deployment shares with the studio")
	}
}
