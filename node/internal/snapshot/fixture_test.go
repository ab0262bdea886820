package snapshot

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"testing"

	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/ethdb/memorydb"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/node/internal/chain"
)

// Sample is a real snapshot, unzipped so that it can be forged under a good checksum.
type Sample struct {
	Trust  Trust
	Stream []byte
}

// NewSample unzips a snapshot.
func NewSample(tb testing.TB, file []byte, trust Trust) Sample {
	_, zipped, _ := bytes.Cut(file, []byte("\n"))
	reader, err := gzip.NewReader(bytes.NewReader(zipped))
	require.NoError(tb, err)
	stream, err := io.ReadAll(reader)
	require.NoError(tb, err)
	return Sample{Trust: trust, Stream: stream}
}

// Records splits the stream.
func (s Sample) Records(tb testing.TB) (records [][]byte) {
	for stream := s.Stream; len(stream) > 0; {
		_, _, rest, err := rlp.Split(stream)
		require.NoError(tb, err)
		records, stream = append(records, stream[:len(stream)-len(rest)]), rest
	}
	return records
}

// Import reads a stream in place of the sample's, and returns the database that it fills.
func (s Sample) Import(stream []byte) (map[string]string, error) {
	file := bytes.NewBufferString(fmt.Sprintf(versionLine, version))
	zipped, _ := gzip.NewWriterLevel(file, gzip.NoCompression)
	_, _ = zipped.Write(stream) // A buffer cannot fail.
	_ = zipped.Close()
	reader, err := Open(file, s.Trust)
	if err != nil {
		return nil, err
	}
	db, err := rawdb.Open(memorydb.New(), rawdb.OpenOptions{})
	if err != nil {
		return nil, err
	}
	defer db.Close() //nolint:errcheck // It is in memory.
	if _, err := reader.Import(context.Background(), db, chain.Config{Genesis: ChainGenesis(s.Trust.Genesis)}); err != nil {
		return nil, err
	}
	contents, entries := map[string]string{}, db.NewIterator(nil, nil)
	defer entries.Release()
	for entries.Next() {
		contents[string(entries.Key())] = string(entries.Value())
	}
	for number := range reader.Summary.Number + 1 {
		hash := rawdb.ReadCanonicalHash(db, number)
		contents[fmt.Sprint(number)] = fmt.Sprintf("%x %x %x", rawdb.ReadHeaderRLP(db, hash, number), rawdb.ReadBodyRLP(db, hash, number), rawdb.ReadReceiptsRLP(db, hash, number))
	}
	return contents, entries.Error()
}

// Heading is the record that starts a block.
type Heading = heading

// ChainGenesis is a network's genesis in the chain's form.
func ChainGenesis(g *genesis.Genesis) chain.Genesis {
	return chain.Genesis{ChainID: g.ChainID, Time: g.Time, GroupKey: g.Validators.GroupKey(), Apps: g.Apps(), Coins: g.Coins()}
}
