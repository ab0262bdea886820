// Package methods is the JSON-RPC interface of every node: the zbc_ methods,
// and the part of go-ethereum's that is safe to serve.
package methods

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/eth/downloader"
	"github.com/ethereum/go-ethereum/eth/tracers"
	_ "github.com/ethereum/go-ethereum/eth/tracers/native" // callTracer and its kin
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/faucet"
)

// Config is what the methods say about the node, and which extras it serves.
type Config struct {
	Version     string
	BlockTime   func() time.Duration
	Dev         bool
	TestNetwork bool
	Faucet      *faucet.Faucet // nil for none
	// Public withholds what is too costly to serve to all.
	Public bool
	// Extras may hold "txpool" and "debug".
	Extras []string
}

// APIs lists the services to register, in order.
func APIs(c *core.Core, config Config) ([]rpc.API, error) {
	for _, extra := range config.Extras {
		if extra != "txpool" && extra != "debug" {
			return nil, fmt.Errorf("the extra APIs are txpool and debug, not %q", extra)
		}
	}
	if config.Public && len(config.Extras) > 0 {
		return nil, errors.New("a public node serves no extra APIs")
	}
	var apis []rpc.API
	for _, api := range c.Chain.Eth.APIs() {
		// Blocks never come by its downloader, whose subscriptions would escape the quota.
		if _, isDownloader := api.Service.(*downloader.DownloaderAPI); isDownloader {
			continue
		}
		// go-ethereum's own debug_ can move the head, so only its tracers are served.
		if api.Namespace == "eth" || api.Namespace == "net" || api.Namespace == "txpool" && slices.Contains(config.Extras, "txpool") {
			apis = append(apis, api)
		}
	}
	if slices.Contains(config.Extras, "debug") {
		backend := traceable{c.Chain.Eth.APIBackend, c.Chain}
		apis = append(apis, rpc.API{Namespace: "debug", Service: &tracing{API: tracers.NewAPI(backend), backend: backend}})
	}
	if config.Dev {
		apis = append(apis, rpc.API{Namespace: "eth", Service: impersonated{c.Chain, apis}})
	}
	subscriptions := newQuota()
	apis = append(apis,
		rpc.API{Namespace: "eth", Service: newFilters(c, subscriptions, config.Public)},
		rpc.API{Namespace: "eth", Service: newSender(c, apis)},
		rpc.API{Namespace: "eth", Service: calls{c.Chain, apis}},
		rpc.API{Namespace: "eth", Service: fees{c.Chain}},
		rpc.API{Namespace: "web3", Service: web3{config.Version}},
		rpc.API{Namespace: "zbc", Service: newZBC(c, config, subscriptions)},
		rpc.API{Namespace: "rpc", Service: discovery{config}},
	)
	if config.Public {
		apis = append(apis, rpc.API{Namespace: "eth", Service: withheld{}})
	}
	return apis, nil
}

// tracing is go-ethereum's tracing API. The fields hide its methods that read
// or write files, or have no bound.
type tracing struct {
	*tracers.API
	backend traceable

	TraceChain, TraceBlockFromFile, StandardTraceBlockToFile, StandardTraceBadBlockToFile struct{}
}

type web3 struct{ version string }

func (w web3) ClientVersion(context.Context) string { return "parlor/" + w.version }

func (web3) Sha3(input hexutil.Bytes) hexutil.Bytes { return crypto.Keccak256(input) }
