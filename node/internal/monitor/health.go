// Package monitor tells operators how a node is doing, at /health and /metrics.
package monitor

import (
	"crypto/subtle"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/faucet"
)

// Monitor watches one node.
type Monitor struct {
	Core *core.Core
	// Engine is nil on a dev chain.
	Engine *consensus.Engine
	// Faucet is nil if the node has none.
	Faucet *faucet.Faucet
	// Snapshots checks the schedule of snapshots, and is nil if the node has none.
	Snapshots func() health.Check
}

// Health answers 200 while the node follows a chain that moves, and otherwise 503.
// A public page keeps the private checks from all who lack the token.
func (m Monitor) Health(token string, public bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		given := r.Header.Get(health.TokenHeader)
		if given != "" && subtle.ConstantTimeCompare([]byte(given), []byte(token)) != 1 {
			http.Error(w, "that token is another node's", http.StatusForbidden)
			return
		}
		report := m.look().report(public && given == "")
		w.Header().Set("Content-Type", "application/json")
		if report.Status != "ok" {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_ = json.NewEncoder(w).Encode(report) // A client that has gone needs no answer.
	})
}

func (v view) status() string {
	switch {
	case v.Syncing:
		return "syncing"
	case v.stale():
		return "stalled"
	case v.indexBehind, v.Problem.State == health.Bad:
		return "degraded"
	}
	return "ok"
}

func (v view) report(forStranger bool) health.Report {
	report := health.Report{Status: v.status(), Height: v.height, Peers: v.Peers}
	if v.Problem.State == health.Bad {
		report.Problem = v.Problem.String()
	} else if v.indexBehind {
		report.Problem = v.index().String()
	}
	open, private := []health.Check{v.blocks(), v.index()}, v.files
	if !v.dev() {
		open = []health.Check{v.blocks(), v.peers(), v.validators(), v.doubleVotes(), v.clock(), v.index(), v.upgrade()}
		private = append([]health.Check{v.signing(), v.halt()}, v.files...)
	}
	if forStranger {
		private = []health.Check{withheld(private)}
	}
	report.Checks = slices.Concat(open, private)
	return report
}

// withheld does not tell whether the node is a validator, or how little would fill its disk.
func withheld(checks []health.Check) health.Check {
	if state := health.Worst(checks); state != health.OK {
		return health.Private.Is(state, "a check that a public node does not show has not passed").So("run parlor status --datadir on its machine")
	}
	return health.Private.Is(health.OK, "the checks that a public node does not show found nothing wrong")
}
