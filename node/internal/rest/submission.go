package rest

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/parlor-chain/parlor/zbc"
)

// submission is a signed transaction, field by field. ZooBC's Signer writes some
// numbers as strings, and adds keys that are no part of what it signed.
type submission struct {
	Version   json.Number `json:"version"`
	Type      json.Number `json:"transaction_type"`
	Timestamp json.Number `json:"timestamp"`
	Fee       json.Number `json:"fee"`
	Survival  json.Number `json:"survival"`
	Expiry    json.Number `json:"expiry"`
	Sender    string      `json:"sender_account_address"`
	Recipient string      `json:"recipient_account_address"`
	Body      string      `json:"transaction_body_bytes"`
	Message   string      `json:"message_hex"`
	Signature string      `json:"signature"`
	Escrow    any         `json:"escrow"`
}

// noAccount stands for no recipient, and for no escrow.
var noAccount = []byte{2, 0, 0, 0}

// assemble gives the bytes that a submission stands for, and leaves judging them to the gate.
func assemble(text []byte) ([]byte, error) {
	var s submission
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, fmt.Errorf("the body is not a transaction in JSON: %.200s", err.Error())
	}
	if s.Escrow != nil {
		return nil, errors.New("escrow is not supported")
	}
	var e envelope
	e.number("transaction_type", s.Type, 4)
	version := e.number("version", s.Version, 1)
	e.number("timestamp", s.Timestamp, 8)
	e.account("sender_account_address", s.Sender)
	e.account("recipient_account_address", s.Recipient)
	e.number("fee", s.Fee, 8)
	e.since(2, version, "survival", s.Survival, 8)
	e.since(3, version, "expiry", s.Expiry, 4)
	e.sized(e.hex("transaction_body_bytes", s.Body))
	e.bytes = append(e.bytes, noAccount...)
	e.sized(e.hex("message_hex", s.Message))
	return append(e.bytes, e.hex("signature", s.Signature)...), e.err
}

// envelope gathers fields in order, and keeps the first fault.
type envelope struct {
	bytes []byte
	err   error
}

func (e *envelope) fail(format string, values ...any) {
	e.err = cmp.Or(e.err, fmt.Errorf(format, values...))
}

func (e *envelope) number(key string, text json.Number, size int) uint64 {
	most := min(uint64(math.MaxUint64)>>(64-8*size), math.MaxInt64)
	value, err := strconv.ParseUint(text.String(), 10, 64)
	if text == "" {
		e.fail("%s is missing", key)
	} else if err != nil || value > most {
		e.fail("%s must be a whole number from 0 to %d, not %.30s", key, most, text)
	}
	e.bytes = append(e.bytes, binary.LittleEndian.AppendUint64(nil, value)[:size]...)
	return value
}

// since adds a number that envelopes have only from some version on.
func (e *envelope) since(first, version uint64, key string, text json.Number, size int) {
	if text = cmp.Or(text, "0"); version >= first {
		e.number(key, text, size)
	} else if text != "0" {
		e.fail("%s needs version %d, and this is version %d", key, first, version)
	}
}

func (e *envelope) account(key, text string) {
	if strings.TrimSpace(text) == "" {
		e.bytes = append(e.bytes, noAccount...)
		return
	}
	account, err := parseAccount(text)
	if err != nil {
		e.fail("%s: %w", key, err)
	}
	e.bytes = append(e.bytes, account.Bytes()...)
}

func (e *envelope) hex(key, text string) []byte {
	data, err := parseHex(text)
	if err != nil {
		e.fail("%s is not hex: %w", key, err)
	}
	return data
}

func (e *envelope) sized(data []byte) {
	e.bytes = append(binary.LittleEndian.AppendUint32(e.bytes, uint32(len(data))), data...)
}

func parseHex(text string) ([]byte, error) {
	return hex.DecodeString(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "0x"))
}

// parseAccount reads an address, or in hex a bare ZBC key or an account with its type.
func parseAccount(text string) (zbc.Account, error) {
	switch data, err := parseHex(text); {
	case err != nil, len(data) == 20:
		return zbc.ParseAccount(text)
	case len(data) == 32:
		return zbc.KeyAccount([32]byte(data)), nil
	default:
		return zbc.DecodeAccount(data)
	}
}
