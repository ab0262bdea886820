// Package encfile keeps a secret in a file, encrypted under a password.
package encfile

import (
	"crypto/cipher"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"golang.org/x/crypto/chacha20poly1305"
	"golang.org/x/crypto/scrypt"
	"golang.org/x/text/unicode/norm"
)

// The version fixes the cost of scrypt, so that no file can ask for more.
const (
	version  = 1
	scryptN  = 1 << 17
	scryptR  = 8
	scryptP  = 1
	saltSize = 32
)

// ErrPassword is returned when a Box does not open.
var ErrPassword = errors.New("wrong password, or the file was altered")

// Box is an encrypted secret. Kind and Label can be read without the password,
// but not changed.
type Box struct {
	Version    int           `json:"version"`
	Kind       string        `json:"kind"`  // what the secret is, such as "zbc-key"
	Label      string        `json:"label"` // whose it is, such as the key's account
	Salt       hexutil.Bytes `json:"salt"`
	Nonce      hexutil.Bytes `json:"nonce"`
	Ciphertext hexutil.Bytes `json:"ciphertext"`
	// RandomPassword spares the cost of scrypt, which only slows down guessing.
	RandomPassword bool `json:"randomPassword,omitempty"`
}

// Seal encrypts a secret.
func Seal(kind, label string, secret []byte, password string) (*Box, error) {
	return seal(&Box{Kind: kind, Label: label}, secret, password)
}

// SealAtRandom encrypts a secret under a new password of 128 random bits. The box opens at once.
func SealAtRandom(kind, label string, secret []byte) (box *Box, password string, err error) {
	password = rand.Text()
	box, err = seal(&Box{Kind: kind, Label: label, RandomPassword: true}, secret, password)
	return box, password, err
}

func seal(box *Box, secret []byte, password string) (*Box, error) {
	box.Version, box.Salt, box.Nonce = version, random(saltSize), random(chacha20poly1305.NonceSizeX)
	aead, err := box.cipher(password)
	if err != nil {
		return nil, err
	}
	box.Ciphertext = aead.Seal(nil, box.Nonce, secret, box.header())
	return box, nil
}

// Open decrypts a Box that came from Seal or Read.
func (b *Box) Open(password string) ([]byte, error) {
	aead, err := b.cipher(password)
	if err != nil {
		return nil, err
	}
	secret, err := aead.Open(nil, b.Nonce, b.Ciphertext, b.header())
	if err != nil {
		return nil, ErrPassword
	}
	return secret, nil
}

func (b *Box) cipher(password string) (cipher.AEAD, error) {
	cost := scryptN
	if b.RandomPassword {
		cost = 2
	}
	// Keyboards differ in how they compose an accented letter.
	key, err := scrypt.Key([]byte(norm.NFKD.String(password)), b.Salt, cost, scryptR, scryptP, chacha20poly1305.KeySize)
	if err != nil {
		return nil, err
	}
	return chacha20poly1305.NewX(key)
}

func (b *Box) header() []byte { return fmt.Appendf(nil, "%d\n%s\n%s", b.Version, b.Kind, b.Label) }

func random(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data) // documented never to fail
	return data
}
