// Package roundfile checks a CSV or JSON file of Mines rounds, in constant memory.
package roundfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/mines"
)

const (
	// maxRecord bounds a round's text, and the blank rows before it, in bytes.
	maxRecord = 1 << 20
	// MaxFailures is how many failed rounds a Summary describes. It counts them all.
	MaxFailures = 100
)

// Summary is what a file's rounds came to.
type Summary struct {
	Rounds     int `json:"rounds"`
	Hold       int `json:"hold"`
	Fail       int `json:"fail"`
	NotChecked int `json:"notChecked"` // with neither positions nor a commitment

	NoCommitment int `json:"noCommitment"`
	NoPositions  int `json:"noPositions"`
	// Readings counts the rounds whose positions hold, by the first reading that gives them.
	Readings map[mines.Reading]int `json:"readings"`
	Failures []Failure             `json:"failures"`
}

// Failure is a round that does not hold.
type Failure struct {
	Round int          `json:"round"` // counted from 1
	Nonce uint64       `json:"nonce"`
	Proof *mines.Proof `json:"proof"`
}

// Verify checks every round. It stops with an error at one that cannot be read.
func Verify(file io.Reader) (*Summary, error) {
	limited := &limiter{reader: transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))}
	text := bufio.NewReader(limited)
	read := readCSV
	start, _ := text.Peek(text.Size()) // an error comes back on reading
	if start = bytes.TrimSpace(start); bytes.HasPrefix(start, []byte("[")) || bytes.HasPrefix(start, []byte("{")) {
		read = readJSON
	}
	summary := &Summary{Readings: map[mines.Reading]int{}, Failures: []Failure{}}
	err := read(text, func(round mines.Typed) error {
		limited.read = 0
		return summary.add(round)
	})
	switch {
	case err != nil:
		return nil, err
	case summary.Rounds == 0:
		return nil, errors.New("the file holds no rounds")
	}
	return summary, nil
}

func (s *Summary) add(round mines.Typed) error {
	claim, err := round.Claim()
	if err != nil {
		return err
	}
	proof, err := mines.Verify(claim)
	if err != nil {
		return err
	}
	s.Rounds++
	switch proof.Verdict {
	case fair.Holds:
		s.Hold++
	case fair.NotChecked:
		s.NotChecked++
	case fair.Fails:
		if s.Fail++; s.Fail <= MaxFailures {
			s.Failures = append(s.Failures, Failure{Round: s.Rounds, Nonce: claim.Nonce, Proof: proof})
		}
	}
	if proof.CommitmentCheck == fair.NotChecked {
		s.NoCommitment++
	}
	switch proof.PositionsCheck {
	case fair.NotChecked:
		s.NoPositions++
	case fair.Holds:
		s.Readings[proof.Reading]++
	}
	return nil
}

// limiter keeps a quote or a bracket that is never closed from filling memory.
type limiter struct {
	reader io.Reader
	read   int // since the last round
}

func (l *limiter) Read(buffer []byte) (int, error) {
	if l.read > maxRecord {
		return 0, fmt.Errorf("no round ends within %d bytes", maxRecord)
	}
	n, err := l.reader.Read(buffer)
	l.read += n
	return n, err
}
