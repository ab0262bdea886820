// Package health is what a node says of itself at /health, and how parlor status asks for it.
package health

import (
	"fmt"
	"slices"
)

// Report is the answer of /health.
type Report struct {
	// Status says whether the node's answers are up to date: ok, syncing, stalled or degraded.
	// A check can be bad while it is ok, as when another validator is down.
	Status string `json:"status"`
	Height uint64 `json:"height"`
	Peers  int    `json:"peers"`
	// Problem says why Status is not ok, if the node knows.
	Problem string  `json:"problem,omitempty"`
	Checks  []Check `json:"checks"`
}

// State is what came of a check.
type State string

// Only OK and Unchecked leave a node well.
const (
	OK        State = "ok"
	Bad       State = "bad"
	Unknown   State = "unknown"   // it cannot be told yet
	Unchecked State = "unchecked" // it can never be told on this node
)

// Topic is what a check looks at.
type Topic string

// The topics, in the order of a report.
const (
	Process     Topic = "process" // only parlor status can tell
	Folder      Topic = "folder"  // the same
	Blocks      Topic = "blocks"
	Peers       Topic = "peers"
	Validators  Topic = "validators"
	DoubleVotes Topic = "double-votes"
	Clock       Topic = "clock"
	Index       Topic = "index"
	Upgrade     Topic = "upgrade"
	Signing     Topic = "signing"
	Halt        Topic = "halt"
	Disk        Topic = "disk"
	Snapshots   Topic = "snapshots"
	Private     Topic = "private" // stands for those that strangers are not shown
)

// Check is one finding.
type Check struct {
	Topic  Topic  `json:"name"`
	State  State  `json:"state"`
	Detail string `json:"detail"`
	Advice string `json:"advice,omitempty"`
}

// Is makes a finding.
func (t Topic) Is(state State, format string, args ...any) Check {
	return Check{Topic: t, State: state, Detail: fmt.Sprintf(format, args...)}
}

// So adds what to do.
func (c Check) So(advice string) Check {
	c.Advice = advice
	return c
}

func (c Check) String() string {
	if c.Advice == "" {
		return c.Detail
	}
	return c.Detail + ": " + c.Advice
}

// Worst is Bad, Unknown or OK. No checks, or a state from a later release, prove nothing.
func Worst(checks []Check) State {
	switch {
	case slices.ContainsFunc(checks, func(c Check) bool { return c.State == Bad }):
		return Bad
	case !slices.ContainsFunc(checks, func(c Check) bool { return c.State == OK }),
		slices.ContainsFunc(checks, func(c Check) bool { return c.State != OK && c.State != Unchecked }):
		return Unknown
	}
	return OK
}
