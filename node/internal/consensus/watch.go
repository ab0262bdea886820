package consensus

import (
	"context"
	"strings"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/cometbft/cometbft/blocksync"
	"github.com/cometbft/cometbft/p2p"
	syncproto "github.com/cometbft/cometbft/proto/tendermint/blocksync"
	cmtproto "github.com/cometbft/cometbft/proto/tendermint/types"
	cmttypes "github.com/cometbft/cometbft/types"

	"github.com/parlor-chain/parlor/internal/network/health"
)

const (
	// ClockTolerance is how far a proposal's time may be ahead of this machine's clock.
	ClockTolerance = time.Minute
	// watchBlocks is how many block times pass between looks. A head that is the
	// same at three looks running has stalled.
	watchBlocks = 5
	// repeatProblem is how often a problem that lasts is logged.
	repeatProblem = time.Minute
	// heldKey is where a peer's last word on the blocks that it holds is kept.
	heldKey = "parlor.held"
)

// FindPeers is the advice for a node that has none.
const FindPeers = "check p2p.seeds, p2p.sentries or p2p.peers, that those nodes are up with the same genesis, that no firewall is in the way, " +
	"and that no more than four nodes share this one's public IP address"

// watch says why the node is not following the chain as it should, until the
// context ends. CometBFT waits in silence.
func (e *Engine) watch(ctx context.Context) {
	last, still := e.app.head(), 0
	var loggedAt time.Time
	for {
		period := watchBlocks * e.BlockTime()
		select {
		case <-ctx.Done():
			return
		case <-time.After(period):
		}
		head := e.app.core.Chain.Head()
		number := head.Number.Uint64()
		if still++; number > last {
			still = 0
		} else {
			e.comet.Switch().BroadcastAsync(p2p.Envelope{ChannelID: blocksync.BlocksyncChannel, Message: &syncproto.StatusRequest{}})
		}

		var problem health.Check
		switch ahead := time.Until(time.Unix(int64(head.Time), 0)).Round(time.Second); {
		case ahead >= ClockTolerance:
			problem = wrongClock(ahead, "slow")
		// An old head shows a fast clock only if blocks are coming, and it is the newest.
		case -ahead >= ClockTolerance+period && number > last+2 && e.level(number):
			problem = wrongClock(-ahead, "fast")
		case still >= 2:
			problem = e.whyStalled(number + 1)
		}
		last = number

		changed := e.app.stats.setProblem(problem)
		if problem.State == health.Bad && (changed && problem.Topic == health.Blocks || time.Since(loggedAt) >= repeatProblem) {
			e.config.Log.Warn(problem.String())
			loggedAt = time.Now()
		}
	}
}

func wrongClock(by time.Duration, how string) health.Check {
	return health.Clock.Is(health.Bad, "this machine's clock is wrong: it is about %s %s by the validators' time", by, how).
		So("set it, and keep it set with NTP; the node needs no restart")
}

// countVotes notes who voted for a block's parent. The block holds those votes, so all nodes count alike.
func (a *app) countVotes(request *abci.RequestFinalizeBlock) {
	for _, vote := range request.DecidedLastCommit.Votes {
		a.stats.vote(a.nameOf(uint64(request.Height-1), vote.Validator.Address), vote.BlockIdFlag == cmtproto.BlockIDFlagCommit)
	}
}

// Validator is this node's name among the validators of the next block, or "" for a full node.
func (e *Engine) Validator() string {
	members := e.Schedule().At(e.app.head() + 1).Committee.Members
	if index := members.Index(e.config.Keys.ConsensusPublic()); index >= 0 {
		return members[index].Name
	}
	return ""
}

// HaltHeight is the block after which the operator has told the node to stop, or 0.
func (e *Engine) HaltHeight() uint64 { return e.app.haltHeight }

// peerHeight is the block that a peer is deciding, or 0 if it has not said.
func peerHeight(peer p2p.Peer) uint64 {
	if state, ok := peer.Get(cmttypes.PeerStateKey).(interface{ GetHeight() int64 }); ok {
		return uint64(state.GetHeight())
	}
	return 0
}

// PeersHeight is the highest block that a peer claims to be deciding, or 0.
func (e *Engine) PeersHeight() (highest uint64) {
	for _, peer := range e.comet.Switch().Peers().Copy() {
		highest = max(highest, peerHeight(peer))
	}
	return highest
}

// level reports whether the node has caught up with its peers.
func (e *Engine) level(head uint64) bool {
	highest := e.PeersHeight()
	return !e.comet.ConsensusReactor().WaitSync() && highest >= head && highest <= head+2
}

// whyStalled rests on what peers claim, so it is advice and never stops the node.
func (e *Engine) whyStalled(next uint64) health.Check {
	peers := e.comet.Switch().Peers().Copy()
	if len(peers) == 0 {
		return health.Blocks.Is(health.Bad, "no block is coming, and no peer is connected").So(FindPeers)
	}
	var passed bool
	for _, peer := range peers {
		switch held, known := peer.Get(heldKey).(*syncproto.StatusResponse); {
		case !known:
		case held.Base > int64(next):
			passed = true
		case held.Height >= int64(next):
			return health.Blocks.Is(health.Bad, "no block is coming, though a peer claims to have block %d", next).
				So("look in the log for a block that was refused; if there is none, add other peers to p2p.peers")
		}
	}
	if passed {
		return health.Blocks.Is(health.Bad, "no peer has block %d, only later ones", next).
			So("restore a snapshot (see parlor snapshot restore --help), or add an archive node to p2p.peers")
	}
	detail := "no block is coming: too few validators are up, or in reach of this node's peers"
	if silent := e.app.shares.silent(); len(silent) > 0 {
		detail += " (among those missing: " + strings.Join(silent, ", ") + ")"
	}
	return health.Blocks.Is(health.Bad, "%s", detail).So("have each validator's operator run parlor status; the chain goes on once a quorum is back")
}

// silent names the validators whose share of the next seed has not come. One that
// sent its share and then went down is not among them.
func (p *sharePool) silent() (names []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, member := range p.next.members {
		if p.next.shares[i] == nil {
			names = append(names, member.Name)
		}
	}
	return names
}
