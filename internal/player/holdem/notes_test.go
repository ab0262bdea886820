package holdem

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/holdem"
)

func TestANewTableRemovesOnlyOldNotes(t *testing.T) {
	n := notes(t.TempDir())
	old, recent, fresh := common.Hash{1}, common.Hash{2}, common.Hash{3}
	require.NoError(t, n.add(old, 1, holdem.Note{}))
	require.NoError(t, n.add(recent, 1, holdem.Note{Exposed: true}))
	foreign := filepath.Join(string(n), "mine.json")
	require.NoError(t, os.WriteFile(foreign, nil, 0o600))
	const day = 24 * time.Hour
	for path, age := range map[string]time.Duration{n.path(old): notesLife + day, n.path(recent): notesLife - day, foreign: 2 * notesLife} {
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}

	require.NoError(t, n.add(fresh, 1, holdem.Note{}))
	require.NoFileExists(t, n.path(old))
	require.FileExists(t, foreign)
	decks, err := n.read(recent)
	require.NoError(t, err)
	require.True(t, decks[1].Exposed)
}
