package zbc

import (
	"bytes"
	"cmp"
	"crypto/sha3"
	"errors"
	"fmt"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// MaxTransactionSize is the longest native transaction, in bytes.
	MaxTransactionSize = 16 << 10

	// DefaultExpiry is the seconds for which a transaction stays valid after its timestamp.
	DefaultExpiry = 60 * 60
	// MaxExpiry is the most that it can ask for instead.
	MaxExpiry = 24 * 60 * 60

	// The versions of the envelope that first have these fields.
	withSurvival = 2
	withExpiry   = 3

	plyPrefix = "ply:"
)

// Transaction is a native transaction.
type Transaction struct {
	Version   uint8 // of the envelope, from 1 to 3; 0 is the first that holds the fields
	Timestamp int64 // seconds; later than the sender's last, which stops replays
	Sender    Account
	Fee       Amount
	Expiry    uint32 // seconds, or 0 for DefaultExpiry; it needs version 3
	Action    Action
	Message   []byte
	Signature []byte
}

// Lifetime is the most seconds by which a block's time may pass the timestamp.
func (tx *Transaction) Lifetime() int64 { return int64(cmp.Or(tx.Expiry, DefaultExpiry)) }

func (tx *Transaction) version() uint8 {
	if tx.Version == 0 && tx.Expiry != 0 {
		return withExpiry
	}
	return max(tx.Version, 1)
}

// Sign makes key's account the sender, signs for one network, and returns the
// bytes to send.
func (tx *Transaction) Sign(key *Key, network common.Hash) ([]byte, error) {
	return tx.sign(key, network, false)
}

// SignUnique is Sign with randomness in the signature. Two programs that sign the
// same fields then get two hashes, so neither can take the other's receipt for its own.
func (tx *Transaction) SignUnique(key *Key, network common.Hash) ([]byte, error) {
	return tx.sign(key, network, true)
}

func (tx *Transaction) sign(key *Key, network common.Hash, unique bool) (raw []byte, err error) {
	if tx.Action == nil {
		return nil, errors.New("a transaction needs an action")
	}
	if tx.Expiry != 0 && tx.version() < withExpiry {
		return nil, fmt.Errorf("an expiry needs version %d of the envelope, not %d", withExpiry, tx.Version)
	}
	tx.Sender = key.Account()
	if tx.Signature, err = key.signTransaction(tx.Digest(network), unique); err != nil {
		return nil, err
	}
	raw = tx.Bytes()
	// Decoding finds every field that does not fit its place.
	if _, err := DecodeTransaction(raw); err != nil {
		return nil, err
	}
	return raw, nil
}

// Verify reports whether the sender signed the transaction for this network.
func (tx *Transaction) Verify(network common.Hash) bool {
	if tx.Sender.IsZBC() {
		return tx.Sender.verify(tx.Digest(network), tx.Signature)
	}
	return tx.Sender.verifySecp256k1(tx.Digest(network), tx.Signature)
}

// SignatureFault says why an Ethereum or Bitcoin signature fails Verify on every network, where
// that shows in its form. A signature has one form only, or anyone could give its transaction a second hash.
func (tx *Transaction) SignatureFault() (err error) {
	if !tx.Sender.IsZBC() {
		_, err = tx.Sender.readSignature(tx.Signature)
	}
	return err
}

// Digest is what the sender signs.
func (tx *Transaction) Digest(network common.Hash) common.Hash {
	return sha3.Sum256(tx.appendUnsigned(append([]byte("ZBC-TX"), network[:]...)))
}

// Bytes encodes the transaction with its signature.
func (tx *Transaction) Bytes() []byte { return append(tx.appendUnsigned(nil), tx.Signature...) }

