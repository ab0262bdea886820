package consensus

import (
	"bytes"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/cometbft/cometbft/p2p"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/network/testnet"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/precompile"
)

var scratch string

func TestMain(m *testing.M) {
	defer func() { _ = os.RemoveAll(scratch) }()
	m.Run()
}

// founders is four validators, made once since their keys are slow to unlock.
var founders = sync.OnceValues(func() (configs []Config, err error) {
	if scratch, err = os.MkdirTemp("", "parlor-consensus-"); err != nil {
		return nil, err
	}
	return found(scratch, 4)
})

func found(dir string, validators int) (configs []Config, err error) {
	nodes, err := testnet.Init(dir, validators, 0, time.Second)
	if err != nil {
		return nil, err
	}
	for _, node := range nodes {
		config := Config{Home: node.Home, Settings: home.DefaultSettings()}
		password, err := os.ReadFile(node.Home.Path("password"))
		if err != nil {
			return nil, err
		}
		if config.Keys, err = node.Home.Unlock(string(bytes.TrimSpace(password))); err != nil {
			return nil, err
		}
		if config.Genesis, err = node.Home.Genesis(); err != nil {
			return nil, err
		}
		configs = append(configs, config)
	}
	return configs, nil
}

// validator is an app with no CometBFT over it.
type validator struct {
	*Engine
	chain   *nodetest.Chain
	address []byte
	peer    string
	log     bytes.Buffer
}

func newValidator(tb testing.TB, index int) *validator {
	configs, err := founders()
	require.NoError(tb, err)
	return openValidator(tb, configs[index])
}

func openValidator(tb testing.TB, config Config) *validator {
	g, v := config.Genesis, &validator{Engine: &Engine{config: config}}
	index := g.Validators.Members.Index(config.Keys.ConsensusPublic())
	v.config.Log, v.address = slog.New(slog.NewTextHandler(&v.log, nil)), publicKey(g.Validators.Members[index]).Address()
	v.peer = g.Validators.Members[index].Peer
	v.chain = nodetest.Open(tb, func(config *core.Config) {
		config.Chain.Genesis = chain.Genesis{ChainID: g.ChainID, Time: g.Time, GroupKey: g.Validators.GroupKey(), Apps: g.Apps(), Coins: g.Coins()}
	})
	v.chain.Network = g.NetworkID()
	require.NoError(tb, v.newApp(v.chain.Core))
	v.app.pause, v.app.firstBlock = new(time.Duration), func() int64 { return 1 }
	return v
}

// council plays CometBFT's part for four validators. The first proposes.
type council struct {
	t       *testing.T
	members []*validator
	links   map[[2]*validator]*link // what the first knows of the second
	now     time.Time
}

func newCouncil(t *testing.T) *council {
	c := &council{t: t, now: time.Now(), links: map[[2]*validator]*link{}}
	for i := range 4 {
		c.members = append(c.members, newValidator(t, i))
	}
	return c
}

func (c *council) next() int64 { return int64(c.members[0].app.head() + 1) }

func (c *council) propose() [][]byte {
	response, err := c.members[0].app.PrepareProposal(c.t.Context(), &abci.RequestPrepareProposal{Height: c.next(), Time: c.now})
	require.NoError(c.t, err)
	return response.Txs
}

// objection is what the second validator logs about a proposal, or "" if it accepts.
func (c *council) objection(txs [][]byte) string {
	judge := c.members[1]
	judge.log.Reset()
	response, err := judge.app.ProcessProposal(c.t.Context(), &abci.RequestProcessProposal{
		Txs: txs, Height: c.next(), Time: c.now, ProposerAddress: c.members[0].address,
	})
	require.NoError(c.t, err)
	require.Equal(c.t, response.IsAccepted(), judge.log.Len() == 0)
	return judge.log.String()
}

// decide commits an honest proposal. Two validators never saw it before, as in block sync.
func (c *council) decide() (finalized *abci.ResponseFinalizeBlock) {
	txs := c.propose()
	require.Empty(c.t, c.objection(txs))
	for _, v := range c.members {
		finalized = c.finalize(v, txs)
		require.Equal(c.t, c.members[0].chain.Chain.Head().Hash().Bytes(), finalized.AppHash)
	}
	c.now = c.now.Add(time.Second)
	return finalized
}

func (c *council) finalize(v *validator, txs [][]byte) *abci.ResponseFinalizeBlock {
	finalized, err := v.app.FinalizeBlock(c.t.Context(), &abci.RequestFinalizeBlock{
		Txs: txs, Height: int64(v.app.head() + 1), Time: c.now, Hash: crypto.Keccak256(txs...),
	})
	require.NoError(c.t, err)
	_, err = v.app.Commit(c.t.Context(), nil)
	require.NoError(c.t, err)
	return finalized
}

// commit decides a block, and passes round the shares of the next seed.
func (c *council) commit() *abci.ResponseFinalizeBlock {
	finalized := c.decide()
	c.gossip(c.members...)
	return finalized
}

func (c *council) link(from, to *validator) *link {
	pair := [2]*validator{from, to}
	if c.links[pair] == nil {
		id, _, _ := strings.Cut(to.peer, "@")
		c.links[pair] = newLink(p2p.ID(id))
	}
	return c.links[pair]
}

// gossip has each node in a line talk to its neighbours until none has news, and returns all that was said.
func (c *council) gossip(line ...*validator) (said [][]byte) {
	for before := -1; before < len(said); {
		before = len(said)
		for i := range line[1:] {
			for from, to := range map[*validator]*validator{line[i]: line[i+1], line[i+1]: line[i]} {
				if message, _ := from.app.shares.news(c.link(from, to)); message != nil {
					to.app.shares.receive(c.link(to, from), message)
					said = append(said, message)
				}
			}
		}
	}
	return said
}

// restart leaves a node with only what is on its disk, and drops its connections.
func (c *council) restart(v *validator) {
	require.NoError(c.t, v.newApp(v.chain.Core))
	v.app.pause, v.app.firstBlock = new(time.Duration), func() int64 { return 1 }
	for pair := range c.links {
		if pair[0] == v || pair[1] == v {
			delete(c.links, pair)
		}
	}
}

// share is a validator's own share of the next seed.
func (v *validator) share() []byte {
	next := v.app.shares.next
	return next.shares[next.members.Index(v.config.Keys.ConsensusPublic())]
}

// handover passes the key to the same validators at a height, approved by the first few.
func (c *council) handover(height uint64, approvers int) committee.Handover {
	g := c.members[0].config.Genesis
	handover := committee.Handover{Term: committee.Term{Network: g.NetworkID(), Epoch: 1, Height: height, Committee: g.Validators}}
	for _, v := range c.members[:approvers] {
		handover.Approvals = append(handover.Approvals, committee.Approve(handover.Term, v.config.Keys.Consensus()))
	}
	return handover
}

// marked is the extra data of a block whose schedule ends with a handover.
func marked(handover committee.Handover) []byte {
	return chain.Extra{Rules: precompile.RulesVersion, Mark: handover.Term.Digest().Bytes()}.Bytes()
}
