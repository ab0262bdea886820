package sim_test

import (
	"flag"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/node/internal/sim"
)

var (
	seed     = flag.Uint64("seed", 1, "the seed to replay, or the first of a soak")
	tables   = flag.Int("tables", 0, "the tables of the plan to replay")
	blocks   = flag.Uint64("blocks", 0, "the blocks of the plan to replay")
	thorough = flag.Bool("thorough", false, "whether the plan to replay is thorough")
	actions  = flag.Int("actions", 0, "how many actions to soak for")
)

func run(t *testing.T, plan sim.Plan, witness sim.Witness) *sim.Report {
	t.Helper()
	dir := t.TempDir()
	report, err := sim.Run(plan, dir, witness)
	if err != nil {
		t.Fatal(err)
	}
	require.NoError(t, os.RemoveAll(dir))
	return report
}

func logSeen(t *testing.T, seen map[string]int) {
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		t.Logf("%9d  %s", seen[name], name)
	}
}

func TestReplay(t *testing.T) {
	if *tables == 0 {
		t.Skip("give the -seed, -tables and -blocks that a failure printed")
	}
	report := run(t, sim.Plan{Seed: *seed, Tables: *tables, Blocks: *blocks, Thorough: *thorough}, nil)
	logSeen(t, report.Seen)
	t.Logf("%d actions in %d blocks, ending in %s", report.Actions, report.Blocks, report.Head)
}

// soakPlan is mostly a short, crowded chain, which gives the most actions a second.
func soakPlan(seed uint64) sim.Plan {
	if seed%16 < 2 {
		return sim.Plan{Seed: seed, Tables: 100, Blocks: 300, Thorough: true}
	}
	return sim.Plan{Seed: seed, Tables: 200 + 100*int(seed%3), Blocks: 90}
}

// TestSoak logs each chain as it passes, so that runs over different seeds add up.
func TestSoak(t *testing.T) {
	if *actions == 0 {
		t.Skip("make soak runs this")
	}
	total, seen := 0, map[string]int{}
	for next := *seed; total < *actions; next++ {
		plan, began := soakPlan(next), time.Now()
		report := run(t, plan, nil)
		total += report.Actions
		for name, count := range report.Seen {
			seen[name] += count
		}
		t.Logf("%s: %d actions and %d junk in %d blocks, %.0f s; %d so far", plan, report.Actions, report.Junk, report.Blocks, time.Since(began).Seconds(), total)
	}
	logSeen(t, seen)
}
