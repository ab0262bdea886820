package network

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// TestE2EOneNetworkOutlastsEveryFault takes it through a short form of each test below.
func TestE2EOneNetworkOutlastsEveryFault(t *testing.T) {
	long(t)
	began := time.Now()
	step := func(name string) { t.Logf("%3.0f s: %s", time.Since(began).Seconds(), name) }
	all := found(t)
	validators, full := all[:4], all[4]
	cable := validators.wire(t)

	step("a partition")
	validators.start().agree()
	validators.survivesPartition(t, cable)

	step("kill -9 under load")
	validators.survivesKills(t, 2)

	step("a late full node, and games")
	full.start()
	all.agree()
	all.play(t,
		match{ticTacToe, toTheEnd, [2]seat{{all[0], 0, false}, {full, 1, true}}},
		match{race, 3, [2]seat{{all[2], 2, true}, {all[3], 3, false}}},
		match{race, 3, [2]seat{{full, 4, false}, {all[1], 5, false}}})

	step("one validator down, then two")
	all[3].Kill()
	all[0].submit(t, 0)()
	all.survivesTwoDown(t)

	step("a replacement")
	next := validators.replace(t, all[3], full)
	nodes{all[3], all[0]}.kill()
	step("a game that needs the newcomer's share")
	next[1:].play(t, match{race, 1, [2]seat{{all[1], 0, false}, {full, 1, false}}})
	next[1:].stop()
}

func TestE2EGamesEndWithOneValidatorDownAndSurviveTwo(t *testing.T) {
	long(t)
	all := newTestnet(t, 4, 1).start()
	all.agree()
	all.play(t,
		match{race, toTheEnd, [2]seat{{all[0], 0, false}, {all[4], 1, true}}},
		match{race, toTheEnd, [2]seat{{all[1], 2, true}, {all[2], 3, false}}},
		match{chess, 20, [2]seat{{all[3], 4, true}, {all[4], 5, false}}})

	all[3].Kill()
	nodes{all[0], all[1], all[2], all[4]}.play(t,
		match{ticTacToe, toTheEnd, [2]seat{{all[0], 0, false}, {all[4], 6, true}}},
		match{race, 4, [2]seat{{all[1], 2, false}, {all[2], 3, false}}})
	require.Positive(t, all[0].metric(`parlor_missed_shares_total{validator="node3"}`))
	all[4].seesMissing(all[3])
	all.survivesTwoDown(t)
}

// With one validator down, each seed needs the share of every other, and only the sentry can pass them on.
func TestE2EDiceRollThroughASentryAndAfterAllAreKilled(t *testing.T) {
	long(t)
	all := newTestnet(t, 4, 1)
	up, sentry := all[1:], all[4]
	for _, n := range all[:4] {
		n.flags = []string{"--p2p.peers", sentry.peer()}
	}
	up.start().agree()
	up.kill()
	up.start().agree()
	up.play(t, match{race, 2, [2]seat{{all[1], 0, false}, {sentry, 1, true}}})
	require.EqualValues(t, 1, all[1].metric("parlor_peers"))
	require.Positive(t, all[1].metric(`parlor_missed_shares_total{validator="node0"}`))
}

func TestE2EPartitionsHealWithNoFork(t *testing.T) {
	long(t)
	all := newTestnet(t, 4, 0)
	cable := all.wire(t)
	all.start().agree()
	for i := range 5 {
		// Each cut falls at another point of the round.
		time.Sleep(time.Duration(i) * 240 * time.Millisecond)
		all.survivesPartition(t, cable)
	}
}

func TestE2EValidatorsAreReplacedTwiceAndALateNodeReplaysItAll(t *testing.T) {
	long(t)
	all := newTestnet(t, 4, 3)
	all[:6].start().agree()
	all[3].Kill() // Its keys are lost: it takes no part in the ceremony.
	second := all[:4].replace(t, all[3], all[4])
	third := second.replace(t, all[0], all[5])
	nodes{all[0], all[1]}.kill()
	rest := third[1:]
	rest.play(t, match{race, 4, [2]seat{{all[4], 0, false}, {all[5], 1, true}}})

	// Of the validators in its genesis, only one still answers.
	all[6].start()
	rest = append(rest, all[6])
	rest.agree()
	rest.play(t, match{race, 1, [2]seat{{all[6], 2, false}, {all[5], 3, false}}})
	rest.kill()
	rest.start().agree()
}

func TestE2EFourValidatorsHaltTogetherAndGoOn(t *testing.T) {
	long(t)
	newTestnet(t, 4, 1).haltAndGoOn(t, 6)
}
