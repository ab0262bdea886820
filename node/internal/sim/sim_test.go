package sim_test

import (
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/node/internal/sim"
)

var (
	seed     = flag.Uint64("seed", 1, "the seed to replay, or the first of a soak")
	tables   = flag.Int("tables", 0, "the tables of the plan to replay")
	blocks   = flag.Uint64("blocks", 0, "the blocks of the plan to replay")
	thorough = flag.Bool("thorough", false, "whether the plan to replay is thorough")
	channels = flag.Bool("channels", false, "whether the plan to replay, or the whole soak, is of channels alone")
	actions  = flag.Int("actions", 0, "how many actions to soak for")
)

func run(t *testing.T, plan sim.Plan) *sim.Report {
	t.Helper()
	dir := t.TempDir()
	report, err := sim.Run(plan, dir, nil)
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

var shortPlan = sim.Plan{Seed: 1, Tables: 70, Blocks: 50, Thorough: true}

// wanted is every game played to its end, every kind of ending, and every action.
func wanted() []string {
	names := []string{
		"agreed", "closed", "draw", "resign", "timeout", "loss",
		"cash-out", "forced cash-out", "limit reached", "unplayed", "early reveal", "mine called safe", "house late",
		"contract: win", "contract: draw", "contract: timeout", "discarded by its rules",
		"direct move refunded", "refused at the gate", "no-op", "skipped", "reverted", "host paid", "treasury paid",
	}
	for _, info := range engines.Catalogue() {
		names = append(names, info.Name+": (win|draw|cash-out|last seat with chips)")
	}
	names = append(names, "in a token: holdem finished", "in a token: (dice|coinflip|roulette) finished", "in a token: (pig|race|ludo|monopoly) finished")
	for ending := holdem.LastSeat; ending.String() != ""; ending++ {
		names = append(names, "holdem: "+strings.Replace(ending.String(), "agreement", "agreed", 1))
	}
	names = append(names, "run-out", "with no dealer, last seat with chips", "with no dealer, out of time", "with no dealer, resignation")
	for _, kind := range []string{"1", "4", "5", "7"} {
		names = append(names, "type "+kind+" createApp: applied", "type "+kind+" transfer: applied")
	}
	names = append(names, "with an expiry, applied", "with an expiry, skipped", "twin offered", "type [157] transferToken: applied")
	for _, kind := range api.EntryKinds() {
		names = append(names, "entry: "+string(kind))
	}
	for name, method := range abi.Parsed().Methods {
		if !method.IsConstant() {
			names = append(names, "(native|evm) "+name+": applied")
		}
	}
	return names
}

func TestAShortRunReachesEverything(t *testing.T) {
	missing := wanted()
	// A change to the rules changes every draw, so the first plan may need quicker ones to reach something rare.
	for plan := shortPlan; len(missing) > 0 && plan.Seed <= 12; plan = (sim.Plan{Seed: plan.Seed + 1, Tables: 70, Blocks: 30}) {
		seen := strings.Join(slices.Collect(maps.Keys(run(t, plan).Seen)), "\n")
		missing = slices.DeleteFunc(missing, func(name string) bool { return regexp.MustCompile("(?m)(^|: )" + name + "$").MatchString(seen) })
		t.Logf("after %s, missing: %q", plan, missing)
	}
	require.Empty(t, missing)
}

func TestAShortRunOfChannelsReachesEveryDispute(t *testing.T) {
	missing := []string{
		"notice", "settled", "left by both", "held", "taken back", "closed", "moves hidden", "honest seat against a cheat",
		"wrong clock", "silence", "result kept for later", "crash before sending", "move lost", "moves out of order",
	}
	for seed := uint64(1); len(missing) > 0 && seed <= 6; seed++ {
		seen := run(t, sim.Plan{Seed: seed, Tables: 60, Blocks: 20, Channels: true}).Seen
		missing = slices.DeleteFunc(missing, func(name string) bool { return seen["channel: "+name] > 0 })
		t.Logf("after seed %d, missing: %q", seed, missing)
	}
	require.Empty(t, missing)
}

func TestASeedReplaysExactly(t *testing.T) {
	plan := sim.Plan{Seed: 7, Tables: 20, Blocks: 12}
	first := run(t, plan)
	require.Equal(t, first, run(t, plan))
	require.Greater(t, first.Actions, 200)
}

func TestReplay(t *testing.T) {
	if *tables == 0 {
		t.Skip("give the -seed, -tables and -blocks that a failure printed")
	}
	report := run(t, sim.Plan{Seed: *seed, Tables: *tables, Blocks: *blocks, Thorough: *thorough, Channels: *channels})
	logSeen(t, report.Seen)
	t.Logf("%d actions in %d blocks, ending in %s", report.Actions, report.Blocks, report.Head)
}

// soakPlan is mostly a short, crowded chain, which gives the most actions a second.
func soakPlan(seed uint64) sim.Plan {
	if *channels || seed%16 == 2 {
		return sim.Plan{Seed: seed, Tables: 100, Blocks: 90, Channels: true}
	}
	if seed%16 < 2 {
		return sim.Plan{Seed: seed, Tables: 100, Blocks: 300, Thorough: true}
	}
	return sim.Plan{Seed: seed, Tables: []int{200, 300, 400, 900}[seed%4], Blocks: 90}
}

// TestSoak logs each chain as it passes, so that runs over different seeds add up.
func TestSoak(t *testing.T) {
	if *actions == 0 {
		t.Skip("make soak runs this")
	}
	total, seen := 0, map[string]int{}
	for next := *seed; total < *actions; next++ {
		plan, began := soakPlan(next), time.Now()
		report := run(t, plan)
		total += report.Actions
		for name, count := range report.Seen {
			seen[name] += count
		}
		t.Logf("%s: %d actions and %d junk in %d blocks, %.0f s; %d so far", plan, report.Actions, report.Junk, report.Blocks, time.Since(began).Seconds(), total)
	}
	logSeen(t, seen)
}
