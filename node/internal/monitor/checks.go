package monitor

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

const (
	// notice is how long before a halt or an upgrade, and after a double vote, a node is unwell.
	notice = 24 * time.Hour
	// mostMissed is how many of its latest blocks a validator can miss and still be signing.
	mostMissed = consensus.RecordBlocks/2 - 1

	needsBlocks = "it can be told only while this node is getting the latest blocks"
)

func (v view) blocks() health.Check {
	bad := func(format string, args ...any) health.Check { return health.Blocks.Is(health.Bad, format, args...) }
	switch {
	case v.dev():
		return health.Blocks.Is(health.Unchecked, "at block %d of a dev chain, which keeps any pace that it is told to", v.height)
	case v.height == 0 && v.age() < 0:
		return bad("the network starts in %s, at %s", -v.age(), v.headTime.UTC().Format(time.RFC3339)).So("wait; if that time has passed, set this machine's clock")
	case v.Problem.Topic == health.Blocks:
		return v.Problem
	case (v.Syncing || v.stale()) && v.highest > v.height+1:
		return bad("catching up: at block %d of the %d that peers claim, with %d to go", v.height, v.highest, v.highest-v.height).
			So("wait, or start from a snapshot (see parlor snapshot restore --help)")
	case v.Syncing:
		return bad("catching up: at block %d, and waiting to hear from peers how far the chain has got", v.height).So("wait")
	case v.stale() && v.now.Sub(v.CommittedAt) > v.patience():
		return bad("stalled at block %d, which is %s old", v.height, v.age()).So("see the other checks, and the log")
	case v.stale():
		return bad("block %d is %s old by this machine's clock", v.height, v.age()).So("wait if the node or the chain has just started; otherwise check the clock")
	case v.age() < 0:
		return health.Blocks.Is(health.OK, "at block %d, which is %s ahead of this machine's clock", v.height, -v.age())
	}
	return health.Blocks.Is(health.OK, "at block %d, which is %s old", v.height, v.age())
}

func (v view) peers() health.Check {
	switch {
	case v.Peers > 0:
		return health.Peers.Is(health.OK, "%d connected", v.Peers)
	case v.alone():
		return health.Peers.Is(health.OK, "none is connected, and the only validator needs none")
	}
	return health.Peers.Is(health.Bad, "no peer is connected").So(consensus.FindPeers)
}

// judge is Unknown for a validator that has not yet been seen to sign most of its blocks, nor to miss too many.
func judge(record consensus.Record) health.State {
	switch missed := record.Seen - record.Signed(); {
	case missed > mostMissed:
		return health.Bad
	case missed >= record.Signed():
		return health.Unknown
	}
	return health.OK
}

func (v view) validators() health.Check {
	if !v.current() {
		return health.Validators.Is(health.Unknown, needsBlocks)
	}
	names := map[health.State][]string{}
	for _, member := range v.members {
		state := judge(v.Records[member.Name])
		names[state] = append(names[state], member.Name)
	}
	if missing := names[health.Bad]; len(missing) > 0 {
		return health.Validators.Is(health.Bad, "%s missed at least %d of the last %d blocks; %d of %d validators are signing, and the chain stops with fewer than %d",
			strings.Join(missing, ", "), mostMissed+1, consensus.RecordBlocks, len(names[health.OK]), len(v.members), v.members.Quorum()).
			So("have each one's operator run parlor status, and replace any that is lost (see parlor dkg replace --help)")
	}
	if unseen := names[health.Unknown]; len(unseen) > 0 {
		return health.Validators.Is(health.Unknown, "too few blocks have come to judge %s", strings.Join(unseen, ", ")).So("ask again after a few more")
	}
	return health.Validators.Is(health.OK, "%d of %[1]d are signing", len(v.members))
}

func (v view) signing() health.Check {
	if !v.current() {
		return health.Signing.Is(health.Unknown, needsBlocks)
	}
	if v.self == "" {
		return health.Signing.Is(health.OK, "this is a full node, which does not vote")
	}
	record := v.Records[v.self]
	check := health.Signing.Is(judge(record), "this is validator %s, which signed %d of the last %d blocks", v.self, record.Signed(), record.Seen)
	switch check.State {
	case health.Bad:
		return check.So("if it has just caught up, wait; otherwise see the log for why it does not sign, and check that its machine and its links to peers keep up")
	case health.Unknown:
		return check.So("ask again after a few more")
	}
	return check
}

func (v view) doubleVotes() health.Check {
	var recent []string
	for _, name := range slices.Sorted(maps.Keys(v.DoubleVotedAt)) {
		if at := v.DoubleVotedAt[name]; v.now.Sub(at) < notice {
			recent = append(recent, fmt.Sprintf("%s voted twice at %s", name, at.UTC().Format(time.RFC3339)))
		}
	}
	if len(recent) > 0 {
		return health.DoubleVotes.Is(health.Bad, "%s", strings.Join(recent, "; ")).
			So("if two copies of it are running, stop one; if not, its key is stolen, so replace it (see parlor dkg replace --help)")
	}
	return health.DoubleVotes.Is(health.OK, "none from the last day, in the blocks since this node started")
}

func (v view) clock() health.Check {
	switch {
	case v.Problem.Topic == health.Clock:
		return v.Problem
	case v.alone():
		return health.Clock.Is(health.Unchecked, "the only validator sets the chain's time, so there is no other to compare")
	case !v.current() || v.height == 0:
		return health.Clock.Is(health.Unknown, needsBlocks)
	// A block's time is that of the votes for its parent, so the head is up to two block times old.
	case v.age() <= -consensus.ClockTolerance || v.age() >= consensus.ClockTolerance+2*v.blockTime:
		return health.Clock.Is(health.Unknown, "it is %s from the time of the latest block", v.age().Abs()).So("ask again after a few more blocks")
	}
	return health.Clock.Is(health.OK, "it agrees with the validators' to about a minute")
}

func (v view) index() health.Check {
	if v.indexBehind {
		return health.Index.Is(health.Bad, "the index is behind the chain, so the methods that read it fail").
			So("wait, since it catches up by itself; if it does not, the log says why")
	}
	return health.Index.Is(health.OK, "it has every block")
}

func (v view) upgrade() health.Check {
	if v.newRules.Rules == 0 {
		return health.Upgrade.Is(health.OK, "no new rules are agreed in the blocks that this node has")
	}
	return v.stopsAt(health.Upgrade, v.newRules.Height, fmt.Sprint("for rules version ", v.newRules.Rules)).
		So("have a release of that version ready, and start it once this one has stopped")
}

func (v view) halt() health.Check {
	if v.haltHeight == 0 {
		return health.Halt.Is(health.OK, "no halt height is set")
	}
	return v.stopsAt(health.Halt, v.haltHeight, "its halt height").So("if that is not meant, start it again with halt-height 0")
}

func (v view) stopsAt(topic health.Topic, height uint64, why string) health.Check {
	left := height - min(v.height, height)
	// A far height would overflow a Duration.
	if perDay := uint64(notice / v.blockTime); left > perDay {
		return topic.Is(health.OK, "the node will stop after block %d, %s, in about %.1f days", height, why, float64(left)/float64(perDay))
	}
	return topic.Is(health.Bad, "the node will stop after block %d, %s, in about %s", height, why, (time.Duration(left) * v.blockTime).Round(time.Second))
}
