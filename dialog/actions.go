package dialog

// ActionInfo describes one of an agent's actions or tools.
type ActionInfo struct {
	Name string
	// Changes says that a test of it sends a request which may change something.
	Changes bool
}

// Actions returns the agent's actions or tools.
func (a *Agent) Actions() []ActionInfo {
	if engine, ok := a.engine.(interface{ Actions() []ActionInfo }); ok {
		return engine.Actions()
	}
	return nil
}
