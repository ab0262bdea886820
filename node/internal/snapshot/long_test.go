package snapshot_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	cmted25519 "github.com/cometbft/cometbft/crypto/ed25519"
	cmtproto "github.com/cometbft/cometbft/proto/tendermint/types"
	cmtstate "github.com/cometbft/cometbft/state"
	cmttypes "github.com/cometbft/cometbft/types"
	curve "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/beacon"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/network/testnet"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
	"github.com/parlor-chain/parlor/zbc"
)

type heading = snapshot.Heading

// busyEvery is how many blocks of a longChain there are to each that has transactions.
const busyEvery = 100

// longChain is a long chain made cheaply. Its busy blocks are really run, on a short chain,
// and are then spaced out with empty ones. Every seed has the group's real signature.
type longChain struct {
	tb                  testing.TB
	length              uint64
	validator, follower home.Home
	genesis             *genesis.Genesis
	keys                *home.Keys
	first               *types.Header
	// short is the records of the short chain's snapshot: the block that makes the genesis's allocations, an empty one, and then the busy ones.
	short  [][]byte
	proofs []chain.SeedProof // by block
}

func newLongChain(tb testing.TB, length uint64) *longChain {
	nodes, err := testnet.Init(tb.TempDir(), 1, 1, time.Second)
	require.NoError(tb, err)
	c := &longChain{tb: tb, length: length, validator: nodes[0].Home, follower: nodes[1].Home}
	c.genesis, err = c.validator.Genesis()
	require.NoError(tb, err)
	c.genesis.Time -= length + 1
	for _, n := range nodes {
		require.NoError(tb, os.Remove(n.Home.Path(home.GenesisFile)))
		require.NoError(tb, files.CreateJSON(n.Home.Path(home.GenesisFile), c.genesis))
	}
	c.keys, err = c.validator.Unlock(nodeConfig(tb, c.validator).Password)
	require.NoError(tb, err)
	c.play()
	c.sign()
	return c
}

// play runs the busy blocks. Each has ten transactions, which open, join and resign two games, and make four payments.
func (c *longChain) play() {
	short := nodetest.Open(c.tb, func(config *core.Config) { config.Chain.Genesis = snapshot.ChainGenesis(c.genesis) })
	short.Network, c.first = c.genesis.NetworkID(), short.Chain.Head()
	now := uint64(time.Now().Unix())
	seal := func() {
		now += 10
		executed, err := short.Chain.Build(chain.Order{Producer: c.keys.Producer(), Time: now, Seed: common.Hash{byte(now)}}, short.Pool)
		require.NoError(c.tb, err)
		require.NoError(c.tb, short.Commit(executed))
	}
	seal()
	seal()
	require.Equal(c.tb, types.EmptyTxsHash, short.Chain.Head().TxHash)
	for round := uint64(1); round <= c.length/busyEvery; round++ {
		send := func(key int, action zbc.Action) {
			short.Send(key, action, func(tx *zbc.Transaction) { tx.Timestamp = int64(now) + int64(short.Pool.Len()) })
		}
		for i := range 2 {
			send(i, zbc.CreateApp{Game: nodetest.TicTacToe, Seats: 2, Stake: zbc.ZBC / 100})
			send(4+i, nodetest.Pay(1))
			send(6+i, nodetest.Pay(1))
			if opened := 2*round - 1 + uint64(i); round > 1 {
				send(2+i, zbc.JoinApp{App: opened - 2})
				if round > 3 {
					send(i, zbc.ResignApp{App: opened - 6})
				}
			}
		}
		seal()
	}
	var file bytes.Buffer
	source := snapshot.Source{Chain: short.Chain, State: short.Chain.Hold()}
	require.NoError(c.tb, source.Write(c.tb.Context(), &file))
	c.short = snapshot.NewSample(c.tb, file.Bytes(), snapshot.Trust{}).Records(c.tb)
}

// sign makes the seeds' proofs on every core, which it can since their consensus hashes are made up.
func (c *longChain) sign() {
	member, err := c.keys.Share(c.genesis.Validators)
	require.NoError(c.tb, err)
	encoded, err := member.Share().V.MarshalBinary()
	require.NoError(c.tb, err)
	secret, network, cores := new(big.Int).SetBytes(encoded), c.genesis.NetworkID(), uint64(runtime.GOMAXPROCS(0))
	c.proofs = make([]chain.SeedProof, c.length+1)
	var signing sync.WaitGroup
	for offset := range cores {
		signing.Go(func() {
			for number := 2 + offset; number <= c.length; number += cores {
				hash := crypto.Keccak256Hash(rlp.AppendUint64(nil, number))
				point, err := curve.HashToG1(fair.SeedMessage(network, number-1, hash), []byte(beacon.Domain))
				assert.NoError(c.tb, err)
				signature := point.ScalarMultiplication(&point, secret).Bytes()
				c.proofs[number] = chain.SeedProof{ParentConsensusHash: hash, Signature: signature[:]}
			}
		})
	}
	signing.Wait()
}

