package consensus

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	cmtconsensus "github.com/cometbft/cometbft/consensus"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/stretchr/testify/require"
)

// afterMark counts the steps that CometBFT would replay from a log after a crash.
func afterMark(t *testing.T, path string, height int64) (steps int) {
	wal, err := cmtconsensus.NewWAL(path)
	require.NoError(t, err)
	defer wal.Group().Close()
	rest, found, err := wal.SearchForEndHeight(height, new(cmtconsensus.WALSearchOptions))
	require.NoError(t, err)
	require.True(t, found, "the end of block %d", height)
	for decoder := cmtconsensus.NewWALDecoder(rest); ; steps++ {
		if _, err := decoder.Decode(); err != nil {
			require.ErrorIs(t, err, io.EOF)
			require.NoError(t, rest.Close())
			return steps
		}
	}
}

func TestTrimmingKeepsAllOfTheLogThatACrashNeeds(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	path, trimmer, pieces := filepath.Join(dir, "wal"), walTrimmer{dir: dir}, 0
	wal, err := cmtconsensus.NewWAL(path)
	require.NoError(t, err)
	defer wal.Group().Close()
	write := func(message cmtconsensus.WALMessage) {
		require.NoError(t, wal.WriteSync(message))
		if random.IntN(3) == 0 {
			wal.Group().RotateFile()
			pieces++
		}
	}
	for height := int64(1); height <= 40; height++ {
		write(cmtconsensus.EndHeightMessage{Height: height})
		require.NoError(t, trimmer.trim())
		steps := random.IntN(5)
		for range steps {
			write(cmttypes.EventDataRoundState{Height: height + 1})
		}
		require.Equal(t, steps, afterMark(t, path, height))
	}
	require.Greater(t, pieces, 20)
	for range 2 {
		require.NoError(t, wal.WriteSync(cmtconsensus.EndHeightMessage{Height: 41}))
		require.NoError(t, trimmer.trim())
	}
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, left, 1)
}
