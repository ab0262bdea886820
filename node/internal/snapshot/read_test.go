package snapshot_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rlp"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/internal/network/testnet"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
)

var made *snapshot.Sample

// sample is a snapshot of a real validator's first two blocks.
func sample(tb testing.TB) snapshot.Sample {
	if made != nil {
		return *made
	}
	dir := tb.TempDir()
	nodes, err := testnet.Init(dir, 1, 0, time.Second)
	require.NoError(tb, err)
	h := nodes[0].Home
	config := nodeConfig(tb, h)
	config.Settings.HaltHeight = 2
	running, err := node.Start(config)
	require.NoError(tb, err)
	require.ErrorIs(tb, running.Wait(tb.Context()), node.ErrHalted)
	require.NoError(tb, running.Close())

	path := filepath.Join(dir, "snapshot")
	summary, err := node.CreateSnapshot(tb.Context(), string(h), path)
	require.NoError(tb, err)
	file, err := os.ReadFile(path)
	require.NoError(tb, err)
	g, err := h.Genesis()
	require.NoError(tb, err)
	made = new(snapshot.NewSample(tb, file, snapshot.Trust{Genesis: g, Hash: summary.Hash}))
	return *made
}

func TestEveryRecordIsChecked(t *testing.T) {
	s := sample(t)
	_, err := s.Import(s.Stream)
	require.NoError(t, err)
	records := s.Records(t)
	sizes := map[int]int{}
	for i, record := range records {
		// Most records are storage slots, of a few sizes.
		if sizes[len(record)]++; sizes[len(record)] > 2 {
			continue
		}
		changed := slices.Clone(record)
		changed[len(changed)-1] ^= 1
		for name, replacement := range map[string][][]byte{"dropped": nil, "repeated": {record, record}, "changed": {changed}} {
			_, err := s.Import(bytes.Join(slices.Concat(records[:i], replacement, records[i+1:]), nil))
			require.Error(t, err, "record %d of %d was %s", i, len(records), name)
		}
	}
}

func TestOversizedRecordsAreRefusedUnread(t *testing.T) {
	s := sample(t)
	records := s.Records(t)
	_, err := s.Import(slices.Concat(records[0], []byte{0xfc, 1, 0, 0, 0, 0}))
	require.ErrorContains(t, err, "the limit is")
	many, err := rlp.EncodeToBytes(make([]uint, 100_000))
	require.NoError(t, err)
	_, err = s.Import(slices.Concat(records[0], records[1], many))
	require.ErrorContains(t, err, "no block can hold")
}

// Protobuf can spell one value in several ways, so a change may be harmless.
func TestNoChangeGivesAnotherChain(t *testing.T) {
	s := sample(t)
	want, err := s.Import(s.Stream)
	require.NoError(t, err)
	records := s.Records(t)
	rapid.Check(t, func(t *rapid.T) {
		forged := slices.Clone(records)
		// rapid favours numbers near 0: the tip and the blocks, which have the most kinds of field.
		i := (rapid.IntRange(-1, len(records)-2).Draw(t, "record") + len(records)) % len(records)
		forged[i] = slices.Clone(forged[i])
		forged[i][rapid.Uint32().Draw(t, "byte")%uint32(len(forged[i]))] ^= rapid.ByteRange(1, 255).Draw(t, "bits")
		if got, err := s.Import(bytes.Join(forged, nil)); err == nil {
			require.Equal(t, want, got)
		}
	})
}

// FuzzImport splices bytes into a real snapshot, since each run's is of a new network.
func FuzzImport(f *testing.F) {
	s := sample(f)
	want, err := s.Import(s.Stream)
	require.NoError(f, err)
	f.Add(uint(0), uint8(0), []byte{})
	f.Add(uint(100), uint8(1), []byte{0xc0})
	f.Add(uint(len(s.Stream)-200), uint8(2), []byte{0xff, 0xff})
	f.Fuzz(func(t *testing.T, at uint, drop uint8, insert []byte) {
		from := int(at % uint(len(s.Stream)))
		if got, err := s.Import(slices.Concat(s.Stream[:from], insert, s.Stream[min(from+int(drop), len(s.Stream)):])); err == nil {
			require.Equal(t, want, got)
		}
	})
}
