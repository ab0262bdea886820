package monitor

import (
	"time"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/precompile"
)

// A node is stalled once its head is this many blocks old, and this long too.
const (
	stalledBlocks = 10
	stalledAfter  = 30 * time.Second
)

// view is a node at one moment. The checks read nothing else.
type view struct {
	now, headTime time.Time
	height        uint64
	indexBehind   bool
	files         []health.Check // of the disk, and of any scheduled snapshots

	// The rest is zero on a dev chain.
	consensus.Stats
	blockTime  time.Duration
	highest    uint64            // the highest block that this node has, or a peer claims to
	members    committee.Members // of the next block
	self       string            // this node's name among them
	haltHeight uint64
	newRules   consensus.UpgradeDue // agreed, and not this release's
}

func (m Monitor) look() view {
	head := m.Core.Chain.Head()
	v := view{
		now: time.Now(), headTime: time.Unix(int64(head.Time), 0), height: head.Number.Uint64(), highest: head.Number.Uint64(),
		indexBehind: m.Core.Index.Behind(), files: []health.Check{health.CheckDisk(m.Core.Chain.Dir)},
	}
	if m.Snapshots != nil {
		v.files = append(v.files, m.Snapshots())
	}
	if e := m.Engine; e != nil {
		schedule := e.Schedule()
		v.Stats, v.blockTime, v.highest = e.Stats(), e.BlockTime(), max(v.height+1, e.PeersHeight())-1
		v.members, v.self, v.haltHeight = schedule.At(v.height+1).Committee.Members, e.Validator(), e.HaltHeight()
		if term := schedule.Upgrades().Pending(v.height); term != nil && term.Upgrade.RulesVersion > precompile.RulesVersion {
			v.newRules = consensus.UpgradeDue{Height: term.Height, Rules: term.Upgrade.RulesVersion}
		}
	}
	return v
}

func (v view) dev() bool { return len(v.members) == 0 }

// alone reports whether this node is the only validator, and so needs nobody.
func (v view) alone() bool { return v.self != "" && len(v.members) == 1 }

func (v view) age() time.Duration { return v.now.Sub(v.headTime).Truncate(time.Second) }

func (v view) patience() time.Duration { return max(stalledAfter, stalledBlocks*v.blockTime) }

func (v view) stale() bool { return !v.dev() && v.now.Sub(v.headTime) > v.patience() }

// current reports whether the latest blocks tell of the network as it is now.
func (v view) current() bool { return v.blocks().State == health.OK }
