package monitor

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

// wellView is north, one of four validators that have signed every block.
func wellView() view {
	now := time.Unix(2_000_000_000, 0)
	v := view{now: now, headTime: now.Add(-time.Second), height: 100, highest: 100, blockTime: time.Second, self: "north"}
	v.Stats = consensus.Stats{Peers: 3, CommittedAt: now, Records: map[string]consensus.Record{}, DoubleVotedAt: map[string]time.Time{}}
	for _, name := range []string{"north", "east", "south", "west"} {
		v.members = append(v.members, committee.Member{Name: name})
		v.Records[name] = record("++++++++++")
	}
	return v
}

// record reads votes, oldest first: + is signed and - is missed.
func record(votes string) (r consensus.Record) {
	for _, vote := range votes {
		r = r.With(vote == '+')
	}
	return r
}

func TestEachFaultFailsItsOwnCheck(t *testing.T) {
	const blind = "validators unknown, clock unknown, signing unknown"
	for name, c := range map[string]struct {
		harm                  func(*view)
		status, checks, words string
	}{
		"nothing":          {func(*view) {}, "ok", "", "4 of 4 are signing"},
		"a peer's boast":   {func(v *view) { v.highest = math.MaxUint64 - 1 }, "ok", "", "at block 100,"},
		"catching up":      {func(v *view) { v.Syncing, v.highest = true, 350 }, "syncing", "blocks bad, " + blind, "at block 100 of the 350 that peers claim, with 250 to go"},
		"no block":         {func(v *view) { v.now = v.now.Add(time.Minute) }, "stalled", "blocks bad, " + blind, "stalled at block 100, which is 1m1s old"},
		"slow blocks":      {func(v *view) { v.now, v.blockTime = v.now.Add(2*time.Minute), time.Minute }, "ok", "", "agrees"},
		"before the start": {func(v *view) { v.height, v.headTime = 0, v.now.Add(time.Hour) }, "ok", "blocks bad, " + blind, "starts in 1h0m0s"},
		"a slow clock":     {func(v *view) { v.headTime = v.now.Add(time.Minute) }, "ok", "clock unknown", "1m0s ahead"},
		"no peers":         {func(v *view) { v.Peers = 0 }, "ok", "peers bad", "no peer"},
		"alone":            {func(v *view) { v.Peers, v.members = 0, v.members[:1] }, "ok", "clock unchecked", "needs none"},
		"a full node":      {func(v *view) { v.self = "" }, "ok", "", "full node"},
		"just started":     {func(v *view) { clear(v.Records) }, "ok", "validators unknown, signing unknown", "too few blocks"},
		"a few missed":     {func(v *view) { v.Records["west"] = record("++++++----") }, "ok", "", "4 of 4"},
		"west is down":     {func(v *view) { v.Records["west"] = record("+++++-----") }, "ok", "validators bad", "west missed at least 5 of the last 10 blocks; 3 of 4"},
		"west is back":     {func(v *view) { v.Records["west"] = record(strings.Repeat("-", 99) + "++++++") }, "ok", "", "4 of 4"},
		"not signing":      {func(v *view) { v.Records["north"] = record("+-+-+-+---") }, "ok", "validators bad, signing bad", "signed 4 of the last 10"},
		"a double vote":    {func(v *view) { v.DoubleVotedAt["east"] = v.now.Add(-time.Hour) }, "ok", "double-votes bad", "east voted twice"},
		"one long ago":     {func(v *view) { v.DoubleVotedAt["east"] = v.now.Add(-25 * time.Hour) }, "ok", "", "none from the last day"},
		"the index":        {func(v *view) { v.indexBehind = true }, "degraded", "index bad", "index is behind"},
		"an upgrade":       {func(v *view) { v.newRules = consensus.UpgradeDue{Height: 3700, Rules: 9} }, "ok", "upgrade bad", "rules version 9, in about 1h0m0s"},
		"a later upgrade":  {func(v *view) { v.newRules = consensus.UpgradeDue{Height: 172_900, Rules: 9} }, "ok", "", "in about 2.0 days"},
		"a halt":           {func(v *view) { v.haltHeight = 160 }, "ok", "halt bad", "in about 1m0s"},
		"the latest halt":  {func(v *view) { v.haltHeight = math.MaxInt64 }, "ok", "", "days"},
	} {
		v := wellView()
		c.harm(&v)
		report := v.report(false)
		var notOK []string
		for _, check := range report.Checks {
			if check.State != health.OK {
				notOK = append(notOK, fmt.Sprint(check.Topic, " ", check.State))
			}
			assert.False(t, check.State == health.Bad && check.Advice == "", "%s: %s has no advice", name, check.Topic)
		}
		assert.Equal(t, c.status, report.Status, name)
		assert.Equal(t, c.checks, strings.Join(notOK, ", "), name)
		assert.Contains(t, fmt.Sprint(report.Checks), c.words, name)
		assert.Equal(t, health.Worst(report.Checks), health.Worst(v.report(true).Checks), "%s: a stranger gets the same verdict", name)
	}
}
