package api

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/abi"
)

// Code is a JSON-RPC error code. A code keeps its meaning in every release.
type Code int

// The codes, which Codes explains. Those above CodeRefused say nothing about a transaction.
const (
	CodeInvalidParams Code = -32602
	CodeLimit         Code = -32005
	CodeNotFound      Code = -32001
	CodeFaucet        Code = -38998
	CodeOldRules      Code = -38999
	CodeIndexBehind   Code = -39000

	CodeRefused        Code = -39001
	CodeAlreadyWaiting Code = -39002
	CodeFeeTooLow      Code = -39003
	CodePoolFull       Code = -39004
	CodeConflict       Code = -39005
	CodeOvercommitted  Code = -39006
)

// CodeInfo is a code in plain words.
type CodeInfo struct {
	Code          Code
	Name, Meaning string
}

// Codes explains each code, for the OpenRPC document and the SDK.
func Codes() []CodeInfo {
	return []CodeInfo{
		{CodeInvalidParams, "InvalidParams", "An argument cannot be read."},
		{CodeLimit, "Limit", "A page or subscription is past its limit."},
		{CodeNotFound, "NotFound", "The block, its state or the app is not there."},
		{CodeFaucet, "Faucet", "The node has no faucet, or its faucet will not pay."},
		{CodeOldRules, "OldRules", "The answer would need a block to be run again, and that block is from before an upgrade."},
		{CodeIndexBehind, "IndexBehind", "The node's index lacks blocks, so it cannot answer yet."},
		{CodeRefused, "Refused", "The chain's rules refuse the transaction; data is a Refusal."},
		{CodeAlreadyWaiting, "AlreadyWaiting", "These very bytes are in the pool."},
		{CodeFeeTooLow, "FeeTooLow", "The fee is below what this node takes."},
		{CodePoolFull, "PoolFull", "The pool, or the account's share of it, is full."},
		{CodeConflict, "Conflict", "The account has a transaction waiting with this app or timestamp."},
		{CodeOvercommitted, "Overcommitted", "The balance does not also cover the account's waiting transactions."},
	}
}

// Refusal is an error of IApps, for programs to act on.
type Refusal struct {
	Name string        `json:"name"` // such as "NotYourTurn"
	Data hexutil.Bytes `json:"data"` // its ABI encoding, values included
}

// NewRefusal describes revert data.
func NewRefusal(revert abi.Revert) *Refusal {
	return &Refusal{Name: revert.Name(), Data: hexutil.Bytes(revert)}
}

// Error is a JSON-RPC error.
type Error struct {
	Code    Code
	Message string
	Refusal *Refusal // the error's data, with CodeRefused
}

// Errorf makes an Error with no data.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Refused is the Error for a transaction that the chain's rules refuse.
func Refused(revert abi.Revert) *Error {
	return &Error{Code: CodeRefused, Message: revert.Error(), Refusal: NewRefusal(revert)}
}

func (e *Error) Error() string { return e.Message }

// ErrorCode implements go-ethereum's rpc.Error.
func (e *Error) ErrorCode() int { return int(e.Code) }

// ErrorData implements go-ethereum's rpc.DataError.
func (e *Error) ErrorData() any {
	if e.Refusal == nil {
		return nil
	}
	return e.Refusal
}