// recordsFrom is the short chain's records from one of its blocks on.
func (c *longChain) recordsFrom(block uint64) [][]byte { return c.short[1+3*(block-1):] }

// blocks visits each block's records, and returns the last block.
func (c *longChain) blocks(visit func(record heading, txs, receipts []byte)) (last chain.Proposal) {
	parent := c.first
	var txs types.Transactions
	for number := uint64(1); number <= c.length; number++ {
		const empty = 2
		source := min(number, empty)
		if number%busyEvery == 0 {
			source = empty + number/busyEvery
		}
		records := c.recordsFrom(source)
		var record heading
		require.NoError(c.tb, rlp.DecodeBytes(records[0], &record))
		require.NoError(c.tb, rlp.DecodeBytes(records[1], &txs))
		header := record.Header
		if source == empty {
			header.Root = parent.Root
		}
		record.Proof = c.proofs[number]
		header.Number, header.ParentHash, header.Time, header.MixDigest = new(big.Int).SetUint64(number), parent.Hash(), parent.Time+1, chain.SeedAfter(parent, record.Proof)
		visit(record, records[1], records[2])
		parent = header
	}
	return chain.Proposal{Block: types.NewBlockWithHeader(parent).WithBody(types.Body{Transactions: txs, Withdrawals: types.Withdrawals{}}), Proof: c.proofs[c.length]}
}

// write makes the snapshot, with an edit of each heading if there is one.
func (c *longChain) write(edit func(*heading)) (path string, hash common.Hash) {
	last := c.blocks(func(heading, []byte, []byte) {})
	path, hash = filepath.Join(c.tb.TempDir(), "snapshot"), last.Block.Hash()
	require.NoError(c.tb, files.Stream(path, func(file io.Writer) error {
		buffered := bufio.NewWriter(file)
		_, _ = buffered.WriteString("parlor snapshot 1\n") // Flush reports a failure.
		zipped, _ := gzip.NewWriterLevel(buffered, gzip.BestSpeed)
		put := func(records ...any) {
			for _, record := range records {
				require.NoError(c.tb, rlp.Encode(zipped, record))
			}
		}
		put(snapshot.Summary{Network: c.genesis.NetworkID(), Number: c.length, Hash: hash})
		c.blocks(func(record heading, txs, receipts []byte) {
			if edit != nil {
				edit(&record)
			}
			put(record, rlp.RawValue(txs), rlp.RawValue(receipts))
		})
		state := c.recordsFrom(3 + c.length/busyEvery)
		put(rlp.RawValue(bytes.Join(state[:len(state)-1], nil)), c.tip(last))
		require.NoError(c.tb, zipped.Close())
		return buffered.Flush()
	}))
	return path, hash
}

// tip is a CometBFT block that carries the last block, with the validator's vote for it.
func (c *longChain) tip(last chain.Proposal) (tip consensus.Tip) {
	state, err := cmtstate.MakeGenesisState(consensus.CometGenesis(c.genesis, c.first.Hash()))
	require.NoError(c.tb, err)
	txs, err := consensus.Payload{Proposal: last}.Encode()
	require.NoError(c.tb, err)
	height, at := int64(c.length), time.Unix(int64(last.Block.Time()), 0)
	block := cmttypes.MakeBlock(height, cmttypes.ToTxs(txs), new(cmttypes.Commit), nil)
	block.Populate(state.Version.Consensus, state.ChainID, at, cmttypes.BlockID{}, state.Validators.Hash(), state.Validators.Hash(),
		state.ConsensusParams.Hash(), last.Block.ParentHash().Bytes(), nil, state.Validators.Proposer.Address)
	parts, err := block.MakePartSet(cmttypes.BlockPartSizeBytes)
	require.NoError(c.tb, err)
	votes := cmttypes.NewExtendedVoteSet(state.ChainID, height, 0, cmtproto.PrecommitType, state.Validators)
	signer := cmttypes.NewMockPVWithParams(cmted25519.PrivKey(c.keys.Consensus()), false, false)
	commit, err := cmttypes.MakeExtCommit(cmttypes.BlockID{Hash: block.Hash(), PartSetHeader: parts.Header()}, height, 0, votes, []cmttypes.PrivValidator{signer}, at.Add(time.Second), true)
	require.NoError(c.tb, err)
	message, err := block.ToProto()
	require.NoError(c.tb, err)
	tip.Block, err = message.Marshal()
	require.NoError(c.tb, err)
	tip.Commit, err = commit.ToProto().Marshal()
	require.NoError(c.tb, err)
	return tip
}