func (tx *Transaction) appendUnsigned(out []byte) []byte {
	out = append(le.AppendUint32(out, uint32(tx.Action.Type())), tx.version())
	out = append(le.AppendUint64(out, uint64(tx.Timestamp)), tx.Sender.Bytes()...)
	if send, ok := tx.Action.(Send); ok && !send.To.IsZero() {
		out = append(out, send.To.Bytes()...)
	} else {
		out = le.AppendUint32(out, uint32(typeNone))
	}
	out = le.AppendUint64(out, uint64(tx.Fee))
	if tx.version() >= withSurvival {
		out = le.AppendUint64(out, 0)
	}
	if tx.version() >= withExpiry {
		out = le.AppendUint32(out, tx.Expiry)
	}
	body := tx.Body()
	out = append(le.AppendUint32(out, uint32(len(body))), body...)
	out = le.AppendUint32(out, uint32(typeNone)) // no escrow
	return append(le.AppendUint32(out, uint32(len(tx.Message))), tx.Message...)
}

// DecodeTransaction reads a transaction without judging its signature. The
// result shares memory with raw, and its Bytes equal raw.
func DecodeTransaction(raw []byte) (*Transaction, error) {
	if len(raw) > MaxTransactionSize {
		return nil, fmt.Errorf("it is %d bytes, over the limit of %d", len(raw), MaxTransactionSize)
	}
	r := reader{data: raw}
	kind := TxType(r.u32("type"))
	version := r.u8("version")
	if version < 1 || version > withExpiry {
		r.fail("its envelope's version is %d, not 1, 2 or 3", version)
	}
	tx := &Transaction{Version: version, Timestamp: int64(r.u64("timestamp")), Sender: r.account("sender")}
	if tx.Sender.IsZero() {
		r.fail("it has no sender")
	}
	recipient := r.account("recipient")
	tx.Fee = r.amount("fee")
	if version >= withSurvival {
		if survival := int64(r.u64("survival")); survival != 0 {
			r.fail("its survival is %d, and must be 0, since this chain takes no deposit for storage", survival)
		}
	}
	if version >= withExpiry {
		if tx.Expiry = r.u32("expiry"); tx.Expiry > MaxExpiry {
			r.fail("its expiry is %d seconds, over the limit of %d", tx.Expiry, MaxExpiry)
		}
	}
	body := r.take(r.u32("body length"), "body")
	if AccountType(r.u32("escrow")) != typeNone {
		r.fail("escrow is not supported")
	}
	tx.Message = r.take(r.u32("message length"), "message")
	// Other account types sign in other sizes, which SignatureFault judges.
	if tx.Signature = r.rest(); tx.Sender.IsZBC() && len(tx.Signature) != SignatureSize {
		r.fail("its signature is %d bytes, not %d", len(tx.Signature), SignatureSize)
	}
	if r.err != nil {
		return nil, r.err
	}
	var err error
	if tx.Action, err = decodeAction(kind, recipient, body); err != nil {
		return nil, err
	}
	return tx, nil
}

// TransactionHash names the transaction with these bytes.
func TransactionHash(raw []byte) common.Hash { return sha3.Sum256(raw) }

// TransactionID is the short name, taken from a hash, that enters a draw.
func TransactionID(hash common.Hash) uint64 { return le.Uint64(hash[:]) }

// PlyMessage is the message that makes a move, draw offer or resignation valid only at this ply.
func PlyMessage(ply uint32) []byte { return strconv.AppendUint([]byte(plyPrefix), uint64(ply), 10) }

// ParsePly reads a PlyMessage. Any other message pins no ply, but one that
// starts like it is an error, since its sender was counting on the pin.
func ParsePly(message []byte) (ply uint32, pinned bool, err error) {
	digits, pinned := bytes.CutPrefix(message, []byte(plyPrefix))
	if !pinned {
		return 0, false, nil
	}
	number, err := strconv.ParseUint(string(digits), 10, 32)
	if err != nil {
		return 0, false, errors.New(`a message that starts with "ply:" must go on with a ply number and nothing else`)
	}
	return uint32(number), true, nil
}

// Body is the bytes of the transaction's action.
func (tx *Transaction) Body() []byte { return tx.Action.appendBody(nil) }
