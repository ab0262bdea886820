package pig

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/gametest"
)

func rollAll(t *testing.T, match *game.Match, faces ...uint64) {
	for _, face := range faces {
		require.NoError(t, match.Play([]byte{roll}, face-1))
	}
}

func startAt(t *testing.T, at table) *game.Match {
	match := gametest.Start(t, Game)
	at.store(match.Position.State)
	return match
}

func TestHoldingBanksAndAOneLoses(t *testing.T) {
	match := gametest.Start(t, Game)
	require.ErrorContains(t, gametest.Try(match, "hold"), "no points to hold")
	rollAll(t, match, 6, 2)
	require.Equal(t, "holds 8 and has 8", engine{}.Narrate(match.Position, []byte{hold}, 0))
	gametest.Play(t, match, "hold")
	rollAll(t, match, 5)
	require.Equal(t, "rolls 1 and loses 5 points", engine{}.Narrate(match.Position, []byte{roll}, 0))
	rollAll(t, match, 1)
	require.Equal(t, game.TurnOf(1), match.Result)
	require.Equal(t, view{Scores: []int{0, 8}, Goal: 100, Die: 1, Roller: 0}, gametest.View[view](t, match))
}

func TestOnlyBankingAHundredWins(t *testing.T) {
	match := startAt(t, table{scores: [4]uint8{0, 94}})
	rollAll(t, match, 6)
	require.False(t, match.Over())
	require.Equal(t, game.Win(1, endBanked), gametest.Play(t, match, "hold").Result)

	match = startAt(t, table{scores: [4]uint8{0, 94}, points: 5})
	require.Equal(t, game.TurnOf(0), gametest.Play(t, match, "hold").Result)
}

func TestPointsDoNotWrap(t *testing.T) {
	match := startAt(t, table{points: 65_534})
	rollAll(t, match, 3)
	require.Equal(t, game.Win(1, endBanked), gametest.Play(t, match, "hold").Result)
}

func TestAdvice(t *testing.T) {
	for at, want := range map[table]byte{
		{points: 20}:                          roll,
		{points: 21}:                          hold,
		{scores: [4]uint8{48, 0}, points: 26}: roll,
		{scores: [4]uint8{90, 0}, points: 60}: roll,
		{scores: [4]uint8{0, 97}, points: 3}:  hold,
	} {
		require.Equal(t, []byte{want}, engine{}.Advise(startAt(t, at).Position, 0), "%+v", at)
	}
}
