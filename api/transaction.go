package api

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/zbc"
)

// TxStatus is where a native transaction stands.
type TxStatus string

// The statuses. A Receipt has one of the last two.
const (
	TxWaiting TxStatus = "waiting"
	TxDropped TxStatus = "dropped"
	TxApplied TxStatus = "applied"
	TxNoOp    TxStatus = "noop"
)

// Receipt is what a native transaction did in its block.
type Receipt struct {
	Hash        common.Hash     `json:"hash"`
	Status      TxStatus        `json:"status" enum:"applied,noop"`
	BlockNumber hexutil.Uint64  `json:"blockNumber"`
	Fee         zbc.Amount      `json:"fee"`       // paid: 0 for a no-op
	AppID       *hexutil.Uint64 `json:"appId"`     // the app that it created or named
	Reason      string          `json:"reason"`    // of a no-op, in plain words
	Refusal     *Refusal        `json:"refusal"`   // of a no-op
	RelayHash   common.Hash     `json:"relayHash"` // the EVM transaction that carried it
}

// Transaction is a native transaction and where it stands. The fields from
// Type on are left out if a contract relayed it, as its bytes are then not in the block.
type Transaction struct {
	Hash        common.Hash     `json:"hash"`
	Status      TxStatus        `json:"status"`
	BlockNumber *hexutil.Uint64 `json:"blockNumber"`
	Reason      string          `json:"reason"` // why it was dropped, or was a no-op

	*TransactionFields
}

// TransactionFields is the content of a native transaction.
type TransactionFields struct {
	Type       uint32          `json:"type"`
	TypeName   string          `json:"typeName"`
	Version    uint8           `json:"version"` // of the envelope
	Timestamp  hexutil.Uint64  `json:"timestamp"`
	Expires    hexutil.Uint64  `json:"expires"` // the latest time of a block that can hold it
	Sender     zbc.Account     `json:"sender"`
	Fee        zbc.Amount      `json:"fee"`       // offered
	Recipient  *zbc.Account    `json:"recipient"` // of a SendZBC
	Amount     *zbc.Amount     `json:"amount"`    // of a SendZBC
	AppID      *hexutil.Uint64 `json:"appId"`
	Body       hexutil.Bytes   `json:"body"`
	Message    string          `json:"message"` // as UTF-8
	MessageHex hexutil.Bytes   `json:"messageHex"`
	Raw        hexutil.Bytes   `json:"raw"`
}

// FeeEstimate is what a native transaction would cost in the next block.
type FeeEstimate struct {
	Gas hexutil.Uint64 `json:"gas"`
	Fee zbc.Amount     `json:"fee"` // the least that this node takes now, and a quarter more
}
