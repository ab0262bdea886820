package monitor

import (
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// APIs says over JSON-RPC what /health says. They replace go-ethereum's methods,
// which describe a peer network that the node never joins.
func (m Monitor) APIs() []rpc.API {
	return []rpc.API{
		{Namespace: "eth", Service: ethAPI{m, m.Core.Chain.Head().Number.Uint64()}},
		{Namespace: "net", Service: netAPI{m}},
	}
}

type ethAPI struct {
	monitor   Monitor
	startedAt uint64
}

type progress struct {
	Status   string         `json:"status"`
	Starting hexutil.Uint64 `json:"startingBlock"`
	Current  hexutil.Uint64 `json:"currentBlock"`
	Highest  hexutil.Uint64 `json:"highestBlock"`
}

// Syncing is false only for a healthy node, since clients take that to mean that
// its answers are up to date.
func (e ethAPI) Syncing() any {
	v := e.monitor.look()
	if v.status() == "ok" {
		return false
	}
	return progress{v.status(), hexutil.Uint64(e.startedAt), hexutil.Uint64(v.height), hexutil.Uint64(v.highest)}
}

type netAPI struct{ monitor Monitor }

func (n netAPI) PeerCount() hexutil.Uint { return hexutil.Uint(n.monitor.look().Peers) }
