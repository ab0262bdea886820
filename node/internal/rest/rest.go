// Package rest serves the calls that ZooBC's tools make, by asking the node's own JSON-RPC.
package rest

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/server"
	"github.com/parlor-chain/parlor/zbc"
)

// Path is where the calls are served.
const Path = "/api/"

type object = map[string]any

// answer is an HTTP status and its JSON. The tools take any 200 or 202 for success, whatever the body.
type answer struct {
	status int
	body   object
}

// request is one that the server has let in.
type request struct {
	ctx  context.Context
	node *rpc.Client
	name string // the hash or address in its path
	body []byte
}

// Handler serves the calls, within the limits of the server's JSON-RPC.
func Handler(s *server.Server, node *rpc.Client) http.Handler {
	routes := http.NewServeMux()
	for pattern, serve := range map[string]func(request) answer{
		"GET /api/v1/node/info":                  request.nodeInfo,
		"POST /api/v1/transactions":              request.submit,
		"GET /api/v1/transactions/{name}/status": request.status,
		"GET /api/v1/accounts/{name}":            request.account,
		"GET /api/v1/blocks/latest":              request.latestBlock,
		Path:                                     request.unknown,
	} {
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			var a answer
			if body, refusal := s.Admit(w, r); refusal != nil {
				a = refuse(refusal.Status, refusal.Cause)
			} else {
				a = serve(request{r.Context(), node, r.PathValue("name"), body})
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(a.status)
			_ = json.NewEncoder(w).Encode(a.body) // A client that has gone needs no answer.
		})
	}
	return routes
}

func (r request) call(result any, method string, args ...any) error {
	return r.node.CallContext(r.ctx, result, method, args...)
}

func (request) unknown() answer {
	return refuse(http.StatusNotFound, "call not found: Parlor serves GET node/info, blocks/latest, accounts/ADDRESS and transactions/HASH/status, and POST transactions, under /api/v1/")
}

func (r request) nodeInfo() answer {
	var (
		info    api.ChainInfo
		syncing any
		peers   hexutil.Uint
	)
	if err := errors.Join(r.call(&info, "zbc_chainInfo"), r.call(&syncing, "eth_syncing"), r.call(&peers, "net_peerCount")); err != nil {
		return failure(err)
	}
	return answer{http.StatusOK, object{
		"genesis_hash": bare(info.NetworkID), "signing_version": 2, "signing_tag": "ZBC-TX",
		"height": uint64(info.BlockNumber), "blockchain_height": uint64(info.BlockNumber), "synced": syncing == false, "peer_count": uint(peers),
	}}
}

func (r request) submit() answer {
	raw, err := assemble(r.body)
	if err != nil {
		return refuse(http.StatusBadRequest, err.Error())
	}
	hash := zbc.TransactionHash(raw)
	err = r.call(nil, "zbc_sendRawTransaction", hexutil.Bytes(raw))
	if err != nil && !r.holds(hash) {
		return failure(err)
	}
	return answer{http.StatusAccepted, object{"status": "success", "duplicate": err != nil, "transaction_hash": bare(hash)}}
}

// holds reports whether a transaction is waiting or applied, so that one sent again is no failure.
func (r request) holds(hash common.Hash) bool {
	var tx api.Transaction
	return r.call(&tx, "zbc_getTransaction", hash) == nil && (tx.Status == api.TxWaiting || tx.Status == api.TxApplied)
}

func (r request) status() answer {
	hash, err := parseHex(r.name)
	if err != nil || len(hash) != common.HashLength {
		return refuse(http.StatusBadRequest, fmt.Sprintf("a transaction's hash is 64 hex digits, not %.80q", r.name))
	}
	var tx api.Transaction
	if err := r.call(&tx, "zbc_getTransaction", common.Hash(hash)); err != nil {
		return failure(err)
	}
	var a answer
	switch tx.Status {
	case api.TxWaiting:
		a = answer{http.StatusOK, object{"status": "mempool"}}
	case api.TxApplied:
		a = answer{http.StatusOK, object{"status": "confirmed", "block_height": uint64(*tx.BlockNumber)}}
	default:
		// ZooBC has no status for one that was dropped or did nothing, and it must not pass for confirmed.
		cause := "transaction not found"
		if tx.Reason != "" {
			cause += ", since it was refused: " + tx.Reason
		}
		a = refuse(http.StatusNotFound, cause)
		a.body["status"] = "not_found"
	}
	a.body["transaction_hash"] = hex.EncodeToString(hash)
	return a
}

func (r request) account() answer {
	account, err := parseAccount(r.name)
	if err != nil {
		return refuse(http.StatusBadRequest, fmt.Sprintf("%.300s", err))
	}
	var record api.Account
	if err := r.call(&record, "zbc_getAccount", account); err != nil {
		return failure(err)
	}
	if record == (api.Account{}) {
		return refuse(http.StatusNotFound, "account not found")
	}
	// A stake leaves the balance for the pot, so nothing is ever locked in it.
	units := uint64(record.Balance)
	return answer{http.StatusOK, object{"address": account, "spendable_balance": units, "balance": units, "locked_balance": 0, "total_balance": units}}
}

func (r request) latestBlock() answer {
	var block struct {
		Number hexutil.Uint64
		Hash   common.Hash
	}
	if err := r.call(&block, "eth_getHeaderByNumber", "latest"); err != nil {
		return failure(err)
	}
	return answer{http.StatusOK, object{"height": uint64(block.Number), "block_hash": bare(block.Hash)}}
}

func bare(hash common.Hash) string { return hex.EncodeToString(hash[:]) }
