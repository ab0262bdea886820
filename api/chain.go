package api

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/zbc"
)

// DevChainID is the chain ID of the dev chain and of test networks.
const DevChainID = 7275

// ChainInfo describes the chain and its head.
type ChainInfo struct {
	NetworkID  common.Hash    `json:"networkId"`
	ChainID    hexutil.Uint64 `json:"chainId"`
	MoveBlocks hexutil.Uint64 `json:"moveBlocks"` // the chain's own clock
	BlockTime  float64        `json:"blockTime"`  // seconds; 0 if blocks come on demand
	AppPool    zbc.Amount     `json:"appPool"`

	PoolReserved zbc.Amount     `json:"poolReserved"` // the part of AppPool set aside for bets
	Treasury     *Treasury      `json:"treasury"`     // nil if the app pool keeps all the rake
	BlockNumber  hexutil.Uint64 `json:"blockNumber"`
	Timestamp    hexutil.Uint64 `json:"timestamp"`   // of the head block
	FeePerGas    zbc.Amount     `json:"feePerGas"`   // the least native fee that this node takes
	GroupKey     hexutil.Bytes  `json:"groupKey"`    // the BLS key that block seeds are signed with
	Dev          bool           `json:"dev"`         // whether the dev_ methods are served
	TestNetwork  bool           `json:"testNetwork"` // whether genesis funds the public test keys
	Sponsored    bool           `json:"sponsored"`   // whether this node has a sponsor, which may pay for games with no stake
	Faucet       *Faucet        `json:"faucet"`      // nil if this node has none

	RulesVersion uint8        `json:"rulesVersion"` // of the head block
	RulesHistory []RulesStart `json:"rulesHistory"` // each version that the chain has run, oldest first
}

// Treasury is the account that gets whatever rake would take the app pool above PoolSize.
type Treasury struct {
	Account  zbc.Account `json:"account"`
	PoolSize zbc.Amount  `json:"poolSize"` // in a token's pool, as many whole tokens
}

// RulesStart says when a version of the rules began.
type RulesStart struct {
	Version    uint8          `json:"version"`
	FirstBlock hexutil.Uint64 `json:"firstBlock"`
}

// Account is an account's place in the ledger.
type Account struct {
	Balance       zbc.Amount     `json:"balance"`
	LastTimestamp hexutil.Uint64 `json:"lastTimestamp"`
	LinkNonce     hexutil.Uint64 `json:"linkNonce"`
	MinesNonce    hexutil.Uint64 `json:"minesNonce"` // of its next round
}

// BlockSeed is a block's seed with the proof that nobody chose it.
type BlockSeed struct {
	BlockNumber hexutil.Uint64 `json:"blockNumber"`
	Seed        common.Hash    `json:"seed"`
	// ParentConsensusHash, the network ID and the parent's number are what was signed.
	ParentConsensusHash common.Hash `json:"parentConsensusHash"`
	// Signature is empty in blocks 0 and 1, whose seed is from genesis, and
	// where dev_setSeed chose the seed.
	Signature hexutil.Bytes `json:"signature"`
}
